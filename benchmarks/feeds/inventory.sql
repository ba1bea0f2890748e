-- Each product is counted on the first day and then every four weeks. About one in eight is kept short.
-- A dump has the latest count of every product but the few that have left the range.
with counts as (
    select
        *,
        -- The product's share of product_sold(), times the units that both channels sell on a usual day.
        (sqrt((p // 6 + 1) / ({products} // 6)) - sqrt((p // 6) / ({products} // 6))) / 6
        * 2.3 * {lines} / {days} as units_per_day,
        case when draw(p, 'short') < 0.125 then 2 + below(7, p, 'cover') else 35 + below(70, p, 'cover') end as cover,
        greatest(0, day - (day + p) % 28) as counted_on,
        draw(p, 'dropped') < 0.1 and day > {days} - {stock_dumps} + below({stock_dumps}, p, 'last night') as has_left
    from calendar, range({products}) as products (p), range(1, 4) as warehouses (warehouse)
    where day between {start} and {end}
)

select
    day as file_day,
    p * 4 + warehouse as position,
    product_key(p) as product_id,
    'W' || warehouse as warehouse_id,
    cast(units_per_day * cover / 3 * (0.6 + 0.8 * draw(hash(p, warehouse, counted_on), 'stock')) as bigint)
        as quantity_on_hand,
    time_of(day, 4) as _ingest_timestamp,
    'wms' as _source
from counts
where case when {stock_dumps} = 0 then day = counted_on else day >= {days} - {stock_dumps} and not has_left end
