{# On DuckDB: writes all that cannot be rebuilt to `folder`, for import_history. Each table is a folder of Parquet with
   text columns c0, c1 and so on, since Trino's Hive connector would round times. `manifest` has their names and types. #}
{% macro export_history(folder) %}
    {% if target.type != 'duckdb' %}
        {% do stop('export_history reads a DuckDB database. Run it without --target trino.') %}
    {% endif %}
    {% set logs = log_table('format').schema %}
    {% set manifest %}
        select table_name, table_schema = {{ sql_text(logs) }} as is_log, cast(ordinal_position as bigint) as place, column_name,
            replace(lower(data_type), 'timestamp', 'timestamp(6)') as data_type
        from information_schema.columns
        where table_catalog = {{ sql_text(target.database) }} and (
            is_log and table_name in ('deliveries', 'file_sightings', 'removals', 'refreshes', 'format')
            or table_schema = {{ sql_text(pipeline_schema()) }}
                and table_name in ('customers_snapshot', 'bronze_{{ feed_names() | join("', 'bronze_") }}')
        )
    {% endset %}
    {% set tables = run_query('select table_name, is_log, count(*) from (' ~ manifest ~ ') group by all') %}
    {% if not tables %}
        {% do stop(target.path ~ ' has nothing to export. Set MEDALLION_DATABASE to the file that your builds use.') %}
    {% endif %}

    {# A copy into several files makes its own folder, and refuses one that already has files. #}
    {% set options = "(format parquet, file_size_bytes '256MB')" %}
    {% do run_query('copy (select 1 as a, 1 as b where false) to ' ~ sql_text(folder) ~ ' (format parquet, partition_by (a))') %}
    {% for name, is_log, width in tables %}
        {% set relation = log_table(name) if is_log else api.Relation.create(target.database, pipeline_schema(), name) %}
        {% do run_query('copy (select cast(columns(*) as varchar) from ' ~ relation ~ ' as stored (c'
            ~ range(width | int) | join(', c') ~ ')) to ' ~ sql_text(folder ~ '/' ~ name) ~ options) %}
    {% endfor %}
    {% do run_query('copy (' ~ manifest ~ ') to ' ~ sql_text(folder ~ '/manifest') ~ options) %}
    {% do log('Exported ' ~ tables | length ~ ' tables to ' ~ folder ~ '.', info=true) %}
{% endmacro %}

{# On Trino: copies what export_history wrote into Iceberg. `catalog` is a Hive catalog that can read `location`.
   `format` comes last, so an import that was cut short can be run again, and a finished one cannot. #}
{% macro import_history(location, catalog='files') %}
    {% if target.type != 'trino' %}
        {% do stop('import_history writes to Trino. Run it with --target trino.') %}
    {% elif adapter.get_relation(target.database, log_table('format').schema, 'format') %}
        {% do stop(target.database ~ '.' ~ target.schema ~ ' already holds a pipeline. Nothing was changed.'
            ~ ' Set TRINO_SCHEMA to a new schema.') %}
    {% endif %}
    {% set files = api.Relation.create(catalog, log_table('format').schema, 'exported') %}
    {% for schema in [files, log_table('format'), api.Relation.create(target.database, pipeline_schema(), 'any')] %}
        {% do run_query('create schema if not exists ' ~ schema.without_identifier()) %}
    {% endfor %}

    {% do show_parquet_folder(files, location ~ '/manifest',
        'table_name varchar, is_log boolean, place bigint, column_name varchar, data_type varchar') %}
    {% set tables = {} %}
    {% for row in run_query('select * from ' ~ files ~ " order by table_name = 'format', table_name, place") %}
        {% do tables.setdefault(row.table_name, []).append(row) %}
    {% endfor %}

    {% for name, columns in tables.items() %}
        {% do show_parquet_folder(files, location ~ '/' ~ name, 'c' ~ range(columns | length) | join(' varchar, c') ~ ' varchar') %}
        {% set copy %}
            create or replace table
                {{ log_table(name) if columns[0].is_log else api.Relation.create(target.database, pipeline_schema(), name) }}
            {% if name.startswith('bronze_') %}with (partitioning = array['month(_loaded_at)']){% endif %}
            as select
            {% for column in columns -%}
                cast(c{{ loop.index0 }} as {{ column.data_type }}) as {{ adapter.quote(column.column_name) }}{{ ', ' if not loop.last }}
            {%- endfor %}
            from {{ files }}
        {% endset %}
        {% do log('Imported {:,} rows of {}.'.format(write_rows(copy), name), info=true) %}
    {% endfor %}
    {% do run_query('drop table ' ~ files) %}
    {% do run_query('drop schema ' ~ files.without_identifier()) %}
{% endmacro %}

{# Makes `relation` an external table over a folder. Dropping one leaves its files alone. #}
{% macro show_parquet_folder(relation, location, columns) %}
    {% do run_query('drop table if exists ' ~ relation) %}
    {% do run_query('create table ' ~ relation ~ ' (' ~ columns ~ ") with (format = 'PARQUET', external_location = "
        ~ sql_text(location) ~ ')') %}
{% endmacro %}
