{{ config(materialized='ephemeral') }}
{% set sale = 'partition by feed, _document, store_id' %}
{% set in_order = 'order by _time, _batch, _file, _sequence' %}

-- Whether an id still stands for the same sale. A piece is a sale's rows of one time, file, customer and day.
with lives as (
    select
        *,
        -- The deletes of one time end a life together. A row that follows them at that time starts the next.
        case
            when _is_delete
                then count(case when _is_delete then 1 end)
                    over ({{ sale }} order by _time, _batch groups between unbounded preceding and 1 preceding)
            else count(case when _is_delete then 1 end) over ({{ sale }} {{ in_order }} rows unbounded preceding)
        end as life
    from {{ ref('int_contested_rows') }}
    where not is_return and not (_is_delete and line_id is not null)
),

sale_rows as (
    select
        *,
        rank() over ({{ sale }}, life, is_sale, product_id order by _time, _batch, _file) = 1 as is_new_product,
        bool_or(is_sale) over ({{ sale }}, life, product_id) as was_sold
    from lives
),

pieces as (
    select
        feed,
        _document,
        store_id,
        life,
        _time,
        _batch,
        _file,
        party,
        sale_day,
        _is_delete,
        min(_sequence) as _sequence,
        min(_delivery) as _delivery,
        min(sold_at) as sold_at,
        max(status) as status,
        max(currency) as currency,
        max(_source_name) as source_name,
        max(repeated_lines) as repeated_lines,
        bool_or(has_whole_orders) as has_whole_orders,
        bool_or(_has_time) as has_time,
        bool_or(_is_change) as is_change,
        bool_and(_is_update) as is_update,
        bool_and(is_new_product) filter (where is_sale) as has_new_products,
        array_agg(distinct line_id) filter (where line_id is not null) as ids,
        array_agg(distinct coalesce(product_id, '')) filter (where is_sale or product_id is not null) as products,
        array_agg(distinct coalesce(product_id, '')) filter (where is_sale and is_new_product) as new_products,
        array_agg(distinct product_id) filter (where product_id is not null and not was_sold) as unsold_products,
        array_agg(distinct figures) filter (where is_sale) as lines
    from sale_rows
    group by 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
),

paired as (
    select
        *,
        {% for column in ['party', 'sale_day', 'sold_at', 'currency', 'ids', 'products'] -%}
            {{ previous_given(column) }} over same_life as earlier_{{ column }},
        {% endfor -%}
        {% for column in ['_file', '_delivery', '_is_delete', 'source_name'] -%}
            lag({{ column }}) over same_life as earlier_{{ column.lstrip('_') }},
        {% endfor -%}
        row_number() over ({{ sale }}, life, party {{ in_order }}) = 1 as has_new_party,
        row_number() over ({{ sale }}, life, sale_day {{ in_order }}) = 1 as has_new_day
    from pieces
    window same_life as ({{ sale }}, life {{ in_order }})
),

-- What the sale has had before is no difference.
compared as (
    select
        *,
        concat_ws(
            ', ',
            case
                when party <> earlier_party and has_new_party
                    then case feed when 'orders' then 'customer' else 'order' end
            end,
            case
                when sale_day <> earlier_sale_day then case when has_new_day then 'day' end
                when sold_at <> earlier_sold_at and _file <> earlier_file and ids is not null then 'time of sale'
            end,
            -- Lines under ids of their own replace no line, so their products may differ.
            case
                when
                    has_new_products and {{ shared_count('products', 'earlier_products') }} = 0
                    and (ids is null or coalesce({{ shared_count('ids', 'earlier_ids') }} > 0, true))
                    then 'products'
            end,
            case when currency <> earlier_currency then 'currency' end,
            case when source_name <> earlier_source_name then 'source' end
        ) as differences
    from paired
)

-- One difference is an ordinary correction. Two are probably another sale.
select
    *,
    coalesce(differences like '%,%' and not _is_delete and not earlier_is_delete, false) as reuses_id
from compared
