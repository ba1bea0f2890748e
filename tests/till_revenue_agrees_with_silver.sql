with totals as (
    select
        (select coalesce(sum(mart.revenue), 0) from {{ ref('gold_store_weekly_revenue') }} as mart) as in_mart,
        (
            select coalesce(sum(lines.total_amount), 0) from {{ ref('silver_pos_transactions') }} as lines
            where not {{ is_cancelled('lines.status') }}
        ) as in_silver
)

select * from totals
where in_mart <> in_silver
