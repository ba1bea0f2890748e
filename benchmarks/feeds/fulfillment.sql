-- A shipment is reported when it leaves and again when it arrives. Sales slow the warehouses down.
with shipments as (
    select
        n,
        one_of([1, 1, 1, 2, 2, 3], n, 'warehouse') as warehouse,
        one_of([1, 1, 1, 2, 2, 3, 3, 4], n, 'carrier') as carrier_number,
        day + below(1 + warehouse + case when on_sale then 3 else 0 end, n, 'picking') as shipped,
        shipped + [2, 1, 3, 2][carrier_number] + below([3, 3, 5, 4][carrier_number], n, 'transit') as delivered
    from placed({start} - 14, {end})
    where not is_cancelled(n)
),

reports as (
    select *, unnest([shipped, delivered]) as file_day from shipments
)

select
    file_day,
    n as position,
    shop_of(n) as shop,
    'H' || order_number(n) as shipment_id,
    order_key(n) as order_id,
    'W' || warehouse as warehouse_id,
    ['UPS', 'FedEx', 'USPS', 'DHL'][carrier_number] as carrier,
    date_of(shipped) as ship_date,
    case when file_day = delivered then date_of(delivered) end as delivery_date,
    time_of(file_day, 20) as _ingest_timestamp,
    'wms' as _source
from reports
where file_day between {start} and {end}
