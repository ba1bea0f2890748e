models:
  - name: int_shopify_products
    description: One row per variant with a SKU in Shopify's product export, with its product's title, vendor and type.
