{{ config(materialized='ephemeral') }}
{% set columns = [
    'order_id', 'product_id', 'quantity', 'unit_price', 'discount_pct', 'line_total',
    'updated_at', '_ingest_timestamp', '_source', '_warnings', '_loaded_at', '_sequence', '_time',
] %}

with own_lines as (
    select
        order_rows.*,
        ended._ended_at
    from {{ ref('int_weighed_order_rows') }} as order_rows
    left join {{ ref('int_ended_lines') }} as ended on order_rows._sequence = ended._sequence and ended.feed = 'orders'
    where order_rows._is_line and not order_rows._is_delete
),

-- Each item adds one to its order's count when it starts and takes one off when it ends. The count starts at zero.
item_steps as (
    select
        items.order_id,
        steps.step,
        case steps.step
            when 1 then items._time
            when -1 then items._ended_at
            else timestamp '0001-01-01 00:00:00'
        end as counted_from
    from {{ ref('int_item_versions') }} as items
    cross join (values (1), (-1), (0)) as steps (step)
    where items.order_id in (select own_lines.order_id from own_lines)
),

item_counts as (
    select
        order_id,
        counted_from,
        lead(counted_from) over (partition by order_id order by counted_from) as counted_until,
        sum(sum(step)) over (partition by order_id order by counted_from) as live_items
    from item_steps
    where counted_from is not null
    group by order_id, counted_from
)

select
    'order_items' as _feed,
    order_item_id,
    {{ columns | join(', ') }},
    _time as _started_at,
    _ended_at
from {{ ref('int_item_versions') }}

union all

-- The lines in orders count only while order_items has none for the order.
select
    'orders' as _feed,
    own_lines.line_id as order_item_id,
    own_lines.{{ columns | join(', own_lines.') }},
    greatest(own_lines._time, coalesce(item_counts.counted_from, own_lines._time)) as _started_at,
    {{ earliest(['own_lines._ended_at', 'item_counts.counted_until']) }} as _ended_at
from own_lines
left join item_counts on own_lines.order_id = item_counts.order_id
where coalesce(item_counts.live_items, 0) = 0
