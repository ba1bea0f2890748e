{# The model's query for the keys that meet `condition`, over copies of just those rows of its inputs.
   `shared` is the covering_slice of its first input, if there is one. #}
{% macro rows_for_keys(plan, condition, shared=none) %}
    {% set sliced = namespace(sql=plan.sql) %}
    {% for name, input in plan.inputs.items() if name in plan.how.inputs and input.state.columns and not input.via_view %}
        {% set slice = shared.relation if shared and name == plan.how.inputs[0] else scratch_table(name,
            'select ' ~ columns_used(plan, input, [plan.how.key]) ~ ' from ' ~ input.relation ~ ' where ' ~ condition).name %}
        {% set sliced.sql = sliced.sql.replace(input.relation, slice) %}
    {% endfor %}
    {{ return('select * from (\n' ~ sliced.sql ~ '\n) as model_rows where ' ~ condition) }}
{% endmacro %}
