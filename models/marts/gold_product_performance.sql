{{ config(unique_key='product_id') }}

with products as (
    select * from {{ ref('silver_products') }}
),

last_28_days as (
    select
        cast(today - interval '27' day as date) as first_date,
        today as last_date
    from {{ ref('int_today') }}
),

online as (
    select
        coalesce(product_id, 'unknown') as product_id,
        sum(quantity) as total_quantity,
        sum(revenue) as total_revenue,
        sum(quantity) filter (where not is_cancelled) as units_sold,
        sum(revenue) filter (where not is_cancelled) as net_revenue,
        -sum(quantity) filter (where is_return and not is_cancelled) as units_returned
    from {{ ref('int_product_sales') }}
    group by 1
),

recent_online as (
    select
        coalesce(lines.product_id, 'unknown') as product_id,
        sum(lines.quantity) as recent_units
    from {{ ref('silver_order_items') }} as lines
    inner join last_28_days as recent on lines.order_date between recent.first_date and recent.last_date
    where not {{ is_cancelled('lines.status') }}
    group by 1
),

stores as (
    select
        coalesce(lines.product_id, 'unknown') as product_id,
        sum(lines.quantity) as units_sold,
        sum(lines.quantity) filter (
            where cast(lines.sold_at as date) between recent.first_date and recent.last_date
        ) as recent_units
    from {{ ref('silver_pos_transactions') }} as lines
    cross join last_28_days as recent
    where not {{ is_cancelled('lines.status') }}
    group by 1
),

stock as (
    select
        product_id,
        sum(quantity_on_hand) as current_stock
    from {{ ref('silver_inventory') }}
    group by 1
),

listed as (
    select product_id from products
    union distinct
    select product_id from online
    union distinct
    select product_id from stores
),

demand as (
    select
        listed.product_id,
        coalesce(stores.units_sold, 0) as store_units_sold,
        coalesce(recent_online.recent_units, 0) + coalesce(stores.recent_units, 0) as recent_units
    from listed
    left join recent_online on listed.product_id = recent_online.product_id
    left join stores on listed.product_id = stores.product_id
)

select
    demand.product_id,
    products.product_name,
    coalesce(products.category, 'unknown') as category,
    products.brand,
    products.list_price,
    products.launch_date,
    cast(coalesce(online.total_quantity, 0) as bigint) as total_quantity,
    coalesce(online.total_revenue, 0) as total_revenue,
    cast(coalesce(online.units_sold, 0) as bigint) as units_sold,
    coalesce(online.net_revenue, 0) as net_revenue,
    cast(coalesce(online.units_returned, 0) as bigint) as units_returned,
    demand.store_units_sold,
    stock.current_stock,
    {{ ratio('demand.recent_units', 28) }} as units_per_day,
    {{ prorate('stock.current_stock', 28, 'greatest(demand.recent_units, 0)') }} as days_of_supply,
    case
        when stock.current_stock is not null
            then demand.recent_units > 0 and stock.current_stock * 28 < demand.recent_units * 14
    end as stock_risk
from demand
left join products on demand.product_id = products.product_id
left join online on demand.product_id = online.product_id
left join stock on demand.product_id = stock.product_id
