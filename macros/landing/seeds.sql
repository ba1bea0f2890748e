{# Whether the node is a feed's seed. Any other seed is loaded as dbt always does. #}
{% macro is_bronze_seed() %}
    {{ return(model.package_name == 'retail_medallion' and model.name.startswith('bronze_')) }}
{% endmacro %}

{# Overrides dbt's macro. Beside a shop's own data, a feed's seed gives up its table's name, and loads nothing. #}
{% macro generate_alias_name(custom_alias_name=none, node=none) %}
    {% set is_idle = node.resource_type == 'seed' and node.package_name == 'retail_medallion'
        and node.name.startswith('bronze_') and not uses_sample() %}
    {{ return('unused_' ~ node.name if is_idle else dbt.generate_alias_name(custom_alias_name, node)) }}
{% endmacro %}

{# These override dbt's loader, which guesses types, turns the surname Null into NULL and writes on every build. #}
{% macro create_csv_table(model, agate_table) %}
    {{ return(land_seed(agate_table) if is_bronze_seed() else dbt.create_csv_table(model, agate_table)) }}
{% endmacro %}

{% macro reset_csv_table(model, full_refresh, old_relation, agate_table) %}
    {{ return(land_seed(agate_table) if is_bronze_seed()
        else dbt.reset_csv_table(model, full_refresh, old_relation, agate_table)) }}
{% endmacro %}

{% macro load_csv_rows(model, agate_table) %}
    {{ return('' if is_bronze_seed() else dbt.load_csv_rows(model, agate_table)) }}
{% endmacro %}

{# A bronze seed is its feed's one delivery: a changed seed replaces the table, and an unchanged one writes nothing. #}
{% macro land_seed(agate_table) %}
    {% set feed = model.name['bronze_' | length:] %}
    {% set stored = stored_bronze_state() %}
    {# Unlike run_query, a statement begins the transaction that dbt will commit. #}
    {% call statement('landed', fetch_result=true) %}
        select max(content_hash) from {{ log_table('deliveries') }} where feed = {{ sql_text(feed) }}
    {% endcall %}
    {% set landed_hash = load_result('landed').table[0][0] if stored and not stored.unfinished else none %}
    {% set name = model.original_file_path.replace('\\', '/') %}
    {% set load = adapter.dispatch('load_seed', 'retail_medallion')(feed, name, agate_table, landed_hash) if uses_sample() %}
    {% do commit_refresh('full', 'the seed is new or changed', load.rows, load.state) if load %}
    {{ return('') }}
{% endmacro %}

{# Replaces a feed's table with its seed's rows and returns the load, or none if the seed is as it was. #}
{% macro duckdb__load_seed(feed, name, agate_table, landed_hash) %}
    {% set file = {'name': name, 'path': agate_table.original_abspath, 'format': 'csv', 'encoding': 'utf-8', 'is_settled': false} %}
    {% set found = query_rows('select size, md5(content) as hash from read_blob(' ~ file_paths([file]) ~ ')')[0] %}
    {% set is_changed = found.hash != landed_hash %}
    {% set load = land_batch(feed, create_bronze(feed), hashed_files([dict(file, **found)])) if is_changed else none %}
    {% do stop_if_refused() %}
    {{ return(load) }}
{% endmacro %}

{# An engine that cannot open the file takes the rows as dbt read them. Those are text, leading zeros and all,
   only in the columns that the seed's `column_types` lists. #}
{% macro default__load_seed(feed, name, agate_table, landed_hash) %}
    {% set headers = agate_table.column_names %}
    {% for header in headers if header not in model.config.column_types %}
        {% do stop(name ~ ' has the column "' ~ header ~ '", whose type dbt would guess on ' ~ target.type
            ~ '. Add it as varchar to the column_types of ' ~ model.name ~ ' in seeds/_seeds.yml.') %}
    {% endfor %}
    {% set rows = [] %}
    {% for row in agate_table.rows if row.values() | reject('in', [none, '']) | list %}
        {% set values = [loop.index] %}
        {% for value in row %}
            {% do values.append('cast(' ~ sql_text(value) ~ ' as varchar)') %}
        {% endfor %}
        {% do rows.append('(' ~ values | join(', ') ~ ')') %}
    {% endfor %}
    {% set file = {'name': name, 'hash': local_md5(headers ~ rows | join), 'separator': ',', 'rows': rows | length} %}
    {% if file.hash == landed_hash %}
        {{ return(none) }}
    {% endif %}

    {% set cells = bronze_cells(bronze_names(headers)) %}
    {% set state = add_bronze_columns(feed, create_bronze(feed), cells, file) %}
    {% for batch in rows | batch(1000) %}
        {% set seed = '(values ' ~ batch | join(', ') ~ ') as seed (n, ' ~ cell_list(headers | length) ~ ')' %}
        {% do insert_bronze_rows(seed, cells, sql_text(name), row_number='n', delivery=1) %}
    {% endfor %}
    {% do log_deliveries(feed, [dict(file, delivery=1, columns=cells)]) %}
    {{ return({'state': dict(state, version=1), 'rows': file.rows}) }}
{% endmacro %}
