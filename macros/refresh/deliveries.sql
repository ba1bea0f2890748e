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
    {% set after = 0 if plan.refresh == 'full' else plan.last.version %}
    {% set has_repeats = model.config.meta.has_lines and target.type == 'duckdb' %}
    {% do write_part('repeats', 'select cast(null as bigint) as _sequence where false', 'full') if has_repeats and plan.refresh == 'full' %}
    {% set pieces = plan.sql.split('/* stored step: ') %}
    {% set view, slices, parts, rows = pieces[:1], new_deliveries(plan), [], [] %}

    {% for piece in pieces[1:] %}
        {% set label, _, rest = piece.partition(' */') %}
        {% set body, _, following = rest.partition('/* end of stored step */') %}
        {% set name, _, is_standalone = label.partition(', ') %}
        {% if this.identifier ~ '__' ~ name in parts %}
            {% do stop(model.name ~ ' stores the step ' ~ name ~ ' twice. Give check_rules all the rules in one call.') %}
        {% endif %}
        {# The text so far ends at the start of the step's own CTE, which a dummy closes. #}
        {% set query = body if is_standalone else view | join ~ 'select 1 as unused)\nselect * from (' ~ body ~ ') as step' %}
        {% do rows.append(write_part(name, query_over(query, slices), plan.refresh)) %}
        {% set table = part_of(this.identifier, name) %}
        {% do view.append('select * from ' ~ table ~ following) %}
        {% do slices.update({table: '(select * from ' ~ table ~ ' where _delivery > ' ~ after ~ ')'}) %}
        {% do parts.append(this.identifier ~ '__' ~ name) %}
    {% endfor %}
    {% do replace_relation('view', query_over(view | join, {}) ~ ' where _delivery <= ' ~ bronze.version) %}

    {% set columns = column_names(this) if plan.refresh == 'full' else plan.last.columns %}
    {% set indexed = keys_to_index(columns) if plan.refresh == 'full' else plan.last.indexed %}
    {% if indexed %}
        {% do rows.append(index_rows(indexed, after, plan.refresh)) %}
        {% do parts.extend([this.identifier ~ '__index'] + ([this.identifier ~ '__repeats'] if has_repeats else [])) %}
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
