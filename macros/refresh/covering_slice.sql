{# The slice that `input` has shared in this build, if it has every column that this model uses, and the rows of every
   value of `column` that the query `keys` gives. Otherwise none, and the model reads the table. #}
{% macro covering_slice(plan, input, column, keys) %}
    {% set slice = this_build().slices.get(input.name) %}
    {% if not slice or slice.by != column
        or columns_used(plan, input, [input.state.key]).replace('"', '').split(', ') | reject('in', slice.columns) | list %}
        {{ return(none) }}
    {% endif %}
    {% set is_short = run_query('select 1 from (' ~ keys ~ ') as wanted where ' ~ column ~ ' is not null and '
        ~ column ~ ' not in (select ' ~ column ~ ' from ' ~ slice.key_table ~ ') limit 1') | length %}
    {{ return(none if is_short else slice) }}
{% endmacro %}
