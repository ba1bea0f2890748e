{{ config(unique_key=['order_id', 'line_number'], post_hook='{{ stop_on_mixed_currencies() }}') }}
{{ refresh_by('order_id', inputs=['stg_orders', 'int_item_versions']) }}

with orders as (
    select * from {{ ref('int_order_versions') }}
    where _ended_at is null and not _is_delete
),

lines as (
    select * from {{ ref('int_line_versions') }}
    where _ended_at is null
),

valued as (
    select
        lines.*,
        orders.customer_id,
        orders.order_date,
        orders.status,
        orders.currency,
        coalesce(orders.order_discount, 0) as order_discount,
        coalesce(orders.refunded_amount, 0) as refunded_amount,
        cast(coalesce(lines.quantity * lines.unit_price, lines.line_total, 0) as decimal(18, 4)) as gross_amount,
        cast(coalesce(
            lines.line_total,
            cast(
                cast(lines.quantity * lines.unit_price as decimal(28, 4)) * (100 - nullif(lines.discount_pct, 0)) * 0.01
                as decimal(18, 4)
            ),
            lines.quantity * lines.unit_price,
            0
        ) as decimal(18, 4)) as line_value
    from lines
    inner join orders on lines.order_id = orders.order_id
),

-- Order-level amounts are spread over the lines that are worth something, and take the order no lower than zero.
weighted as (
    select
        *,
        row_number() over arrival as line_number,
        greatest(line_value, 0) as weight,
        sum(greatest(line_value, 0)) over arrival as running_weight,
        sum(greatest(line_value, 0)) over whole_order as order_weight,
        greatest(sum(line_value) over whole_order, 0) as order_value
    from valued
    window
        arrival as (partition by order_id order by _time, _sequence rows unbounded preceding),
        whole_order as (
            partition by order_id order by _time, _sequence rows between unbounded preceding and unbounded following
        )
),

spread as (
    select
        *,
        {{ share_of('least(order_discount, order_value)') }} as discount_share,
        {{ share_of('least(order_discount + refunded_amount, order_value)') }} as discount_and_refund_share
    from weighted
)

select
    order_id,
    line_number,
    order_item_id,
    product_id,
    quantity,
    unit_price,
    discount_pct,
    line_total,
    gross_amount,
    cast(gross_amount - line_value + discount_share as decimal(18, 4)) as discount_amount,
    cast(discount_and_refund_share - discount_share as decimal(18, 4)) as refund_amount,
    cast(line_value - discount_and_refund_share as decimal(18, 4)) as revenue,
    customer_id,
    order_date,
    status,
    currency,
    _feed,
    {{ lineage_columns() }}
from spread
