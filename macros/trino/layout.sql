{# A day's changes fall in the latest months, and in a narrow band of keys, which key_ranges passes to the scans.
   The model's `properties` config, as dbt-trino defines it, has the last word. #}
{% macro trino__table_layout(key) %}
    {% set month_of = {
        'int_order_lines': 'order_date', 'silver_pos_transactions': 'sold_at', 'silver_clickstream': 'event_timestamp',
    }.get(this.identifier, '_loaded_at' if this.identifier.startswith('bronze_')) %}
    {% set properties = {} %}
    {% do properties.update(partitioning="array['month(" ~ month_of ~ ")']") if month_of %}
    {% do properties.update(sorted_by='array[' ~ sql_text(adapter.quote(key | lower)) ~ ']') if key %}
    {% do properties.update(config.get('properties') or {}) if key or config.get('materialized') != 'checked_view' %}
    {{ return(' with (' ~ properties.items() | map('join', ' = ') | join(', ') ~ ')' if properties else '') }}
{% endmacro %}

{# Ranges that cover the values of `key` in the table `keys`, for in_ranges.
   Trino sums up many join keys as their least and greatest, so one old order would make it read all history.
   The keys are cut at their widest gaps; between texts, that is where neighbours have least in common at the start.
   There are at most 16 ranges: with 64, the filter took ten microseconds a row. #}
{% macro trino__key_ranges(keys, key) %}
    {% set type = run_query('describe ' ~ keys)[0][1] %}
    {% set gap = {
        'bigint': 'cast(value as double) - previous',
        'varchar': '-cardinality(filter(sequence(0, least(length(value), 100)), n -> substr(value, 1, n) = substr(previous, 1, n)))',
    }.get(type) %}
    {% if not gap %}
        {{ return([]) }}
    {% endif %}
    {% set query %}
        select cast(min(value) as varchar), cast(max(value) as varchar)
        from (
            select value, count_if(place < 16) over (order by value) as run
            from (
                select value, row_number() over (order by previous is null, {{ gap }} desc, value) as place
                from (select {{ key }} as value, lag({{ key }}) over (order by {{ key }}) as previous from {{ keys }} where {{ key }} is not null)
            )
        )
        group by run
    {% endset %}
    {% set ranges = [] %}
    {% for low, high in run_query(query) %}
        {% do ranges.append(type ~ ' ' ~ sql_text(low) ~ ' and ' ~ type ~ ' ' ~ sql_text(high)) %}
    {% endfor %}
    {{ return(ranges) }}
{% endmacro %}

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
