{# Parquet files as readings (see land_batch). Each is first read alone, so that a broken one can be named. #}
{% macro parquet_readings(files) %}
    {% set readings = {} %}
    {% for file in files %}
        {% set problem = file, 'cannot be read as Parquet', 'If it is cut off or damaged, deliver it again' %}
        {% if not file.ends_as_parquet %}
            {% do refuse(*problem) %}
            {% continue %}
        {% endif %}
        {% set error = refusal(*problem) %}
        {% set columns = query_rows('select column_name as name, column_type as type from (describe from read_parquet('
            ~ file_paths([file]) ~ ', hive_partitioning = false))', error) %}
        {% set key = columns | string %}
        {% if key not in readings %}
            {% do readings.update({key: dict(typed_source(file, columns), files=[], query=parquet_rows)}) %}
        {% endif %}
        {% set reading = readings[key] %}
        {% set counted = query_rows('select count(*) as rows from (' ~ parquet_rows([file], reading) ~ ')', error) %}
        {% do reading.files.append(dict(file, rows=counted[0].rows, typed=reading.typed)) %}
    {% endfor %}
    {{ return(readings.values() | list) }}
{% endmacro %}

{% macro parquet_rows(files, reading) %}
    {% set reader = 'read_parquet(' ~ file_paths(files) ~ ', hive_partitioning = false)' %}
    {{ return(typed_rows_as_text(reading, reader, also=['file_index', 'cast(null as varchar) as malformed'])) }}
{% endmacro %}

{# A source with typed columns: its bronze `cells`, those that are `typed` as numbers, and the `texts` of v0, v1... #}
{% macro typed_source(source, columns) %}
    {% do check_column_count(source, columns | length) %}
    {% set names = bronze_names(columns | map(attribute='name')) %}
    {% set number_types = 'u?(tiny|small|big|huge)int|u?integer|float|real|double|decimal\\([\\d, ]+\\)' %}
    {% set typed, texts = [], [] %}
    {% for type in columns | map(attribute='type') | map('lower') %}
        {% do texts.append(typed_text('v' ~ loop.index0, type) ~ ' as c' ~ loop.index0) %}
        {% do typed.append(names[loop.index0]) if modules.re.fullmatch(number_types, type) %}
    {% endfor %}
    {{ return({'name': source.name, 'cells': bronze_cells(names), 'typed': typed, 'texts': texts}) }}
{% endmacro %}

{# The rows of a typed source that have a value, as c0, c1 and so on. #}
{% macro typed_rows_as_text(source, relation, also=[]) %}
    select * from (
        select {{ (also + source.texts) | join(', ') }}
        from {{ relation }} as source (v{{ range(source.texts | length) | join(', v') }})
    ) as texts
    where coalesce({{ source.cells.values() | join(', ') }}, null) is not null
{% endmacro %}

{# A typed value as bronze text: numbers exact, times in ISO with any offset, nested values as JSON. #}
{% macro typed_text(value, type) -%}
    {%- if target.type == 'duckdb' -%}
        {%- set is_nested = type.endswith(']') or type.startswith(('struct', 'map', 'variant')) -%}
        cast({{ 'to_json(' ~ value ~ ')' if is_nested else value }} as varchar)
    {%- elif type in ['double', 'real'] -%}
        {#- Trino would write the double 17850 as 1.785E4, which is no id, and a time zone by its name. -#}
        {%- set number = value if type == 'double' else 'cast(cast(' ~ value ~ ' as varchar) as double)' -%}
        case when {{ value }} = 0 or abs({{ value }}) between 1e-4 and 1e16
            then regexp_replace(cast(cast({{ number }} as decimal(38, 21)) as varchar), '(\.\d+?)0+$', '$1')
            else cast({{ value }} as varchar) end
    {%- elif type.startswith(('array', 'map', 'row', 'json')) -%}
        json_format(cast({{ value }} as json))
    {%- elif type.startswith('timestamp') and type.endswith('with time zone') -%}
        cast(to_iso8601({{ value }}) as varchar)
    {%- elif type.startswith('timestamp') -%}
        regexp_replace(cast({{ value }} as varchar), '(\.\d*[1-9])0*$|\.0+$', '$1')
    {%- elif type == 'varbinary' -%}
        to_hex({{ value }})
    {%- else -%}
        cast({{ value }} as varchar)
    {%- endif -%}
{%- endmacro %}
