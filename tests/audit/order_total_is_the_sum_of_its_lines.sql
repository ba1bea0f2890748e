-- Each order's total and line count are those of its lines, so the shares of its discount and refund add up.
with lines as (
    select
        order_id,
        count(*) as line_count,
        sum(revenue) as revenue
    from {{ ref('silver_order_items') }}
    group by 1
)

select
    orders.order_id,
    orders.order_total,
    lines.revenue
from {{ ref('silver_orders') }} as orders
left join lines on orders.order_id = lines.order_id
where
    orders.order_total is distinct from coalesce(lines.revenue, 0)
    or orders.line_count is distinct from coalesce(lines.line_count, 0)
