{# One row with `<name>_1` to `<name>_4`: the greatest `value` in each of the four lower fifths of `rows`. #}
{% macro fifths(rows, value, name) %}
    select
        {%- for fifth in [1, 2, 3, 4] %}
        min(value) filter (where running_count * 5 >= total_count * {{ fifth }}) as {{ name }}_{{ fifth }}{{ ',' if not loop.last }}
        {%- endfor %}
    from (
        select value, sum(value_count) over (order by value) as running_count, sum(value_count) over () as total_count
        from (select {{ value }} as value, count(*) as value_count from {{ rows }} group by 1) as counted
    ) as ranked
{% endmacro %}

{# 1 to 5, by how many of the bounds from `fifths` a value is above. Equal values score the same. #}
{% macro score(value, bounds) -%}
    case
        {%- for fifth in [4, 3, 2, 1] %} when {{ value }} > {{ bounds }}_{{ fifth }} then {{ fifth + 1 }}{% endfor %} else 1 end
{%- endmacro %}
