with orders as (
    select * from {{ ref('silver_orders') }}
    where customer_id is not null and not {{ is_cancelled('status') }}
),

customer_months as (
    select
        customer_id,
        cast(date_trunc('month', order_date) as date) as order_month,
        sum(order_total) as revenue
    from orders
    group by 1, 2
),

cohorts as (
    select
        customer_id,
        min(order_month) as cohort_month
    from customer_months
    group by 1
),

labelled as (
    select
        cohorts.cohort_month,
        customer_months.order_month,
        customer_months.revenue
    from customer_months
    inner join cohorts on customer_months.customer_id = cohorts.customer_id
)

{{ add_up('labelled',
    by=['cohort_month', 'order_month'],
    sums=['revenue'],
    facts={'silver_orders': ['order_date', 'status', 'order_total']},
    per='customer_id'
) }}
