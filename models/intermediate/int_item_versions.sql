{{ config(materialized='ephemeral') }}

select
    items.order_item_id,
    items.order_id,
    items.product_id,
    items.quantity,
    items._price as unit_price,
    items.discount_pct,
    items.line_total,
    items.updated_at,
    items._ingest_timestamp,
    items._source,
    items._all_warnings as _warnings,
    items._loaded_at,
    items._sequence,
    items._time,
    ended._ended_at
from {{ accepted_lines('order_items', priced=true) }} as items
left join {{ ref('int_ended_lines') }} as ended on items._sequence = ended._sequence and ended.feed = 'order_items'
where not items._is_delete
