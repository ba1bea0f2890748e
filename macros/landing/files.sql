{# Lands each file whose content is not that of its path's latest delivery. Returns the load. #}
{% macro land_files(feed, state, files, encoding) %}
    {% set limit = landing_limits().file_bytes %}
    {% for file in files if not file.format %}
        {% do stop(refusal(file, 'is not a kind of file that can land',
            'Save it as .csv, .tsv, .txt, .jsonl (each also as .gz) or .parquet')) %}
    {% endfor %}
    {% for file in files if file.size > limit %}
        {% do stop(refusal(file, 'is over the limit of ' ~ limit ~ ' bytes for one file', 'Split it')) %}
    {% endfor %}

    {% set done = namespace(state=state, rows=0, files=0) %}
    {% for batch in file_batches(files) %}
        {% set load = land_batch(feed, done.state, batch, encoding) %}
        {% do log_sightings(feed, batch) %}
        {% set done.state = load.state %}
        {% set done.rows = done.rows + load.rows %}
        {% set done.files = done.files + batch | length %}
        {% do log(feed ~ ': read ' ~ done.files ~ ' of ' ~ files | length ~ ' files, ' ~ done.rows ~ ' new rows',
            info=loop.length > 1) %}
    {% endfor %}
    {% set count = done.state.version - state.version %}
    {% set reason = count ~ (' new file' if count == 1 else ' new files') %}
    {{ return({'state': done.state, 'rows': done.rows, 'reason': reason if count else none}) }}
{% endmacro %}

{# Splits files into runs small enough to hold in memory. #}
{% macro file_batches(files) %}
    {% set batches = [] %}
    {% set batch = namespace(bytes=0) %}
    {% for file in files %}
        {% set bytes = file.size * (8 if file.is_gzipped or file.format == 'parquet' else 1) %}
        {% if not batches or batch.bytes + bytes > 200000000 or batches[-1] | length == 500 %}
            {% do batches.append([]) %}
            {% set batch.bytes = 0 %}
        {% endif %}
        {% do batches[-1].append(file) %}
        {% set batch.bytes = batch.bytes + bytes %}
    {% endfor %}
    {{ return(batches) }}
{% endmacro %}

{# Each format checks its files and returns them as readings, one for each layout. A reading has:

   files   each with its `rows` counted, and any `typed` or `unused` columns
   cells   see bronze_cells
   query   a macro of some of those files and the `layout`: their rows in order, as file_index, malformed, c0, c1... #}
{% macro land_batch(feed, state, batch, encoding) %}
    {% set files = [] %}
    {% for file in hashed_files(batch) if file.hash != file.landed_hash %}
        {% do files.append(dict(file, delivery=state.version + loop.index)) %}
    {% endfor %}
    {% if not files %}
        {{ return({'state': state, 'rows': 0}) }}
    {% endif %}

    {% set by_format = dict(files | selectattr('size') | groupby('format')) %}
    {# A blank file is in no reading, and is still a delivery. #}
    {% set deliveries = dict(zip(files | map(attribute='delivery'), files)) %}
    {% set done = namespace(state=state, rows=0) %}
    {% for reading in csv_readings(feed, text_files(feed, by_format.csv, encoding), encoding)
        + json_readings(text_files(feed, by_format.json, encoding), encoding)
        + parquet_readings(by_format.parquet) %}
        {% set done.state = add_bronze_columns(done.state, reading.cells, reading.files[0]) %}
        {% set done.rows = done.rows + append_reading(reading) %}
        {% for file in reading.files %}
            {% set columns = reading.cells | reject('in', file.unused or []) | list %}
            {% do deliveries.update({file.delivery: dict(file, columns=columns, separator=reading.layout.get('separator'))}) %}
        {% endfor %}
    {% endfor %}
    {% do check_files_unchanged(files) %}
    {% do log_deliveries(feed, deliveries.values() | list) %}
    {{ return({'state': dict(done.state, version=files[-1].delivery), 'rows': done.rows}) }}
{% endmacro %}

{# DuckDB hashes a list of files, or numbers its rows, on one thread. So many files are read as parts of this length,
   in a UNION ALL, whose parts run side by side when a sort follows. #}
{% macro part_length(files) %}
    {% set parts = [1 + files | sum(attribute='size') // 5000000, 8] | min %}
    {{ return((files | length / parts) | round(method='ceil') | int) }}
{% endmacro %}

{# Files with their `hash`, and what text_facts learns from the same bytes. #}
{% macro hashed_files(files) %}
    {% set sql %}
        {% for part in files | batch(part_length(files)) %}
            select
                file_index + {{ loop.index0 * part_length(files) }} as file_index,
                md5(content) as hash, {{ text_facts('content') }}
            from read_blob({{ file_paths(part) }})
            {{ 'order by file_index' if loop.last else 'union all' }}
        {% endfor %}
    {% endset %}
    {% set hashed = query_files(files, sql) %}
    {% if hashed | rejectattr('hash') | list %}
        {% do stop('A file in the folder of ' ~ files[0].name ~ ' went away while it was being read. Build again.') %}
    {% endif %}
    {{ return(hashed) }}
{% endmacro %}

{# Returns the number of rows written. The sort also lets every thread share the writing, and fills whole row groups. #}
{% macro append_reading(reading) %}
    {% set files = reading.files %}
    {% set rows_before = [0] %}
    {% for file in files %}
        {% do rows_before.append(rows_before[-1] + file.rows) %}
    {% endfor %}
    {% set numbered %}
        {% for part in files | batch(part_length(files)) %}
            {% set start = loop.index0 * part_length(files) %}
            select
                *, cast(file_index as bigint) + {{ start + 1 }} as file_number,
                row_number() over () + {{ rows_before[start] }} as place
            from ({{ reading.query(part, reading.layout) }})
            {{ 'union all' if not loop.last }}
        {% endfor %}
    {% endset %}
    {% set written = insert_bronze_rows(
        '(' ~ numbered ~ ') order by place', reading.cells,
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
        {% set fact, now = ('modified_us', 'epoch_us(last_modified)') if is_settled else ('hash', 'md5(content)') %}
        {% set sql = 'select file_index, size as size_now, ' ~ now ~ ' as now from read_blob(' ~ file_paths(group) ~ ')' %}
        {% for file in query_files(group, sql) if file.size_now != file.size or file.now != file[fact] %}
            {% do stop(refusal(file, 'is still being written',
                'Build again when it is complete (a name that ends in .part is passed over until then)')) %}
        {% endfor %}
    {% endfor %}
{% endmacro %}

{# Remembers the size and time at which files were hashed, so that later builds need not open them. #}
{% macro log_sightings(feed, files) %}
    {% set sql %}
        delete from {{ log_table('file_sightings') }}
        where source_file in ({{ sql_texts(files | map(attribute='name')) }});
        {% for file in files if file.is_settled %}
            {{ 'insert into ' ~ log_table('file_sightings') ~ ' values' if loop.first else ',' }}
            ({{ sql_texts([feed, file.name]) }}, {{ file.size }}, {{ file.modified_us }})
        {% endfor %}
    {% endset %}
    {% do write_rows(sql) %}
{% endmacro %}
