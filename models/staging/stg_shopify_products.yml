models:
  - name: stg_shopify_products
    description: The rows of Shopify's product export, typed, under `preset` `shopify`.
