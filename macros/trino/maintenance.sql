{# Iceberg's upkeep for each of the pipeline's tables: merges small files and applies deletes, then frees what only old
   versions of the table use. It changes no row, so the next build is as incremental as it would have been. #}
{% macro maintain_tables(keep='7d') %}
    {% if target.type != 'trino' %}
        {% do stop('maintain_tables is for Iceberg. Run it with --target trino.') %}
    {% endif %}
    {% set ours = graph.nodes.values() | selectattr('package_name', 'eq', 'retail_medallion') | map(attribute='alias') | list %}
    {% set logs = log_table('format').schema %}
    {% set tables %}
        select table_schema, table_name
        from {{ adapter.quote(target.database) }}.information_schema.tables
        where table_type = 'BASE TABLE' and table_schema in ({{ sql_texts([logs, pipeline_schema()] | map('lower')) }})
    {% endset %}
    {% for schema, name in run_query(tables) if schema == logs | lower or name in ours %}
        {% set relation = api.Relation.create(target.database, schema, name) %}
        {% set retention = '(retention_threshold => ' ~ sql_text(keep) ~ ')' %}
        {% for step in ['optimize', 'expire_snapshots' ~ retention, 'remove_orphan_files' ~ retention] %}
            {% do run_query('alter table ' ~ relation ~ ' execute ' ~ step) %}
        {% endfor %}
        {% do log('Maintained ' ~ schema ~ '.' ~ name ~ '.', info=true) %}
    {% endfor %}
{% endmacro %}
