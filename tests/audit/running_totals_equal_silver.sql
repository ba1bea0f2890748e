-- The totals that builds have kept up step by step equal a fresh count of silver, group by group.
{# For each table: the CTE that counts it again from silver, the groups, and the sums. #}
{% set recounts = {
    'int_daily_orders': ('orders', ['order_date', 'customer_tier', 'is_cancelled', 'is_guest'], ['revenue', 'row_count']),
    'int_daily_lines': (
        'lines',
        ['order_date', 'category', 'region', 'is_cancelled'],
        ['gross_amount', 'discount_amount', 'refund_amount', 'revenue', 'row_count'],
    ),
    'int_product_sales': ('lines', ['product_id', 'is_cancelled'], ['quantity', 'revenue', 'row_count']),
    'int_customer_orders': ('customer_orders', ['customer_id'], ['net_revenue', 'order_count']),
    'int_cohort_months': ('customer_months', ['cohort_month', 'order_month'], ['revenue', 'row_count']),
} %}

with orders as (
    select
        facts.customer_id,
        facts.order_date,
        coalesce(customers.tier, 'unknown') as customer_tier,
        {{ is_cancelled('facts.status') }} as is_cancelled,
        facts.customer_id is null as is_guest,
        facts.order_total as revenue,
        1 as row_count
    from {{ ref('silver_orders') }} as facts
    left join {{ ref('silver_customers') }} as customers on facts.customer_id = customers.customer_id
),

lines as (
    select
        facts.*,
        coalesce(products.category, 'unknown') as category,
        coalesce(customers.region, 'unknown') as region,
        {{ is_cancelled('facts.status') }} as is_cancelled,
        1 as row_count
    from {{ ref('silver_order_items') }} as facts
    left join {{ ref('silver_customers') }} as customers on facts.customer_id = customers.customer_id
    left join {{ ref('silver_products') }} as products on facts.product_id = products.product_id
),

customer_orders as (
    select
        customer_id,
        case when is_cancelled then 0 else revenue end as net_revenue,
        1 as order_count
    from orders
    where customer_id is not null
),

months as (
    select
        customer_id,
        cast(date_trunc('month', order_date) as date) as order_month,
        sum(revenue) as revenue
    from orders
    where customer_id is not null and not is_cancelled
    group by 1, 2
),

customer_months as (
    select
        min(order_month) over (partition by customer_id) as cohort_month,
        order_month,
        revenue,
        1 as row_count
    from months
)

{% for totals, (recount, by, sums) in recounts.items() %}
    select
        '{{ totals }}' as table_name,
        concat_ws(', ', cast({{ by | join(' as varchar), cast(') }} as varchar)) as group_values
    from (
        select {{ (by + sums) | join(', ') }} from {{ ref(totals) }}
        union all
        select {{ by | join(', ') }}, -{{ sums | join(', -') }} from {{ recount }}
    ) as both_sides
    group by {{ by | join(', ') }}
    having sum({{ sums | join(') <> 0 or sum(') }}) <> 0
    {{ 'union all' if not loop.last }}
{% endfor %}
