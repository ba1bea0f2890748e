{{ config(materialized='ephemeral') }}
{% set feed = feed_contract('products', {
    'product_id': {'type': 'id', 'synonyms': ['sku']},
    'product_name': 'text',
    'brand': 'text',
    'category': 'text',
}) %}

{{ preset_rows(feed) }}
