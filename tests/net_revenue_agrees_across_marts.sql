{% set marts = [
    ('gold_daily_revenue_by_tier', 'net_revenue', 'net_revenue'),
    ('gold_daily_revenue_by_tier', 'total_revenue', 'total_revenue'),
    ('gold_daily_revenue_by_tier_at_order', 'net_revenue', 'net_revenue'),
    ('gold_daily_revenue', 'net_revenue', 'net_revenue'),
    ('gold_customer_360', 'lifetime_net_revenue', 'net_revenue - guest_revenue'),
    ('gold_customer_cohorts', 'net_revenue', 'net_revenue - guest_revenue'),
] %}

-- The books are gold_product_performance, whose totals no other mart is made from. The audit compares each with silver.
with books as (
    select
        coalesce(sum(total_revenue), 0) as total_revenue,
        coalesce(sum(net_revenue), 0) as net_revenue,
        (
            select coalesce(sum(orders.revenue), 0) from {{ ref('int_daily_orders') }} as orders
            where orders.is_guest and not orders.is_cancelled
        ) as guest_revenue
    from {{ ref('gold_product_performance') }}
),

compared as (
    {% for mart, column, expected in marts %}
        select
            '{{ mart }}.{{ column }}' as figure,
            (select coalesce(sum(mart.{{ column }}), 0) from {{ ref(mart) }} as mart) as in_mart,
            {{ expected }} as in_books
        from books
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select * from compared
where in_mart <> in_books
