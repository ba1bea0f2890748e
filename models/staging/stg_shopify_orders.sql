{{ config(materialized='ephemeral') }}
{% set feed = feed_contract('orders', {
    'order_id': 'order_id',
    'customer_id': 'id',
    'status': 'text',
    'order_discount': 'number',
    'refunded_amount': 'number',
    'product_id': 'id',
    'quantity': 'whole',
    'unit_price': 'number',
    'line_total': 'number',
}) %}

-- The preset maps these to Shopify's headers, and adds the export's other columns.
{% if feed.accounting %}
    select * from ({{ typed_values(feed, feed.columns.values() | list) }}) as typed
    where {{ source_option('orders', 'preset') }} = 'shopify'
{% else %}
    select 1 as unused
{% endif %}
