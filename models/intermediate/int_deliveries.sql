{{ config(materialized='refreshed_view') }}
{% set table_feeds = [] %}
{% for feed in feed_names() if feed_settings(feed).table %}{% do table_feeds.append(feed) %}{% endfor %}

with deliveries as (
    select
        *,
        {{ delivery_id() }} as delivery_id,
        {{ is_withdrawn(feed_names()) }} as is_withdrawn
    from {{ source('medallion_log', 'deliveries') }}
),

held as (
    {{ held_deliveries(ref('int_findings')) }}
),

-- An empty file mends nothing, and neither does a table's next delivery, which has other rows.
latest as (
    select
        feed,
        source_file,
        max(delivery) as delivery
    from deliveries
    where not is_withdrawn and row_count > 0 and feed not in ({{ sql_texts(table_feeds) }})
    group by 1, 2
)

select
    deliveries.delivery_id,
    deliveries.feed,
    deliveries.delivery as _delivery,
    deliveries.source_file as _source_file,
    deliveries.loaded_at as _loaded_at,
    case
        when deliveries.is_withdrawn then 'withdrawn'
        when held.feed is null then 'loaded'
        when latest.delivery > deliveries.delivery then 'replaced'
        else 'held'
    end as status,
    deliveries.row_count,
    deliveries.column_names
from deliveries
left join held on deliveries.feed = held.feed and deliveries.delivery = held._delivery
left join latest on deliveries.feed = latest.feed and deliveries.source_file = latest.source_file
