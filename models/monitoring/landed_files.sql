with deliveries as (
    select * from {{ ref('int_deliveries') }}
),

quarantined as (
    select
        feed,
        _delivery,
        count(*) as quarantined_count
    from {{ ref('int_findings') }}
    where _reasons is not null and _row_number > 0
    group by 1, 2
)

select
    deliveries.delivery_id,
    deliveries.feed,
    deliveries._source_file,
    deliveries.source_name,
    deliveries._loaded_at,
    deliveries.status,
    deliveries.row_count,
    coalesce(quarantined.quarantined_count, 0) as quarantined_count
from deliveries
left join quarantined on deliveries.feed = quarantined.feed and deliveries._delivery = quarantined._delivery
