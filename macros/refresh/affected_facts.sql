{# A table of the facts that may count differently without having changed: their lookup did, or a fact of their group. #}
{% macro affected_facts(plan, facts) %}
    {% set conditions = [] %}
    {% for name in plan.changed if name != facts.name %}
        {% set lookup = plan.inputs[name] %}
        {% set keys = scratch_table(name, changed_lookup_keys(plan, lookup)) %}
        {% if keys.rows %}
            {% do conditions.append((lookup.state.key, 'select ' ~ lookup.state.key ~ ' from ' ~ keys.name)) %}
        {% endif %}
    {% endfor %}
    {% if plan.how.per and facts.name in plan.changed %}
        {% do conditions.append((plan.how.per, 'select ' ~ plan.how.per ~ ' from ' ~ changed_rows(plan, facts))) %}
    {% endif %}

    {% set wanted = [] %}
    {% for column, queries in conditions | groupby(0) %}
        {% do wanted.append((column, queries | map(attribute=1) | join(' union all '))) %}
    {% endfor %}
    {% set slice = covering_slice(plan, facts, *wanted[0]) if wanted | length == 1 %}
    {# Its few further groups are whole and unchanged, so they cancel out. #}
    {% if slice and slice.by == plan.how.per and facts.name in plan.changed %}
        {{ return(slice.relation) }}
    {% endif %}

    {% set affected %}
        select {{ columns_used(plan, facts, [facts.state.key]) }}
        from {{ (slice or facts).relation }}
        where
        {% for column, keys in wanted %}
            {{ column }} in ({{ keys }}) {{ 'or' if not loop.last }}
        {% else %}
            false
        {% endfor %}
    {% endset %}
    {{ return(scratch_table('affected', affected).name) }}
{% endmacro %}
