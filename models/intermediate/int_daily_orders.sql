with orders as (
    select * from {{ ref('silver_orders') }}
),

customers as (
    select * from {{ ref('silver_customers') }}
),

history as (
    select
        *,
        {{ local_date('__START_AT') }} as start_date
    from {{ ref('silver_customers_history') }}
),

-- The tier at the end of each day. The earliest reaches back without limit, and a delete does not end the last.
tiers as (
    select
        customer_id,
        tier,
        case when row_number() over versions > 1 then start_date else date '0001-01-01' end as first_date,
        coalesce(lead(start_date) over versions - interval '1' day, date '9999-12-31') as last_date
    from history
    window versions as (partition by customer_id order by __START_AT)
),

labelled as (
    select
        orders.order_date,
        coalesce(customers.tier, 'unknown') as customer_tier,
        coalesce(tiers.tier, 'unknown') as tier_at_order,
        {{ is_cancelled('orders.status') }} as is_cancelled,
        {{ is_after_load('orders.order_date', 'orders._loaded_at') }} as is_future,
        orders.customer_id is null as is_guest,
        orders.order_total as revenue
    from orders
    left join customers on orders.customer_id = customers.customer_id
    left join tiers
        on
            orders.customer_id = tiers.customer_id
            and coalesce(orders.order_date, date '9999-12-31') between tiers.first_date and tiers.last_date
)

{{ add_up('labelled',
    by=['order_date', 'customer_tier', 'tier_at_order', 'is_cancelled', 'is_future', 'is_guest'],
    sums=['revenue'],
    facts={'silver_orders': ['order_date', 'status', 'order_total', '_loaded_at']},
    lookups={'silver_customers': ['tier'], 'silver_customers_history': ['tier', '__START_AT']}
) }}
