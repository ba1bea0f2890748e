{% set is_used = 'shopify' in feed_sources('products') | map(attribute='preset') %}
{{ config(materialized='refreshed_table' if is_used else 'ephemeral') }}
{{ refresh_by_delivery(inputs=['bronze_products']) }}

-- A product's title, vendor and type stand on the first row of its handle alone.
with export as (
    select
        _delivery,
        _sequence,
        product_id,
        product_id__missing as lacks_sku,
        coalesce(product_name, max(product_name) over same_handle) as product_name,
        coalesce(brand, max(brand) over same_handle) as brand,
        coalesce(category, max(category) over same_handle) as category
    from {{ ref('stg_shopify_products') }}
    window same_handle as (partition by _delivery, coalesce(handle, cast(_sequence as varchar)))
)

select
    _delivery,
    _sequence,
    -- Shopify puts an apostrophe before a SKU of digits, so that a spreadsheet keeps its zeros.
    ltrim(product_id, chr(39)) as product_id,
    product_name,
    brand,
    category
from export
-- The other rows are further images, or variants that no order can name.
where not lacks_sku
