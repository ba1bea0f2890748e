with lines as (
    select * from {{ ref('silver_order_items') }}
),

customers as (
    select * from {{ ref('silver_customers') }}
),

products as (
    select * from {{ ref('silver_products') }}
),

labelled as (
    select
        lines.order_date,
        coalesce(products.category, 'unknown') as category,
        coalesce(customers.region, 'unknown') as region,
        {{ is_cancelled('lines.status') }} as is_cancelled,
        lines.gross_amount,
        lines.discount_amount,
        lines.refund_amount,
        lines.revenue
    from lines
    left join customers on lines.customer_id = customers.customer_id
    left join products on lines.product_id = products.product_id
)

{{ add_up('labelled',
    by=['order_date', 'category', 'region', 'is_cancelled'],
    sums=['gross_amount', 'discount_amount', 'refund_amount', 'revenue'],
    facts={'silver_order_items': [
        'order_date', 'status', 'gross_amount', 'discount_amount', 'refund_amount', 'revenue',
    ]},
    lookups={'silver_customers': ['region'], 'silver_products': ['category']}
) }}
