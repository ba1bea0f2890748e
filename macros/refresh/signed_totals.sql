{# Adds up `parts` of an add_up model, group by group. Each is a sign and a query with the model's columns. #}
{% macro signed_totals(plan, parts) %}
    select
        {{ plan.how.by | join(', ') }},
        {% for name in plan.how.sums %}sum(_sign * {{ name }}) as {{ name }}, {% endfor %}
        cast(sum(_sign * row_count) as bigint) as row_count
    from (
        {% for sign, query in parts %}
            select *, {{ sign }} as _sign from ({{ query }}
            ) as model_rows
            {{ 'union all' if not loop.last }}
        {% endfor %}
    ) as parts
    group by {{ plan.how.by | join(', ') }}
{% endmacro %}
