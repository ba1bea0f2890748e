{# Lands each file whose content is not that of its path's latest delivery, unless it is a copy. Returns the load.
   A refused file keeps all its feed's new files out, since it would outrank them once it is mended. Those of a feed's
   first load land on trial, so that this build can name their faults too; see end_trials. #}
{% macro land_files(feed, state, files) %}
    {% set limit = landing_limits().file_bytes %}
    {% for file in files if not file.format %}
        {% do refuse(file, 'is not a kind of file that can land',
            'Save it as .csv, .tsv, .txt, .jsonl (each also as .gz), .parquet or .xlsx') %}
    {% endfor %}
    {% for file in files if file.size > limit %}
        {% do refuse(file, 'is over the limit of ' ~ limit ~ ' bytes for one file', 'Split it') %}
    {% endfor %}

    {% set changed = [] %}
    {% for _, batch in not_refused(files) | groupby('batch') %}
        {% for file in hashed_files(batch) if file.hash != file.landed_hash %}
            {% do changed.append(file) %}
        {% endfor %}
    {% endfor %}
    {% set new = without_copies(feed, state, changed) %}

    {% set done = namespace(state=state, rows=0) %}
    {% for _, batch in new | groupby('batch') %}
        {% set load = land_batch(feed, done.state, batch, may_try=not state.version) %}
        {% set done.state = load.state %}
        {% set done.rows = done.rows + load.rows %}
        {% do log(feed ~ ': read ' ~ (done.state.version - state.version) ~ ' of ' ~ new | length ~ ' files, '
            ~ done.rows ~ ' new rows', info=loop.length > 1 and not refused_files()) %}
    {% endfor %}
    {% if refused_files() %}
        {% do stop_if_refused() if state.version and done.state.version > state.version %}
        {% do this_build().questions.append({'text': refusal()}) %}
        {{ return({'state': state if state.version else dict(done.state, is_trial=true), 'rows': 0}) }}
    {% endif %}
    {% do log_sightings(feed, files) if files %}
    {% set count = done.state.version - state.version %}
    {% set reason = count ~ (' new file' if count == 1 else ' new files') %}
    {{ return({'state': done.state, 'rows': done.rows, 'reason': reason if count else none}) }}
{% endmacro %}

{# After a change of `encoding` or `sheet`, reads again the landed files that it shows to have been misread, if they are
   still there. Each keeps its delivery's number and time, so that it outranks no later one. Returns the load. #}
{% macro reread_files(feed, state) %}
    {% set options = [] %}
    {% for source in feed_sources(feed) %}
        {% do options.append([source.name, source.files, source.encoding | lower, source.get('sheet')]) %}
    {% endfor %}
    {% set is_plain = not options | selectattr(3) | list and not options | rejectattr(2, 'eq', 'utf-8') | list %}
    {% set read_with = none if is_plain else options %}
    {% if read_with == state.get('read_with') or not env_var('MEDALLION_LANDING', '') %}
        {{ return({'state': state, 'rows': 0}) }}
    {% endif %}

    {% set misread = misread_files(feed) if state.read_with else {} %}
    {% set done = namespace(state=state, rows=0) %}
    {% for old in query_rows('select *, ' ~ source_name_of(feed) ~ ' as source from ' ~ log_table('deliveries')
        ~ ' where feed = ' ~ sql_text(feed) ~ ' and not ' ~ is_withdrawn([feed])) if (old.source, old.content_hash) in misread %}
        {% set file = dict(misread[old.source, old.content_hash], name=old.source_file) %}
        {% set load = land_batch(feed, dict(done.state, version=-old.delivery - 1), hashed_files([file])) %}
        {% set done.state = dict(load.state, version=state.version, generation=invocation_id) %}
        {% set done.rows = done.rows + load.rows %}
    {% endfor %}
    {% do stop_if_refused() if misread %}
    {% do replace_deliveries(feed) if done.state.generation != state.generation %}
    {% set reason = 'its encoding or sheet changed' if state.version %}
    {{ return({'state': dict(done.state, read_with=read_with), 'rows': done.rows, 'reason': reason}) }}
{% endmacro %}

{# The files that other options would have read otherwise, by source and hash. #}
{% macro misread_files(feed) %}
    {% set files = find_files(recheck_bytes=none).files | selectattr('feed', 'eq', feed)
        | rejectattr('size', 'gt', landing_limits().file_bytes) %}
    {% set facts = 'md5(content) as hash, length(try(decode(content))) < size as has_accents, ' ~ ending_facts() %}
    {% set misread = {} %}
    {% for _, batch in files | groupby('batch') %}
        {% for file in query_contents(batch, facts)
            if file.encoding == 'utf-8' and file.has_accents or file.sheet and file.sheet_count > 1 %}
            {% do misread.update({(file.source, file.hash): file}) %}
        {% endfor %}
    {% endfor %}
    {{ return(misread) }}
{% endmacro %}

{# Puts each delivery that has landed as number -n in the place of number n. The table is written anew, since DuckDB
   cannot commit a delete from one that its transaction goes on to alter. #}
{% macro replace_deliveries(feed) %}
    {% set log, of_feed = log_table('deliveries'), 'feed = ' ~ sql_text(feed) %}
    {% set sql %}
        create or replace table {{ this }} as
        select bronze.* replace (
            logged.delivery as _delivery, logged.loaded_at as _loaded_at,
            coalesce(nullif(_ingest_timestamp, cast(_loaded_at as varchar)), cast(logged.loaded_at as varchar))
                as _ingest_timestamp
        )
        from {{ this }} as bronze
        inner join (select delivery, loaded_at from {{ log }} where {{ of_feed }}) as logged
            on abs(_delivery) = logged.delivery
        where _delivery < 0 or -_delivery not in (select delivery from {{ log }} where {{ of_feed }})
        order by logged.delivery, _row_number;

        update {{ log }} as old
        set (row_count, separator, column_names, typed_columns) = (new.row_count, new.separator, new.column_names, new.typed_columns)
        from {{ log }} as new
        where old.{{ of_feed }} and new.{{ of_feed }} and new.delivery = -old.delivery and new.delivery < 0;

        delete from {{ log }} where {{ of_feed }} and delivery < 0
    {% endset %}
    {% do write_rows(sql) %}
{% endmacro %}

{% macro hashed_files(files) %}
    {{ return(query_contents(files, 'md5(content) as hash, ' ~ text_facts() ~ ', ' ~ ending_facts())) }}
{% endmacro %}

{# Columns over the end of a file's `content`, where Parquet has its mark and a workbook lists its parts. #}
{% macro ending_facts() %}
    content[-4:] = 'PAR1' as ends_as_parquet,
    if(filename ilike '%.xlsx', list_unique(regexp_extract_all(cast(content[-100000:] as varchar), 'xl/worksheets/\w+\.xml')), 0)
        as sheet_count
{% endmacro %}

{# Each format checks its files, and returns a reading for each of their layouts. A reading has the `files` with their
   `rows` counted, their bronze `cells`, and a `query`: a macro that takes some of the files and the reading, and gives
   their rows in order, as file_index, malformed, c0, c1 and so on. Once a file is refused, the others are only checked,
   unless they `may_try`. #}
{% macro land_batch(feed, state, batch, may_try=false) %}
    {% set deliveries = {} %}
    {% for file in batch %}
        {% do deliveries.update({file.name: dict(file, delivery=state.version + loop.index)}) %}
    {% endfor %}
    {% set files = deliveries.values() | list %}
    {% set by_format = dict(files | selectattr('size') | groupby('format')) %}
    {% set readings = csv_readings(feed, text_files(by_format.csv)) + json_readings(text_files(by_format.json))
        + workbook_readings(feed, by_format.xlsx) + parquet_readings(by_format.parquet) %}
    {% if refused_files() and not may_try %}
        {{ return({'state': state, 'rows': 0}) }}
    {% endif %}

    {% set done = namespace(state=state, rows=0) %}
    {% set columns = readings | map(attribute='cells') | map('list') | sum(start=[]) %}
    {% for reading in readings %}
        {% set done.state = add_bronze_columns(feed, done.state, reading.cells, reading.files[0], also_landing=columns) %}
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
