{% set marts = [
    ('gold_daily_revenue_by_tier', 'net_revenue', 'net_revenue'),
    ('gold_daily_revenue_by_tier', 'total_revenue', 'total_revenue'),
    ('gold_daily_revenue_by_tier_at_order', 'net_revenue', 'net_revenue'),
    ('gold_daily_revenue', 'net_revenue', 'net_revenue'),
    ('gold_product_performance', 'net_revenue', 'net_revenue'),
    ('gold_product_performance', 'total_revenue', 'total_revenue'),
    ('gold_customer_360', 'lifetime_net_revenue', 'net_revenue - guest_revenue'),
    ('gold_customer_cohorts', 'net_revenue', 'net_revenue - guest_revenue'),
] %}

-- The marts come by five separate ways from silver's orders and lines. The audit compares each way with silver itself.
with books as (
    select
        coalesce(sum(revenue), 0) as total_revenue,
        coalesce(sum(revenue) filter (where not is_cancelled), 0) as net_revenue,
        coalesce(sum(revenue) filter (where is_guest and not is_cancelled), 0) as guest_revenue
    from {{ ref('int_daily_orders') }}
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
