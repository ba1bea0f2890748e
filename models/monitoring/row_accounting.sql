with bronze as (
    {% for feed in feed_names() %}
        select
            '{{ feed }}' as feed,
            count(*) as bronze_rows
        from {{ bronze(feed) }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

deliveries as (
    select * from {{ ref('int_deliveries') }}
),

excluded as (
    select
        feed,
        sum(row_count) as excluded_rows
    from deliveries
    where status <> 'loaded'
    group by 1
),

-- A row that has left a source table is superseded, as is the old image of an update.
removed as (
    select
        removals.feed,
        count(*) as removed_rows
    from {{ source('medallion_log', 'removals') }} as removals
    inner join deliveries on removals.feed = deliveries.feed and removals.delivery = deliveries._delivery
    where deliveries.status = 'loaded'
    group by 1
),

quarantined as (
    select
        found.feed,
        count(*) as quarantined_rows
    from {{ ref('int_findings') }} as found
    inner join deliveries on found.feed = deliveries.feed and found._delivery = deliveries._delivery
    where deliveries.status = 'loaded' and found._reasons is not null
    group by 1
),

checked as (
    select
        staged.feed,
        count(*) filter (where staged._is_preimage) as preimage_rows,
        count(*) filter (where not staged._is_preimage and staged._is_delete and staged._reasons is null) as delete_rows
    from {{ ref('int_checked_rows') }} as staged
    inner join deliveries on staged.feed = deliveries.feed and staged._delivery = deliveries._delivery
    where deliveries.status = 'loaded'
    group by 1
),

standing as (
    select
        feed,
        count(*) filter (where standing = 'superseded') as superseded_rows,
        count(*) filter (where standing = 'current') as current_rows
    from {{ ref('int_row_standing') }}
    group by 1
)

select
    bronze.feed,
    bronze.bronze_rows,
    cast(coalesce(excluded.excluded_rows, 0) as bigint) as excluded_rows,
    coalesce(quarantined.quarantined_rows, 0) as quarantined_rows,
    coalesce(standing.superseded_rows, 0)
    + coalesce(checked.preimage_rows, 0)
    + coalesce(removed.removed_rows, 0) as superseded_rows,
    coalesce(checked.delete_rows, 0) as delete_rows,
    coalesce(standing.current_rows, 0) as current_rows
from bronze
left join excluded on bronze.feed = excluded.feed
left join removed on bronze.feed = removed.feed
left join quarantined on bronze.feed = quarantined.feed
left join checked on bronze.feed = checked.feed
left join standing on bronze.feed = standing.feed
