{{ config(unique_key=['ship_date', 'warehouse_id', 'carrier']) }}
{{ refresh_by('ship_date', inputs=['silver_fulfillment'], lookups={'silver_orders': ['order_date']}) }}

with shipments as (
    select * from {{ ref('silver_fulfillment') }}
),

orders as (
    select * from {{ ref('silver_orders') }}
),

delivered as (
    select
        shipments.ship_date,
        shipments.warehouse_id,
        shipments.carrier,
        date_diff('day', orders.order_date, shipments.ship_date) as days_to_ship,
        date_diff('day', shipments.ship_date, shipments.delivery_date) as transit_days,
        date_diff('day', orders.order_date, shipments.delivery_date) as total_days
    from shipments
    left join orders on shipments.order_id = orders.order_id
    where shipments.delivery_date is not null
)

select
    ship_date,
    warehouse_id,
    carrier,
    count(*) as shipments,
    {{ ratio('sum(days_to_ship)', 'count(days_to_ship)') }} as avg_days_to_ship,
    {{ ratio('sum(transit_days)', 'count(transit_days)') }} as avg_transit_days,
    {{ ratio('sum(total_days)', 'count(total_days)') }} as avg_total_days,
    count(*) filter (where total_days > 7) as sla_breaches
from delivered
group by 1, 2, 3
