{{ config(materialized='ephemeral') }}

-- Most orders are one row, which is both header and line: see int_plain_orders. These are the rows of all others.
with repeated as (
    select order_id from {{ ref('stg_orders') }}
    group by 1
    having count(*) > 1
),

itemised as (
    select distinct order_id from {{ ref('stg_order_items') }}
)

select
    order_rows.order_id,
    {% for column in order_header() -%}
        order_rows.{{ adapter.quote(column) }},
    {% endfor -%}
    order_rows.line_id,
    order_rows.product_id,
    order_rows.quantity,
    order_rows.unit_price,
    order_rows.discount_pct,
    order_rows.line_total,
    order_rows.updated_at,
    order_rows._ingest_timestamp,
    order_rows._source,
    order_rows._all_warnings as _warnings,
    order_rows._loaded_at,
    order_rows._sequence,
    order_rows._time,
    order_rows._batch,
    order_rows._is_line,
    order_rows._is_delete,
    repeated.order_id is not null as _is_repeated
from {{ accepted_lines('orders') }} as order_rows
left join repeated on order_rows.order_id = repeated.order_id
left join itemised on order_rows.order_id = itemised.order_id
where
    repeated.order_id is not null or itemised.order_id is not null
    or order_rows._is_delete or not order_rows._is_line
