{{ config(unique_key='order_id', post_hook='{{ stop_on_orders_without_lines() }}') }}
{{ refresh_by('order_id', inputs=['stg_orders', 'silver_order_items']) }}
{{ shares_slice('customer_id', ['order_id', 'order_date', 'status', 'order_total', '_loaded_at'],
    also='silver_customers_history') }}

with orders as (
    select * from {{ ref('int_order_versions') }}
    where _ended_at is null and not _is_delete
),

totals as (
    select
        order_id,
        count(*) as line_count,
        sum(quantity) as quantity,
        sum(revenue) as order_total,
        min(product_id) as product_id,
        min(unit_price) as unit_price
    from {{ ref('silver_order_items') }}
    group by 1
),

line_warnings as (
    select
        lines.order_id,
        {{ joined('warnings.warning') }} as warnings
    from {{ ref('silver_order_items') }} as lines
    cross join unnest(lines._dq_warnings) as warnings (warning)
    group by 1
)

select
    orders.order_id,
    orders.customer_id,
    orders.order_date,
    orders.status,
    orders.currency,
    orders.order_discount,
    orders.refunded_amount,
    case when totals.line_count = 1 then totals.product_id end as product_id,
    case when totals.line_count = 1 then totals.unit_price end as unit_price,
    cast(coalesce(totals.quantity, 0) as bigint) as quantity,
    coalesce(totals.line_count, 0) as line_count,
    cast(coalesce(totals.order_total, 0) as decimal(18, 4)) as order_total,
    {{ lineage_columns('orders', warnings="nullif(concat_ws(',', orders._warnings, line_warnings.warnings), '')") }}
from orders
left join totals on orders.order_id = totals.order_id
left join line_warnings on orders.order_id = line_warnings.order_id
