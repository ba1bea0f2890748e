{{ config(unique_key='customer_id') }}
{{ refresh_by('customer_id', inputs={'silver_orders': ['order_date', 'status', 'order_total']}, skips_null=true) }}

with orders as (
    select
        customer_id,
        order_date,
        order_total,
        {{ is_cancelled('status') }} as is_cancelled
    from {{ ref('silver_orders') }}
    where customer_id is not null
)

select
    customer_id,
    count(*) as order_count,
    count(*) filter (where not is_cancelled) as net_order_count,
    cast(coalesce(sum(order_total) filter (where not is_cancelled), 0) as decimal(18, 4)) as net_revenue,
    min(order_date) filter (where not is_cancelled) as first_order_date,
    max(order_date) filter (where not is_cancelled) as last_order_date
from orders
group by 1
