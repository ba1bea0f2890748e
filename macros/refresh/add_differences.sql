{# The incremental refresh of a model that ends in add_up: totals + model(affected rows now) - model(the same before). #}
{% macro add_differences(plan) %}
    {% set facts = plan.inputs[plan.how.inputs[0]] %}
    {% if plan.state.additive != plan.state.fingerprint and not totals_add_up(plan, facts) %}
        {% do mark_entangled(plan) %}
        {{ return(rebuild_table(plan)) }}
    {% endif %}

    {% set affected = affected_facts(plan, facts) %}
    {% set parts = [(1, 'select * from ' ~ this)] %}
    {% for sign in [1, -1] %}
        {% do parts.append((sign, totals_of(plan, facts, rows_as_of(plan, facts, affected, sign), sign))) %}
    {% endfor %}
    {{ return(replace_relation('table', signed_totals(plan, parts) ~ ' having sum(_sign * row_count) <> 0')) }}
{% endmacro %}
