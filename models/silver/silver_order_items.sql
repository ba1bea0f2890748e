{{ config(materialized='refreshed_view', unique_key=['order_id', 'line_number']) }}
{{ refresh_by('order_id', inputs=['int_order_lines']) }}

select
    order_id,
    line_number,
    order_item_id,
    product_id,
    quantity,
    unit_price,
    discount_pct,
    line_total,
    gross_amount,
    discount_amount,
    refund_amount,
    cast(gross_amount - discount_amount - refund_amount as decimal(18, 4)) as revenue,
    customer_id,
    order_date,
    status,
    currency,
    source_name,
    case when _is_item then 'order_items' else 'orders' end as _feed,
    {{ lineage_columns() }}
from {{ ref('int_order_lines') }}
where line_count > 0
