{# Starts a new database's logs, brings an older one's up to date, and refuses one that this build must not change.
   Returns log_relations. docs/storage.md describes the format. #}
{% macro open_database() %}
    {% set version = 2 %}
    {% set origin = 'sample' if uses_sample() else 'shop' %}
    {% set name = target.get('path') or target.database %}
    {% set logs = log_relations() %}
    {% if 'format' not in logs %}
        {% do create_logs(logs) %}
        {# `format` comes last: it marks the rest as complete. #}
        {% do run_query('create table ' ~ log_table('format') ~ ' as select ' ~ version ~ ' as version, '
            ~ 'cast(' ~ sql_text(origin) ~ ' as varchar) as origin') %}
        {{ return(logs) }}
    {% endif %}

    {% set stored = run_query('select version, origin from ' ~ log_table('format'))[0] %}
    {% if stored[0] > version %}
        {% do stop(name ~ ' is in format ' ~ stored[0] ~ ', and this release of retail_medallion reads format '
            ~ version ~ '. Nothing was changed. Upgrade the project, or set MEDALLION_DATABASE to another file.') %}
    {% elif stored[1] != origin and origin == 'sample' %}
        {% do stop(name ~ " holds a shop's own data, and building the sample would overwrite it. Nothing was changed."
            ~ ' Set MEDALLION_LANDING to your landing folder, or MEDALLION_DATABASE to another file.') %}
    {% elif stored[1] != origin %}
        {% do stop(name ~ " holds the sample, which must not mix with a shop's own data. Nothing was changed."
            ~ ' Set MEDALLION_DATABASE to another file.') %}
    {% endif %}
    {% do create_logs(logs) %}
    {% if stored[0] == 1 %}
        {% do migrate_format_1(logs) %}
        {{ return(log_relations()) }}
    {% endif %}
    {{ return(logs) }}
{% endmacro %}

{# What the log schema holds: each name, and whether it is a table or a view. #}
{% macro log_relations() %}
    {% set format = log_table('format') %}
    {{ return(dict(run_query(
        "select table_name, case when table_type = 'VIEW' then 'view' else 'table' end from "
        ~ ('' if target.type == 'duckdb' else adapter.quote(format.database) ~ '.')
        ~ 'information_schema.tables where table_catalog = ' ~ sql_text(format.database)
        ~ ' and table_schema = ' ~ sql_text(format.schema)
    ).rows | map('list'))) }}
{% endmacro %}

{% macro create_logs(existing) %}
    {% set logs = {
        'deliveries': 'feed varchar, delivery bigint, source_file varchar, loaded_at timestamp(6),
            content_hash varchar, row_count bigint, separator varchar, column_names varchar, typed_columns varchar',
        'file_sightings': 'feed varchar, source_file varchar, size bigint, modified_us bigint',
        'removals': 'feed varchar, delivery bigint, row_number bigint, removed_at timestamp(6)',
        'replacements': 'feed varchar, delivery bigint, replaced_by bigint, replaced_at timestamp(6)',
        'refreshes': 'table_name varchar, refreshed_at timestamp(6), refresh varchar, reason varchar,
            rows_written bigint, state varchar, query varchar',
    } %}
    {% do run_query('create schema if not exists ' ~ log_table('format').without_identifier()) if not existing %}
    {% for name, columns in logs.items() if name not in existing %}
        {% do run_query('create table if not exists ' ~ log_table(name) ~ ' (' ~ columns ~ ')') %}
    {% endfor %}
{% endmacro %}

{# Touches nothing that cannot be rebuilt, and leaves the old reports in place until the build replaces them.
   It is one transaction on DuckDB. On Trino each step can be repeated, and the version comes last. #}
{% macro migrate_format_1(logs) %}
    {% do log('Moving the database to format 2. All after bronze is built again, once.', info=true) %}
    {% set retired = [api.Relation.create(target.database, pipeline_schema(), 'int_item_versions')] %}
    {% for name in logs if name.startswith('changes__') %}
        {% do retired.append(log_table(name)) %}
    {% endfor %}
    {% for relation in retired %}
        {% do write_rows('drop table if exists ' ~ relation) %}
    {% endfor %}
    {% do write_rows('alter table ' ~ log_table('refreshes') ~ ' add column if not exists query varchar') %}
    {% do this_build().update(started_at=build_time()) %}
    {% set derived = [] %}
    {% for name in read_states() if not name.startswith('bronze_') %}
        {% do derived.append(name) %}
    {% endfor %}
    {% do forget_tables(derived) %}
    {% do write_rows('update ' ~ log_table('format') ~ ' set version = 2') %}
    {% do adapter.commit() %}
{% endmacro %}

{# The time of a build, which only goes forward, even if the machine's clock is set back. #}
{% macro build_time() %}
    {% set now = run_started_at.astimezone(modules.pytz.utc).replace(tzinfo=none) %}
    {% set last = run_query('select max(refreshed_at) from ' ~ log_table('refreshes'))[0][0] %}
    {% set time = [now, last + modules.datetime.timedelta(milliseconds=1)] | max if last else now %}
    {{ return(time.isoformat(' ', 'microseconds')) }}
{% endmacro %}
