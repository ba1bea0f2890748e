{# The incremental refresh of a model with refresh_by_delivery. #}
{% macro append_deliveries(plan) %}
    {{ return({'rows': write_rows('insert into ' ~ this ~ ' ' ~ query_over(plan.sql, new_deliveries(plan))), 'state': {}}) }}
{% endmacro %}

{# For query_over: the rows that this model has not seen, of each input that its promise names. #}
{% macro new_deliveries(plan) %}
    {% set slices = {} %}
    {% for name, input in plan.inputs.items() if name in plan.how.inputs and plan.refresh != 'full' %}
        {% do slices.update({input.relation: changed_rows(plan, input)}) %}
    {% endfor %}
    {{ return(slices) }}
{% endmacro %}

{# A staging model's refresh. Each stored_step is run over the new deliveries and added to a table, which then takes its
   place in the query. What is left is the view. It ends at the last delivery, so it never shows an unchecked row. #}
{% macro store_steps(plan) %}
    {% set bronze = plan.inputs[plan.how.inputs | first].state or stop(model.name ~ ' has no bronze table yet. Run `dbt build`.') %}
    {% set is_new = '_delivery > ' ~ (0 if plan.refresh == 'full' else plan.last.version) %}
    {% set pieces = plan.sql.split('/* stored step: ') %}
    {% set view, slices, parts, rows = pieces[:1], new_deliveries(plan), [], [] %}

    {% for piece in pieces[1:] %}
        {% set label, _, rest = piece.partition(' */') %}
        {% set body, _, after = rest.partition('/* end of stored step */') %}
        {% set name, _, is_standalone = label.partition(', ') %}
        {% if this.identifier ~ '__' ~ name in parts %}
            {% do stop(model.name ~ ' stores the step ' ~ name ~ ' twice. Give check_rules all the rules in one call.') %}
        {% endif %}
        {# The text so far ends at the start of the step's own CTE, which a dummy closes. #}
        {% set query = body if is_standalone else view | join ~ 'select 1 as unused)\nselect * from (' ~ body ~ ') as step' %}
        {% do rows.append(write_part(name, query_over(query, slices), plan.refresh)) %}
        {% set table = part_of(this.identifier, name) %}
        {% do view.append('select * from ' ~ table ~ after) %}
        {% do slices.update({table: '(select * from ' ~ table ~ ' where ' ~ is_new ~ ')'}) %}
        {% do parts.append(this.identifier ~ '__' ~ name) %}
    {% endfor %}
    {% do replace_relation('view', query_over(view | join, {}) ~ ' where _delivery <= ' ~ bronze.version) %}

    {% set columns = column_names(this) if plan.refresh == 'full' else plan.last.columns %}
    {% set indexed = keys_to_index(columns) if plan.refresh == 'full' else plan.last.indexed %}
    {% if indexed %}
        {% set index %}
            select _sequence{% for key in indexed %}, hash(cast("{{ key }}" as varchar)) as "{{ key }}"{% endfor %}
            from {{ this }} where {{ is_new }}
        {% endset %}
        {% do rows.append(write_part('index', index, plan.refresh)) %}
        {% do parts.append(this.identifier ~ '__index') %}
    {% endif %}
    {{ return({'rows': rows | max, 'state': {
        'version': bronze.version, 'changes': 'deliveries', 'key': none, 'columns': columns, 'parts': parts, 'indexed': indexed,
    }}) }}
{% endmacro %}

{% macro write_part(name, query, refresh) %}
    {% set table = part_of(this.identifier, name) %}
    {{ return(write_rows(
        ('create or replace table ' ~ table ~ table_layout() ~ ' as\n' if refresh == 'full' else 'insert into ' ~ table ~ '\n') ~ query
    )) }}
{% endmacro %}

{# The columns by which models refresh from this staging view. Without an index of them, each daily build would parse
   that column of all bronze. Trino stores the typed rows, and needs none. #}
{% macro keys_to_index(columns) %}
    {% set keys = [] %}
    {% for how in graph.nodes.values() | map(attribute='config.meta') | select | map(attribute='refresh') | select
        if target.type == 'duckdb' and how.strategy == 'merge' and model.name in how.inputs and how.key in columns %}
        {% do keys.append(how.key) %}
    {% endfor %}
    {{ return(keys | unique | sort) }}
{% endmacro %}

{# A part of a staging view that has all the rows whose `column` is in the query `keys`. Only a filter of constants
   reaches the scan of bronze, before any value is parsed; it names runs of 128 rows, to stay short. #}
{% macro indexed_rows(input, column, keys) %}
    {% set search %}
        select string_agg(distinct _sequence // 4294967296, ', '), string_agg(distinct _sequence // 128, ', ')
        from {{ part_of(input.name, 'index') }}
        where "{{ column }}" in (select hash(cast("{{ column }}" as varchar)) from ({{ keys }}) as wanted)
    {% endset %}
    {% set deliveries, runs = run_query(search)[0] %}
    {{ return('(select * from ' ~ input.relation ~ ' where ' ~ (
        'false' if not deliveries
        else '_delivery in (' ~ deliveries ~ ')' ~ (' and _sequence // 128 in (' ~ runs ~ ')' if runs | length < 200000 else '')
    ) ~ ')') }}
{% endmacro %}
