-- What all feeds share. Orders (n), customers (c), products (p) and days are numbered from 0.
-- Each feed's query gives its columns, the day of the row's file (file_day) and its place there (position).
-- The feeds that name an order also give its shop.
-- Names in braces are filled in by generate.py.

-- A number in [0, 1) that depends only on the seed, the key and what it is drawn for.
create macro draw(key, purpose) as
    cast(hash(xor(hash(key), hash(purpose, {seed}))) >> 11 as double) / 9007199254740992;
create macro below(bound, key, purpose) as cast(floor(draw(key, purpose) * bound) as bigint);
create macro one_of(choices, key, purpose) as choices[1 + below(len(choices), key, purpose)];
create macro dirty(key, purpose) as {messy} and draw(key, purpose) < 0.002;

create macro date_of(day) as date '{first_day}' + cast(day as integer);
create macro time_of(day, hours) as date_of(day) + to_seconds(cast(floor(hours * 3600) as bigint));
create macro summer(day) as 0.5 - 0.5 * cos(2 * pi() * (dayofyear(date_of(day)) - 15) / 365);

-- Of two shops the outlet takes every third order, and each numbers its own from the same start.
create macro shop_of(n) as case when not {two_shops} then '' when n % 3 = 2 then 'outlet' else 'main' end;
create macro order_number(n) as 100001 + case shop_of(n) when 'outlet' then n // 3 when 'main' then n - n // 3 else n end;
create macro order_key(n) as
    case when {text_ids} then 'ord_' || lower(hex(hash(n + 1))) else cast(order_number(n) as varchar) end;
create macro customer_key(c) as 'C' || (1000001 + c);
create macro product_key(p) as 'P' || (10001 + p);

-- A tenth of the customers are there on the first day, and the rest sign up evenly.
create macro customers_by(day) as
    least({customers}, {customers} // 10 + ({customers} - {customers} // 10) * (cast(day as bigint) + 1) // {days});

-- Newcomers buy soon after they sign up, and the oldest customers are the most loyal.
create macro buyer(n, day) as cast(floor(customers_by(day) * case
    when draw(n, 'newcomer') < 0.4 then 0.999999 * (1 - pow(draw(n, 'buyer'), 4))
    else pow(draw(n, 'buyer'), 1.4)
end) as bigint);

-- A product's category is p % 6, and the lower its number the better it sells. Sandals and trail shoes sell in summer.
create macro product_sold(key, season) as
    6 * cast(floor(pow(draw(key, 'product'), 2) * ({products} // 6)) as bigint) + case
        when draw(key, 'season') < season then one_of([0, 0, 0, 1, 1, 3, 3, 4, 5, 5, 5], key, 'category')
        else one_of([0, 0, 0, 1, 2, 2, 3, 3, 3, 4, 4], key, 'category')
    end;
create macro price_of(p) as
    cast([90, 100, 95, 45, 60, 25][1 + p % 6] + 5 * below(12, p, 'price') as decimal(9, 2)) - 0.01;
create macro price_text(p, key) as
    case when dirty(key, 'currency sign') then '$' || price_of(p) else cast(price_of(p) as varchar) end;
create macro quantity_of(key) as one_of([1, 1, 1, 1, 1, 1, 1, 2, 2, 3], key, 'quantity');
create macro discount_of(key, on_sale) as case
    when draw(key, 'discounted') < case when on_sale then 0.7 else 0.15 end
        then one_of([10, 10, 15, 20, 25, 30], key, 'discount')
    else 0
end;
create macro line_count(n) as case when {multi_line} then one_of([1, 1, 1, 1, 1, 2, 2, 3, 3, 4], n, 'lines') else 1 end;
create macro is_cancelled(n) as draw(n, 'cancelled') < 0.04;
create macro is_changed(n) as draw(n, 'changed') < {changed_share};

-- Orders a day: growth, weekends, a summer swell, a July sale and the weeks before Christmas.
create table calendar as
with days as (
    select
        day,
        strftime(date_of(day), '%m-%d') as month_day,
        month_day between '11-24' and '12-01' or month_day between '07-10' and '07-16' as on_sale,
        summer(day) as season,
        cast(
            1000 * (1 + 0.5 * day / {days}) * (0.85 + 0.3 * season) * (0.92 + 0.16 * draw(day, 'weather'))
            * case when isodow(date_of(day)) >= 6 then 1.2 else 1 end
            * case when on_sale then 1.9 when month_day between '12-02' and '12-21' then 1.45 else 1 end
            as bigint
        ) as weight
    from range({all_days}) as numbers (day)
),

running as (
    select *, cast(case
        when day < {days} then {orders} * sum(weight) over (order by day) // sum(weight) filter (day < {days}) over ()
        else {orders} + {daily_orders} * (day + 1 - {days})
    end as bigint) as next_n
    from days
)

select day, on_sale, season, lag(next_n, 1, 0) over (order by day) as first_n, next_n, next_n - first_n as orders
from running;

create macro placed(first, last) as table
    select *, 6 + 16 * (n - first_n) / orders as hour
    from (select *, unnest(range(first_n, next_n)) as n from calendar where day between first and last);

-- `wanted` different numbers, spread over the `width` numbers below `top`.
create macro spread(i, wanted, top, width, day) as
    top - 1 - i * greatest(1, width // wanted) - below(greatest(1, width // wanted), hash(i, day), 'spread');

-- Every row of an order but its first: repeats (changed_on is NULL) and changes.
create table later_versions as
with history as (
    select n, day + 1 + below(3, n, 'repeat lag') as file_day, null as changed_on
    from placed(0, {days} - 1)
    where draw(n, 'repeated') < 0.005
    union all
    select
        n,
        day + 2 + below(6, n, 'change lag') + case when {messy} and draw(n, 'late') < 0.05 then 4 else 0 end,
        day + 2 + below(6, n, 'change lag')
    from placed(0, {days} - 1)
    where is_changed(n)
),

loads as (
    -- Recent orders are those of the last week, or enough of the latest to choose from.
    select day, first_n, least(first_n, greatest(first_n - week_ago, 2 * {daily_changes})) as recent
    from (select *, lag(first_n, 7, 0) over (order by day) as week_ago from calendar)
    where day >= {days}
),

daily as (
    select spread(i, {daily_changes}, first_n, recent, day) as n, day
    from loads, range({daily_changes}) as numbers (i)
    union
    select spread(i, {daily_old_changes}, {orders} // 2, {orders} // 2, day), day
    from loads, range({daily_old_changes}) as numbers (i)
),

versions as (
    select * from history where file_day < {days}
    union all
    select n, day, day from daily where n >= 0
)

select calendar.*, n, 6 + 16 * (n - first_n) / orders as hour, file_day, changed_on
from versions
asof join (select * from calendar where orders > 0) as calendar on versions.n >= calendar.first_n;
