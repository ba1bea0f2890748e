{{ config(materialized='refreshed_view', unique_key='order_id') }}
{{ refresh_by('order_id', inputs=['int_order_lines']) }}
{{ shares_slice('customer_id', ['order_id', 'order_date', 'status', 'order_total', '_loaded_at'],
    also='silver_customers_history') }}

with orders as (
    select * from {{ ref('int_order_lines') }}
    where line_number = 1
)

select
    order_id,
    customer_id,
    order_date,
    status,
    currency,
    source_name,
    order_discount,
    refunded_amount,
    case when line_count = 1 then product_id end as product_id,
    case when line_count = 1 then unit_price end as unit_price,
    order_quantity as quantity,
    line_count,
    order_total,
    -- A plain order has no columns of its own for these: its one line is its header.
    case when _plain_since is not null then updated_at else _order_updated_at end as updated_at,
    coalesce(_order_ingest_timestamp, _ingest_timestamp) as _ingest_timestamp,
    coalesce(_order_source, _source) as _source,
    {{ as_list('coalesce(_order_warnings, _warnings)') }} as _dq_warnings,
    coalesce(_order_loaded_at, _loaded_at) as _loaded_at,
    coalesce(_order_sequence, _sequence) as _sequence
from orders
