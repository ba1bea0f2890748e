{# JSON Lines files as readings (see land_batch), grouped by their keys. A nested value stays JSON text. #}
{% macro json_readings(files) %}
    {% set groups = {} %}
    {% for _, packed in files | groupby('is_gzipped') %}{% for encoding, alike in packed | groupby('encoding') %}
        {% do check_json_lines(alike) %}
        {% set valid = not_refused(alike) %}
        {% for file in (query_files(valid, json_keys_query(valid)) if valid else []) if file.key_count %}
            {% do check_column_count(file, file.key_count) %}
            {% do groups.setdefault((file.headers | string, file.is_gzipped, encoding), []).append(file) %}
        {% endfor %}
    {% endfor %}{% endfor %}

    {% set readings = [] %}
    {% for group in groups.values() %}
        {% set names = bronze_names(group[0].headers) %}
        {% set reading = {'files': [], 'cells': bronze_cells(names), 'query': json_rows} %}
        {% set count = 'select file_index, count(*) as rows from (' ~ json_rows(group, reading) ~ ') group by 1' %}
        {% for file in query_files(group, count, {'rows': 0}) %}
            {% set typed = zip(names, file.is_number) | selectattr(1) | map('first') | list %}
            {% do reading.files.append(dict(file, typed=typed)) %}
        {% endfor %}
        {% do readings.append(reading) %}
    {% endfor %}
    {{ return(readings) }}
{% endmacro %}

{# Each file's keys as `headers`, in the order in which they first appear. #}
{% macro json_keys_query(files) %}
    with shapes as (
        select file_index, json_keys(line) as keys, json_type(line, '$.*') as types, min(ordinality) as first_line
        from {{ read_lines(files) }} with ordinality
        where trim(line, ' ' || chr(9)) <> ''
        group by all
    ),

    keys as (
        select file_index, key, bool_or(type in ('BIGINT', 'UBIGINT', 'DOUBLE')) as is_number, min(place) as place
        from (
            select file_index, unnest(keys) as key, unnest(types) as type,
                (first_line, generate_subscripts(keys, 1)) as place
            from shapes
        )
        group by all
    )

    select
        file_index, count(*) as key_count, list(key order by place)[:{{ landing_limits().columns }}] as headers,
        list(is_number order by place)[:{{ landing_limits().columns }}] as is_number
    from keys
    group by file_index
{% endmacro %}

{# The rows that have a value, as text. DuckDB parses a fraction as a double, so a number that would come back rounded
   or with an exponent is put in quotes first. #}
{% macro json_rows(files, reading) %}
    {% set pointers = files[0].headers | map('replace', '~', '~0') | map('replace', '/', '~1') %}
    select
        file_index, cast(null as varchar) as malformed
        {%- for _ in files[0].headers %}, cells[{{ loop.index }}] as c{{ loop.index0 }}{% endfor %}
    from (
        select
            file_index,
            json_extract_string(
                regexp_replace(
                    line, '([^\\:,\[{\s]"\s*:\s*)(-?(?:[0-9.]{17}|0\.00000)[0-9.eE+-]*)(\s*[,}])', '\1"\2"\3', 'g'
                ),
                [{% for pointer in pointers %}{{ sql_text('/' ~ pointer) }}, {% endfor %}]
            ) as cells
        from {{ read_lines(files) }}
        where trim(line, ' ' || chr(9)) <> ''
    )
    where list_max(cells) <> ''
{% endmacro %}

{# Refuses a file with a line that is not one JSON object, nests too deep or repeats a key. #}
{% macro check_json_lines(files) %}
    {% set depth = landing_limits().json_depth %}
    {% set sql %}
        select distinct on (file_index) * from (
            select
                file_index, ordinality, left(line, 80) as start,
                case
                    when not starts_with(ltrim(line, ' ' || chr(9)), '{') or not json_valid(line) then 'invalid'
                    when case when strlen(line) - strlen(translate(line, '{[', '')) <= {{ depth }} then false
                        else not regexp_full_match(
                            regexp_replace(line, '"(?:[^"\\]|\\.)*"|[^"\[\]{}]+', '', 'g'),
                            '{{ '(?:[\\[{]' * depth }}{{ '[\\]}])*' * depth }}'
                        )
                    end then 'deep'
                    when list_unique(json_keys(line)) < len(json_keys(line)) then 'repeated'
                end as fault
            from {{ read_lines(files) }} with ordinality
            where trim(line, ' ' || chr(9)) <> ''
        )
        where fault is not null
        order by file_index, ordinality
    {% endset %}
    {% for found in query_rows(sql) %}
        {% set cause, way_out = {
            'invalid': ('is not one JSON object',
                'If it is cut off, deliver it again. Otherwise save it as JSON Lines'),
            'deep': ('nests past the limit of ' ~ depth ~ ' levels', 'Flatten it'),
            'repeated': ('has a key twice', 'Mend the file'),
        }[found.fault] %}
        {% do refuse(files[found.file_index], 'has a line that ' ~ cause ~ ': ' ~ found.start, way_out) %}
    {% endfor %}
{% endmacro %}
