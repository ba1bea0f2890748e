{% set filtered = [] %}
{% for feed in feed_names() %}
    {% for source in feed_sources(feed) if source.where or source.accounting %}
        {% do filtered.append(feed) %}
    {% endfor %}
{% endfor %}

with bronze as (
    {% for feed in feed_names() %}
        select
            '{{ feed }}' as feed,
            count(*) as bronze_rows
        from {{ bronze(feed) }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- A row that has left a source table is superseded, as are the old image of an update and a dump's repeats.
set_aside as (
    select
        feed,
        _delivery,
        'quarantined' as kind
    from {{ ref('int_findings') }}
    where _reasons is not null and _row_number > 0
    union all
    select
        feed,
        _delivery,
        case
            when _is_preimage then 'superseded'
            when _is_delete and _reasons is null then 'delete'
            else 'other'
        end as kind
    from {{ ref('int_checked_rows') }}
    where _is_preimage or _is_delete or feed in ({{ sql_texts(filtered) }})
    union all
    select
        feed,
        delivery as _delivery,
        'superseded' as kind
    from {{ source('medallion_log', 'removals') }}
),

set_aside_counts as (
    select
        feed,
        _delivery,
        count(*) filter (where kind = 'quarantined') as quarantined_rows,
        count(*) filter (where kind = 'superseded') as superseded_rows,
        count(*) filter (where kind = 'delete') as delete_rows,
        count(*) filter (where kind <> 'quarantined') as seen_rows
    from set_aside
    group by 1, 2
),

delivered as (
    select
        deliveries.feed,
        sum(case
            when deliveries.status <> 'loaded' then deliveries.row_count
            -- What a source's `where` or preset leaves out never reaches staging.
            when deliveries.feed in ({{ sql_texts(filtered) }})
                then deliveries.row_count - deliveries.repeated_rows - coalesce(counts.seen_rows, 0)
        end) as excluded_rows,
        sum(counts.quarantined_rows) as quarantined_rows,
        sum(coalesce(counts.superseded_rows, 0) + deliveries.repeated_rows) filter (where deliveries.status = 'loaded')
            as superseded_rows,
        sum(counts.delete_rows) as delete_rows
    from {{ ref('int_deliveries') }} as deliveries
    left join set_aside_counts as counts
        on deliveries.feed = counts.feed and deliveries._delivery = counts._delivery and deliveries.status = 'loaded'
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
    cast(coalesce(delivered.excluded_rows, 0) as bigint) as excluded_rows,
    cast(coalesce(delivered.quarantined_rows, 0) as bigint) as quarantined_rows,
    cast(coalesce(standing.superseded_rows, 0) + coalesce(delivered.superseded_rows, 0) as bigint) as superseded_rows,
    cast(coalesce(delivered.delete_rows, 0) as bigint) as delete_rows,
    coalesce(standing.current_rows, 0) as current_rows
from bronze
left join delivered on bronze.feed = delivered.feed
left join standing on bronze.feed = standing.feed
