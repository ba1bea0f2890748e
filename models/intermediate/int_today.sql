-- Reports count back from the shop's latest order, so that they do not change with the clock.
with days as (
    select
        order_date,
        sum(row_count) as orders
    from {{ ref('int_daily_orders') }}
    where not is_future and order_date is not null
    group by 1
),

neighbours as (
    select
        order_date,
        lag(order_date) over by_date as previous_date,
        min(order_date) over by_date as first_date,
        sum(orders) over by_date - orders as orders_before,
        sum(orders) over (order by order_date desc) as orders_since
    from days
    window by_date as (order by order_date)
),

spaced as (
    select
        *,
        date_diff('day', previous_date, order_date) as gap,
        date_diff('day', first_date, previous_date) as span_before
    from neighbours
),

-- A few orders long after many, and ten times later than their pace would have it, probably have a mistyped date.
strays as (
    select min(order_date) as first_date
    from spaced
    where
        gap > 28 and gap * orders_before > 10 * span_before
        and orders_since <= 3 and orders_before >= 5 * orders_since
)

select max(days.order_date) as today
from days
cross join strays
where strays.first_date is null or days.order_date < strays.first_date
