{# Lands each file whose content is not that of its path's latest delivery, unless it is a copy. Returns the load. #}
{% macro land_files(feed, state, files) %}
    {% set limit = landing_limits().file_bytes %}
    {% for file in files if not file.format %}
        {% do stop(refusal(file, 'is not a kind of file that can land',
            'Save it as .csv, .tsv, .txt, .jsonl (each also as .gz) or .parquet')) %}
    {% endfor %}
    {% for file in files if file.size > limit %}
        {% do stop(refusal(file, 'is over the limit of ' ~ limit ~ ' bytes for one file', 'Split it')) %}
    {% endfor %}

    {% set changed = [] %}
    {% for _, batch in files | groupby('batch') %}
        {% for file in hashed_files(batch) if file.hash != file.landed_hash %}
            {% do changed.append(file) %}
        {% endfor %}
    {% endfor %}
    {% set new = without_copies(feed, state, changed) %}

    {% set done = namespace(state=state, rows=0) %}
    {% for _, batch in new | groupby('batch') %}
        {% set load = land_batch(feed, done.state, batch) %}
        {% set done.state = load.state %}
        {% set done.rows = done.rows + load.rows %}
        {% do log(feed ~ ': read ' ~ (done.state.version - state.version) ~ ' of ' ~ new | length ~ ' files, '
            ~ done.rows ~ ' new rows', info=loop.length > 1) %}
    {% endfor %}
    {% do log_sightings(feed, files) if files %}
    {% set count = done.state.version - state.version %}
    {% set reason = count ~ (' new file' if count == 1 else ' new files') %}
    {{ return({'state': done.state, 'rows': done.rows, 'reason': reason if count else none}) }}
{% endmacro %}

{% macro hashed_files(files) %}
    {{ return(query_contents(files, 'md5(content) as hash, ' ~ text_facts())) }}
{% endmacro %}

{# Each format checks its files, and returns a reading for each of their layouts. A reading has the `files` with their
   `rows` counted, their bronze `cells`, and a `query`: a macro that takes some of the files and the reading, and gives
   their rows in order, as file_index, malformed, c0, c1 and so on. #}
{% macro land_batch(feed, state, batch) %}
    {% set deliveries = {} %}
    {% for file in batch %}
        {% do deliveries.update({file.name: dict(file, delivery=state.version + loop.index)}) %}
    {% endfor %}
    {% set files = deliveries.values() | list %}
    {% set by_format = dict(files | selectattr('size') | groupby('format')) %}
    {% set done = namespace(state=state, rows=0) %}
    {% for reading in csv_readings(feed, text_files(by_format.csv))
        + json_readings(text_files(by_format.json))
        + parquet_readings(by_format.parquet) %}
        {% set done.state = add_bronze_columns(done.state, reading.cells, reading.files[0]) %}
        {% set done.rows = done.rows + append_reading(reading) %}
        {% for file in reading.files %}
            {% set columns = reading.cells | reject('in', file.unused or []) | list %}
            {% do deliveries.update({file.name: dict(file, columns=columns, separator=reading.separator)}) %}
        {% endfor %}
    {% endfor %}
    {% do check_files_unchanged(files) %}
    {% do log_deliveries(feed, deliveries.values() | list) %}
    {{ return({'state': dict(done.state, version=state.version + files | length), 'rows': done.rows}) }}
{% endmacro %}

{# Writes a reading in one statement, and returns its number of rows. The sort lets every thread share the writing, and
   fills whole row groups. The cells are worked out after it, so that it has less to carry. #}
{% macro append_reading(reading) %}
    {% set files = reading.files %}
    {% set rows_before = [0] %}
    {% for file in files %}
        {% do rows_before.append(rows_before[-1] + file.rows) %}
    {% endfor %}
    {% set numbered %}
        {% call(part, start) side_by_side(files, order_by='place') %}
            select
                * exclude (file_index), cast(file_index as bigint) + {{ start + 1 }} as file_number,
                row_number() over () + {{ rows_before[start] }} as place
            from ({{ reading.query(part, reading) }})
        {% endcall %}
    {% endset %}
    {% set written = insert_bronze_rows(
        '(' ~ numbered ~ ')', reading.cells,
        source_file='[' ~ sql_texts(files | map(attribute='name')) ~ '][file_number]',
        row_number='place - ' ~ rows_before ~ '[file_number]',
        delivery=files | map(attribute='delivery') | list ~ '[file_number]',
        malformed='malformed'
    ) %}
    {% if written != rows_before[-1] %}
        {% do check_files_unchanged(files) %}
        {% do stop(refusal(files[0], 'or a file like it gave different rows when read twice', 'Build again')) %}
    {% endif %}
    {{ return(written) }}
{% endmacro %}

{# A file is hashed and read in separate passes. If it changed meanwhile, its rows may not be those of its hash. #}
{% macro check_files_unchanged(files) %}
    {% for is_settled, group in files | groupby('is_settled') %}
        {% set fact, sql = ('modified_us', 'epoch_us(last_modified)') if is_settled else ('hash', 'md5(content)') %}
        {% for file in query_contents(group, 'size as size_now, ' ~ sql ~ ' as fact_now')
            if file.size_now != file.size or file.fact_now != file[fact] %}
            {% do stop(refusal(file, 'is still being written',
                'Build again when it is complete (a name that ends in .part is passed over until then)')) %}
        {% endfor %}
    {% endfor %}
{% endmacro %}

{# Remembers the size and time at which files were hashed, so that later builds need not open them.
   The time of one that has not settled is put off by a microsecond, so that the next build does. #}
{% macro log_sightings(feed, files) %}
    {% set sql %}
        delete from {{ log_table('file_sightings') }}
        where source_file in ({{ sql_texts(files | map(attribute='name')) }});
        insert into {{ log_table('file_sightings') }} values
        {% for file in files %}
            ({{ sql_texts([feed, file.name]) }}, {{ file.size }}, {{ file.modified_us + (0 if file.is_settled else 1) }}),
        {% endfor %}
    {% endset %}
    {% do write_rows(sql) %}
{% endmacro %}
