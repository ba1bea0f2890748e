with versions as (
    select *, day as file_day from placed({start}, {end})
    union all by name
    select * from later_versions where file_day between {start} and {end}
),

lines as (
    select
        *,
        n * 8 + line as line_key,
        product_sold(line_key, season) as p,
        case when changed_on is null then time_of(day, hour) else time_of(changed_on, 23) end as version_time,
        case
            when changed_on is null and (day >= {days} or is_changed(n)) then 'placed'
            when is_cancelled(n) then 'cancelled'
            when changed_on >= {days} then one_of(
                ['shipped', 'shipped', 'shipped', 'delivered', 'delivered', 'delivered', 'delivered', 'cancelled'],
                hash(n, changed_on),
                'status'
            )
            else 'completed'
        end as order_status
    from versions
    inner join range(1, case when {multi_line} and not {all_feeds} then 5 else 2 end) as numbers (line)
        on line <= line_count(n)
)

select
    file_day,
    ((n * 8 + line) * 2 + cast(changed_on is not null as integer)) as position,
    shop_of(n) as shop,
    order_key(n) as order_id,
    line as line_id,
    case when not dirty(n, 'no customer') then customer_key(buyer(n, day)) end as customer_id,
    product_key(p) as product_id,
    quantity_of(line_key)
    + case when changed_on >= {days} and draw(hash(n, changed_on), 'one more') < 0.1 then 1 else 0 end as quantity,
    price_text(p, line_key) as unit_price,
    discount_of(line_key, on_sale) as discount_pct,
    date_of(day) as order_date,
    case when dirty(n, 'capitals') then upper(order_status) else order_status end as status,
    version_time as updated_at,
    case when {messy} then time_of(file_day, 23.5) else version_time end as _ingest_timestamp,
    one_of(['web', 'web', 'app'], n, 'channel') as _source
from lines
