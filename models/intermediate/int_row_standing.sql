{{ config(materialized='refreshed_view') }}
{% set feeds_with_lines = ['orders', 'order_items', 'pos_transactions'] %}

-- Current rows are found in silver, and superseded ones in staging, so a row that silver lost is in neither.
with live_lines as (
    select * from {{ ref('int_line_versions') }}
    where _ended_at is null
),

live_headers as (
    select * from {{ ref('int_order_versions') }}
    where _ended_at is null and not _is_delete
),

current_rows as (
    select
        _feed as feed,
        _sequence
    from {{ ref('silver_order_items') }}
    union distinct
    select
        'orders' as feed,
        _sequence
    from {{ ref('silver_orders') }}
    union all
    -- An item whose order has not come is current too, and waits in orphans.
    select
        'order_items' as feed,
        _sequence
    from {{ ref('int_item_versions') }}
    where _ended_at is null and order_id not in (select orders.order_id from {{ ref('silver_orders') }} as orders)
    {% for feed in feed_names() if feed not in ['orders', 'order_items'] %}
        union all
        select
            '{{ feed }}' as feed,
            _sequence
        from {{ ref('silver_' ~ feed) }}
    {% endfor %}
),

superseded_rows as (
    select 'orders' as feed
    from {{ ref('int_weighed_order_rows') }}
    where
        not _is_delete
        and _sequence not in (select live_headers._sequence from live_headers)
        and _sequence not in (
            select live_lines._sequence from live_lines
            where live_lines._feed = 'orders'
        )
    union all
    select feed from {{ ref('int_ended_lines') }}
    where feed <> 'orders' and _ended_at is not null
    {% for feed in feed_names() if feed not in feeds_with_lines %}
        union all
        select '{{ feed }}' as feed
        from (
            select
                _is_delete,
                lead(_sequence) over (partition by {{ quoted(row_key(feed)) }} order by _time, _batch, _sequence)
                    as next_row
            from {{ ref('stg_' ~ feed) }}
            where _is_accepted
        ) as versions
        where next_row is not null and not _is_delete
    {% endfor %}
)

select
    feed,
    'current' as standing
from current_rows
union all
select
    feed,
    'superseded' as standing
from superseded_rows
