{{ config(materialized='ephemeral') }}

with itemised as (
    select distinct order_id from {{ ref('stg_order_items') }}
)

-- An order of one row has nothing to weigh, and skips the steps that weigh one row against another.
select
    order_rows.order_id,
    {% for column in order_header() -%}
        order_rows.{{ adapter.quote(column) }},
    {% endfor -%}
    order_rows.line_id as order_item_id,
    order_rows.product_id,
    order_rows.quantity,
    order_rows._price as unit_price,
    order_rows.discount_pct,
    order_rows.line_total,
    order_rows.updated_at,
    order_rows._ingest_timestamp,
    order_rows._source,
    order_rows._all_warnings as _warnings,
    order_rows._loaded_at,
    order_rows._sequence,
    order_rows._time,
    order_rows._source_name
from {{ accepted_lines('orders', priced=true) }} as order_rows
left join itemised on order_rows.order_id = itemised.order_id
where not order_rows._may_repeat and not order_rows._is_delete and order_rows._is_line and itemised.order_id is null
