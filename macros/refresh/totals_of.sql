{# An add_up model's query over `rows` in place of its facts, and over just the rows of its lookups that those join,
   as they are now (sign 1) or were before (sign -1). #}
{% macro totals_of(plan, facts, rows, sign) %}
    {% set sliced = namespace(sql=plan.sql.replace(facts.relation, rows)) %}
    {% for name in plan.how.lookups if name in plan.inputs %}
        {% set lookup = plan.inputs[name] %}
        {% set joined %}(
            select * from {{ rows_as_of(plan, lookup, lookup.relation, sign) }} as lookup_rows
            where {{ lookup.state.key }} in (select {{ lookup.state.key }} from {{ rows }} as fact_rows)
        ){% endset %}
        {% set sliced.sql = sliced.sql.replace(lookup.relation, joined) %}
    {% endfor %}
    {{ return(sliced.sql) }}
{% endmacro %}
