with sales as (
    select *, n * 8 + line as line_key
    from placed({start} - 25, {end})
    inner join range(1, 5) as numbers (line) on line <= line_count(n)
),

items as (
    select *, day as file_day, false as is_return from sales
    union all
    select *, day + 1, false from sales where draw(line_key, 'repeated') < 0.005
    union all
    select *, day + 10 + below(15, line_key, 'return lag'), true
    from sales
    where draw(line_key, 'returned') < 0.025 and not is_cancelled(n)
)

select
    file_day,
    line_key as position,
    shop_of(n) as shop,
    order_key(n) || case when is_return then '-R' else '-' end || line as order_item_id,
    order_key(n) as order_id,
    product_key(product_sold(line_key, season)) as product_id,
    case
        when dirty(line_key, 'quantity in words') then 'one'
        else cast(case when is_return then -1 else quantity_of(line_key) end as varchar)
    end as quantity,
    price_text(product_sold(line_key, season), line_key) as unit_price,
    discount_of(line_key, on_sale) as discount_pct,
    time_of(case when is_return then file_day else day end, hour) as _ingest_timestamp,
    'web' as _source
from items
where file_day between {start} and {end}
