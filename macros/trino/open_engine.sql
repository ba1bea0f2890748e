{# Refuses what needs DuckDB. #}
{% macro trino__open_engine() %}
    {% if env_var('MEDALLION_LANDING', '') %}
        {% do stop('A landing folder needs DuckDB. Unset MEDALLION_LANDING, and give each feed a `table`: see docs/trino.md.') %}
    {% elif env_var('MEDALLION_EXPORT', '') %}
        {% do stop('MEDALLION_EXPORT needs DuckDB. Unset it: BI tools can read the gold tables through Trino during a build.') %}
    {% elif env_var('MEDALLION_DATABASE', '') %}
        {% do stop('MEDALLION_DATABASE names a DuckDB file. Unset it, and choose with TRINO_CATALOG and TRINO_SCHEMA.') %}
    {% endif %}
    {% for place, _, options in declared_options(setting('feeds')) %}
        {% if options.encoding %}
            {% do stop(place ~ '.encoding is for landing folders, which need DuckDB. Remove it: Trino reads UTF-8.') %}
        {% elif options.preset %}
            {% do stop(place ~ '.preset: ' ~ options.preset ~ " needs DuckDB: its amounts rely on DuckDB's"
                ~ ' arithmetic. Remove it, and map the columns of your table with `columns`.') %}
        {% endif %}
    {% endfor %}
    {% if flags.WHICH != 'test' %}
        {% do end_stray_statements() %}
    {% endif %}
{% endmacro %}

{# A statement outlives the dbt process that sent it. One of a killed build could commit in the middle of this build,
   after the table was repaired, so this user's dbt statements that still write to the pipeline's schemas are ended. #}
{% macro end_stray_statements() %}
    {% set schemas = [log_table('format').schema, pipeline_schema()] %}
    {% set write = '(?:insert into|merge into|delete from|create (?:or replace )?table)\\s+(?:"'
        ~ modules.re.escape(target.database) ~ '"\\.)?"(?:' ~ modules.re.escape(schemas[0]) ~ '|' ~ modules.re.escape(schemas[1]) ~ ')"\\.' %}
    {% set running %}
        select query_id from system.runtime.queries
        where state not in ('FINISHING', 'FINISHED', 'FAILED') and "user" = current_user and source like 'dbt-trino%'
            and regexp_like(query, {{ sql_text(write) }})
    {% endset %}
    {% for row in run_query(running) %}
        {% do log('Ending ' ~ row[0] ~ ', a statement that an earlier build left running.', info=true) %}
        {% do run_query('call system.runtime.kill_query(' ~ sql_texts([row[0], 'A later build has started.']) ~ ')') %}
    {% endfor %}
{% endmacro %}
