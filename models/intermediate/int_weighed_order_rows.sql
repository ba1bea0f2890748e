{{ config(materialized='ephemeral') }}

-- Most orders are one row, which is both header and line: see int_plain_orders. These are the rows of all others.
with itemised as (
    select distinct order_id from {{ ref('stg_order_items') }}
),

order_rows as (
    select * from {{ accepted_lines('orders', priced=true) }} as accepted
    where _may_repeat
    union all
    select * from {{ accepted_lines('orders', priced=true) }} as accepted
    where not _may_repeat and (_is_delete or not _is_line)
    union all
    select accepted.* from {{ accepted_lines('orders', priced=true) }} as accepted
    inner join itemised on accepted.order_id = itemised.order_id
    where not accepted._may_repeat and not accepted._is_delete and accepted._is_line
)

select
    order_id,
    {% for column in order_header() -%}
        {{ adapter.quote(column) }},
    {% endfor -%}
    line_id,
    product_id,
    quantity,
    _price as unit_price,
    discount_pct,
    line_total,
    updated_at,
    _ingest_timestamp,
    _source,
    _all_warnings as _warnings,
    _loaded_at,
    _sequence,
    _time,
    _batch,
    _source_name,
    _is_line,
    _is_delete,
    _may_repeat
from order_rows
