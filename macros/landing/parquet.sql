{# Parquet files as readings (see land_batch). Each is first read alone, so that a broken one can be named. #}
{% macro parquet_readings(files) %}
    {% set readings = {} %}
    {% for file in files %}
        {% set error = refusal(file, 'cannot be read as Parquet', 'If it is cut off or damaged, deliver it again') %}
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
