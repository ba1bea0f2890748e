models:
  - name: stg_shopify_orders
    description: >-
      The rows of a Shopify export with their columns typed, before any accounting. Only `preset: shopify` uses it.
