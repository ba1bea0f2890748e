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

{{ preset_rows(feed) }}
