{% set is_used = 'shopify' in feed_sources('orders') | map(attribute='preset') %}
{{ config(materialized='refreshed_table' if is_used else 'ephemeral') }}
{{ refresh_by_delivery(inputs=['bronze_orders']) }}

-- What a Shopify order is worth, without tax, shipping or tips. docs/shopify.md gives the reason for each step.
with export as (
    select
        *,
        cast(quantity as double) as units,
        coalesce(
            lineitem_name = 'Tip' and product_id is null and lower(coalesce(lineitem_taxable, '')) <> 'true', false
        ) as is_tip,
        coalesce(
            {{ regex_matches('lower(lineitem_name)', '.*gift ?(card|certificate|voucher).*') }}
            and lower(lineitem_taxable) = 'false' and lower(coalesce(lineitem_requires_shipping, '')) <> 'true',
            false
        ) as is_gift_card
    from {{ ref('stg_shopify_orders') }}
),

-- An order's amounts stand on its first row alone, and each export has the whole order.
orders as (
    select
        _delivery,
        order_id,
        sum(case when not is_tip then units * unit_price end) as gross,
        sum(case when is_tip then units * unit_price else 0 end) as tips,
        coalesce(max(order_discount), sum(lineitem_discount), 0) as discounts,
        max(subtotal) as subtotal,
        coalesce(max(shipping), 0) as shipping,
        max(taxes) as taxes,
        max(total - coalesce(duties, 0)) as charged,
        coalesce(max(cancelled_at), max(created_at)) as changed_at,
        coalesce(max(refunded_amount), 0) as refunded,
        coalesce(
            max(outstanding_balance) > 0 and lower(max(fulfillment_status)) = 'fulfilled'
            and lower(max(status)) in ('paid', 'partially_refunded'),
            false
        ) as has_unpaid_lines
    from export
    group by 1, 2
),

goods as (
    select
        *,
        coalesce(subtotal, round(greatest(gross - discounts, 0), 4)) as goods
    from orders
),

-- What is left of the discount after the goods was taken off the shipping.
postage as (
    select
        *,
        greatest(shipping - greatest(discounts - (gross - goods), 0), 0) as postage
    from goods
),

taxed as (
    select
        *,
        coalesce(round(taxes * goods / nullif(goods + postage, 0), 2), 0) as goods_tax,
        abs(charged - goods - postage - tips) < 0.005 as includes_tax
    from postage
),

net_orders as (
    select
        *,
        goods - case when includes_tax then goods_tax else 0 end as net
    from taxed
),

shares as (
    select
        export.*,
        net_orders.net,
        net_orders.goods_tax,
        net_orders.changed_at,
        net_orders.refunded,
        -- A line that an edit removed stays in the export and its totals, as pending and unpaid.
        export.is_gift_card
        or (net_orders.has_unpaid_lines and coalesce(lower(export.lineitem_fulfillment_status) = 'pending', false))
            as is_no_sale,
        coalesce(net_orders.net / nullif(net_orders.goods, 0), 1) as net_share
    from export
    inner join net_orders
        on export._delivery = net_orders._delivery and export.order_id is not distinct from net_orders.order_id
),

priced as (
    select
        *,
        case when net_share = 1 then unit_price else ceil(unit_price * net_share * 10000) / 10000 end as net_price,
        floor(coalesce(lineitem_discount, 0) * 10000 * net_share) / 10000 as net_discount
    from shares
),

valued as (
    select
        *,
        case
            when not line_total__absent then line_total
            when is_tip then 0
            else try_cast(units * net_price - net_discount as decimal(18, 4))
        end as line_value
    from priced
),

-- The order's discount and tax are shared by value between its sales and its other lines.
sold as (
    select
        *,
        greatest(sum(line_value) over whole_order - net, 0) as discount,
        coalesce(
            sum(case when is_no_sale then 0 else line_value end) over whole_order
            / nullif(sum(line_value) over whole_order, 0),
            1
        ) as sold_share
    from valued
    window whole_order as (partition by _delivery, order_id)
)

select
    _delivery,
    _sequence,
    lower(customer_id) as customer_id,
    case when cancelled_at is not null then 'cancelled' else status end as status,
    case when is_tip or is_no_sale then 0 else quantity end as quantity,
    try_cast(case when not is_tip then net_price end as decimal(18, 4)) as unit_price,
    case when is_no_sale then 0 else line_value end as line_total,
    try_cast(discount * sold_share as decimal(18, 4)) as order_discount,
    try_cast(case
        when refunded_amount >= (net + goods_tax) * sold_share then net * sold_share
        else round(refunded_amount * net / nullif(net + goods_tax, 0), 2)
    end as decimal(18, 4)) as refunded_amount,
    -- The export has no time of change. This makes a cancellation, and then the larger refund, the later version.
    changed_at + interval '1' microsecond * try_cast(refunded * 100 as bigint) as updated_at
from sold
