{# amount × part / whole, rounded half up to four places, or NULL where whole is zero.
   DuckDB divides decimals as floats, so this divides whole numbers of ten-thousandths. #}
{% macro prorate(amount, part, whole) -%}
    {%- if target.type == 'trino' -%}
        {#- Trino rounds a quotient of decimals half up, at their scale. -#}
        cast(
            cast(({{ amount }}) * 10000 as decimal(38, 0)) * cast(({{ part }}) * 10000 as decimal(38, 0))
            / cast(nullif({{ whole }}, 0) * 10000 as decimal(38, 0)) as decimal(18, 0)
        ) * 0.0001
    {%- else -%}
        {%- set product = 'cast((' ~ amount ~ ') * 10000 as hugeint) * cast((' ~ part ~ ') * 10000 as hugeint)' -%}
        {%- set divisor = 'cast(nullif(' ~ whole ~ ', 0) * 10000 as hugeint)' -%}
        cast((2 * {{ product }} + sign({{ product }}) * abs({{ divisor }})) // (2 * {{ divisor }}) as decimal(18, 0)) * 0.0001
    {%- endif -%}
{%- endmacro %}

{# An amount over a count, rounded half up to four places, or NULL where the count is zero. Exact, like prorate. #}
{% macro ratio(amount, count) -%}
    {%- if target.type == 'trino' -%}
        cast(cast({{ amount }} as decimal(38, 4)) / nullif({{ count }}, 0) as decimal(22, 4))
    {%- else -%}
        {%- set units = 'cast((' ~ amount ~ ') * 10000 as bigint)' -%}
        cast((2 * {{ units }} + sign({{ units }}) * {{ count }}) // (2 * nullif({{ count }}, 0)) as decimal(18, 0)) * 0.0001
    {%- endif -%}
{%- endmacro %}

{# A row's share of `amount` by its `weight`, given `running_weight` and `order_weight`. It is the step between two
   rounded running shares, so the shares add up to the amount exactly. #}
{% macro share_of(amount) -%}
    case when {{ amount }} = 0 then 0 else
        {{ prorate(amount, 'running_weight', 'order_weight') }}
        - {{ prorate(amount, 'running_weight - weight', 'order_weight') }}
    end
{%- endmacro %}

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

{# What a line of an order or a till sale is worth, given SQL for its quantity and unit price. #}
{% macro line_value(quantity, price) -%}
    cast(coalesce(
        line_total,
        cast(cast({{ quantity }} * {{ price }} as decimal(28, 4)) * (100 - nullif(discount_pct, 0)) * 0.01 as decimal(18, 4)),
        cast({{ quantity }} * {{ price }} as decimal(18, 4)),
        0
    ) as decimal(18, 4))
{%- endmacro %}
