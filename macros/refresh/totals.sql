{# The incremental refresh of a model that ends in add_up: totals + model(affected rows now) - model(the same before). #}
{% macro add_differences(plan) %}
    {% set facts = plan.inputs[plan.how.inputs | first] %}
    {% set affected = affected_facts(plan, facts) %}
    {% set parts = [(1, 'select * from ' ~ this)] %}
    {% for sign in [1, -1] %}
        {% set lookups = {} %}
        {% for name, lookup in plan.inputs.items() if name in plan.how.lookups %}
            {% do lookups.update({name: rows_as_of(plan, lookup, lookup.relation, sign)}) %}
        {% endfor %}
        {% do parts.append((sign, query_over_facts(plan, rows_as_of(plan, facts, affected, sign), lookups))) %}
    {% endfor %}
    {{ return({'rows': replace_relation('table', signed_totals(plan.how, parts)), 'state': {}}) }}
{% endmacro %}

{# The columns of the first input that a refresh carries: those that the model uses, and those that it joins by. #}
{% macro fact_columns(plan) %}
    {% set lookups = plan.inputs.values() | selectattr('name', 'in', plan.how.lookups) %}
    {% set needed = [plan.how.key, plan.how.per] + lookups | map(attribute='state.key') | list %}
    {{ return(columns_used(plan.how, plan.inputs[plan.how.inputs | first], needed)) }}
{% endmacro %}

{# A table of the facts that may count differently without having changed: their lookup did, or a fact of their group. #}
{% macro affected_facts(plan, facts) %}
    {% set wanted = {} %}
    {% for name in plan.changed %}
        {% set input = plan.inputs[name] %}
        {% if name != facts.name %}
            {% set keys = scratch_table(name, keys_changed_in(name, input.state.key, columns_used(plan.how, input))) %}
            {% do wanted.setdefault(input.state.key, []).append('select * from ' ~ keys.name) if keys.rows %}
        {% elif plan.how.per %}
            {% do wanted.setdefault(plan.how.per, []).append('select "{0}" from {1} where "{0}" is not null'.format(
                plan.how.per, changed_rows(plan, facts))) %}
        {% endif %}
    {% endfor %}

    {% set columns = fact_columns(plan) %}
    {% set affected %}
        select {{ quoted(columns) }}
        from {{ rows_to_search(facts, wanted | first, wanted.values() | first | join(' union all '), columns)
            if wanted | length == 1 else facts.relation }}
        where
        {% for column, queries in wanted.items() %}
            "{{ column }}" in ({{ queries | join(' union all ') }}) {{ 'or' if not loop.last }}
        {% else %}
            false
        {% endfor %}
    {% endset %}
    {{ return(scratch_table('affected', affected).name) }}
{% endmacro %}

{# `rows`, a part of an input, with the input's changed keys as they are now (sign 1) or as they were before (sign -1). #}
{% macro rows_as_of(plan, input, rows, sign) %}
    {% set columns = quoted(columns_used(plan.how, input) if input.name in plan.how.lookups else fact_columns(plan)) %}
    {% set key, changes = adapter.quote(input.state.key), changed_rows(plan, input) %}
    (
        select {{ columns }} from {{ rows }} as stored
        {% if input.name in plan.changed %}
            where not exists (select 1 from {{ changes }} as changes where changes.{{ key }} = stored.{{ key }})
                and (stored.{{ key }} is not null or not exists (select 1 from {{ changes }} where {{ key }} is null))
            union all
            select {{ columns }} from {{ changes }} where _sign = {{ sign }}
        {% endif %}
    )
{% endmacro %}

{# The model's query over `rows` in place of its first input, and over just the rows of `lookups` that those join.
   `lookups` and `others` map names of inputs to their rows. #}
{% macro query_over_facts(plan, rows, lookups, others={}) %}
    {% set slices = {} %}
    {% for name, input in plan.inputs.items() %}
        {% if name == plan.how.inputs | first or name in others %}
            {% do slices.update({input.relation: others.get(name, rows)}) %}
        {% elif name in lookups %}
            {% do slices.update({input.relation: '(select {0} from {1} as lookup where "{2}" in (select "{2}" from {3} as facts))'.format(
                quoted(columns_used(plan.how, input)), lookups[name], input.state.key, rows)}) %}
        {% endif %}
    {% endfor %}
    {{ return(query_over(plan.sql, slices)) }}
{% endmacro %}

{# Adds up `parts` of an add_up model, group by group. Each is a sign and a query with the model's columns. #}
{% macro signed_totals(how, parts) %}
    select
        {{ quoted(how.by) }},
        {% for name in how.sums %}cast(sum(_sign * "{{ name }}") as decimal(38, 4)) as "{{ name }}", {% endfor %}
        cast(sum(_sign * row_count) as bigint) as row_count
    from (
        {% for sign, query in parts %}
            select *, {{ sign }} as _sign from ({{ query }}) as part {{ 'union all' if not loop.last }}
        {% endfor %}
    ) as parts
    group by {{ quoted(how.by) }}
    having sum(_sign * row_count) <> 0
{% endmacro %}
