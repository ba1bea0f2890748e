{{ config(unique_key=['event_date', 'category']) }}
{{ refresh_by('event_date', inputs=['silver_clickstream'], lookups={'silver_products': ['category']}) }}

with events as (
    select * from {{ ref('silver_clickstream') }}
),

products as (
    select * from {{ ref('silver_products') }}
),

sessions as (
    select
        events.event_date,
        coalesce(products.category, 'unknown') as category,
        count(distinct events.session_id) filter (where events.event_type = 'browse') as browse_sessions,
        count(distinct events.session_id) filter (where events.event_type = 'add_to_cart') as cart_sessions,
        count(distinct events.session_id) filter (where events.event_type = 'purchase') as purchase_sessions
    from events
    left join products on events.product_id = products.product_id
    group by 1, 2
)

select
    event_date,
    category,
    browse_sessions,
    cart_sessions,
    purchase_sessions,
    {{ ratio('cart_sessions', 'browse_sessions') }} as browse_to_cart_rate,
    {{ ratio('purchase_sessions', 'cart_sessions') }} as cart_to_purchase_rate,
    {{ ratio('purchase_sessions', 'browse_sessions') }} as browse_to_purchase_rate
from sessions
