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
   place in the query. What is left is the view. It ends at the last delivery, so it never shows an unchecked row.
   Trino would plan all of that again for each reader, so there the view's rows are stored too. #}
{% macro store_steps(plan) %}
    {% set bronze = plan.inputs[plan.how.inputs | first].state or stop(model.name ~ ' has no bronze table yet. Run `dbt build`.') %}
    {% set is_full, is_indexed = plan.refresh == 'full', target.type == 'duckdb' %}
    {% set after = 0 if is_full else plan.last.version %}
    {% set pieces = plan.sql.split('/* stored step: ') %}
    {% set view, slices, parts = pieces[:1], new_deliveries(plan), [] %}
    {% if is_indexed and model.config.meta.has_lines %}
        {% do write_part('repeats', 'select cast(null as bigint) as _sequence where false', is_full) if is_full %}
        {% do parts.append('repeats') %}
    {% endif %}

    {% for piece in pieces[1:] %}
        {% set label, _, rest = piece.partition(' */') %}
        {% set body, _, following = rest.partition('/* end of stored step */') %}
        {% set name, _, is_standalone = label.partition(', ') %}
        {% do stop(model.name ~ ' stores ' ~ name ~ ' twice. Give check_rules all the rules in one call.') if name in parts %}
        {# The text so far ends at the start of the step's own CTE, which a dummy closes. #}
        {% set query = body if is_standalone else view | join ~ 'select 1 as unused)\nselect * from (' ~ body ~ ') as step' %}
        {% if is_indexed or name == 'findings' %}
            {% set table = part_of(this.identifier, name) %}
            {% do write_part(name, query_over(query, slices), is_full) %}
            {% do slices.update({table: '(select * from ' ~ table ~ ' where _delivery > ' ~ after ~ ')'}) %}
            {% do parts.append(name) %}
        {% else %}
            {% set table = scratch_table(name, query_over(query, slices)).name %}
        {% endif %}
        {% do view.append('select * from ' ~ table ~ following) %}
    {% endfor %}

    {% set keys = plan.last.indexed if is_indexed and not is_full else keys_of_readers() %}
    {% set rows = write_part('rows', query_over(view | join, slices), is_full, keys | last) if not is_indexed %}
    {% set query = view | join if is_indexed else stored_rows_query() %}
    {% do replace_relation('view', query_over(query, {}) ~ ' where _delivery <= ' ~ bronze.version) %}
    {% set columns = column_names(this) if is_full else plan.last.columns %}
    {% set keys = keys | select('in', columns) | list if is_indexed else [] %}
    {{ return({'rows': index_rows(keys, after, is_full) if is_indexed else rows, 'state': {
        'version': bronze.version, 'changes': 'deliveries', 'key': none, 'columns': columns, 'indexed': keys,
        'parts': part_names(parts + ['index' if is_indexed else 'rows']),
    }}) }}
{% endmacro %}

{# As a constant, `_may_repeat` lets the engine drop the branches for plain orders, and stay under its limit of stages. #}
{% macro stored_rows_query() %}
    {% set table = part_of(this.identifier, 'rows') %}
    {{ return('select ' ~ quoted(column_names(table) | reject('eq', '_may_repeat')) ~ ', true as _may_repeat from ' ~ table) }}
{% endmacro %}

{% macro write_part(name, query, is_full, key=none) %}
    {% set table = part_of(this.identifier, name) %}
    {% set statement = 'create or replace table ' ~ table ~ table_layout(key) ~ ' as' if is_full else 'insert into ' ~ table %}
    {{ return(write_rows(statement ~ '\n' ~ query)) }}
{% endmacro %}
