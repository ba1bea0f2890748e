seeds:
  - name: bronze_orders
    description: The sample's orders, or order lines with their order's columns, as text.
    # The same test as uses_sample(), which YAML cannot call. It only saves time: see generate_alias_name.
    config:
      enabled: &only_in_the_sample >-
        {{ (not env_var('MEDALLION_LANDING', '')
        and not (var('feeds', none) or {}).values() | select | selectattr('table') | list) | as_bool }}
      # Trino gets a seed's rows from dbt, which would guess the type of any column that is not listed.
      column_types: {
        order_id: varchar, customer_id: varchar, product_id: varchar, quantity: varchar, unit_price: varchar,
        order_date: varchar, status: varchar, _ingest_timestamp: varchar, _source: varchar
      }
  - name: bronze_order_items
    description: The sample's order lines, as text.
    config:
      enabled: *only_in_the_sample
      column_types: {
        order_item_id: varchar, order_id: varchar, product_id: varchar, quantity: varchar, unit_price: varchar,
        discount_pct: varchar, _ingest_timestamp: varchar, _source: varchar
      }
  - name: bronze_customers
    description: The sample's customer records, as text.
    config:
      enabled: *only_in_the_sample
      column_types: {
        customer_id: varchar, first_name: varchar, last_name: varchar, email: varchar, city: varchar, region: varchar,
        signup_date: varchar, tier: varchar, _ingest_timestamp: varchar, _source: varchar
      }
  - name: bronze_products
    description: The sample's product records, as text.
    config:
      enabled: *only_in_the_sample
      column_types: {
        product_id: varchar, product_name: varchar, category: varchar, brand: varchar, list_price: varchar,
        launch_date: varchar, _ingest_timestamp: varchar, _source: varchar
      }
  - name: bronze_pos_transactions
    description: The sample's till lines, as text.
    config:
      enabled: *only_in_the_sample
      column_types: {
        transaction_id: varchar, line_id: varchar, product_id: varchar, store_id: varchar, quantity: varchar,
        unit_price: varchar, sold_at: varchar, _ingest_timestamp: varchar, _source: varchar
      }
  - name: bronze_inventory
    description: The sample's stock levels, as text.
    config:
      enabled: *only_in_the_sample
      column_types: {
        product_id: varchar, warehouse_id: varchar, quantity_on_hand: varchar, _ingest_timestamp: varchar,
        _source: varchar
      }
  - name: bronze_clickstream
    description: The sample's site events, as text.
    config:
      enabled: *only_in_the_sample
      column_types: {
        event_id: varchar, session_id: varchar, product_id: varchar, event_type: varchar, event_timestamp: varchar,
        _ingest_timestamp: varchar, _source: varchar
      }
  - name: bronze_fulfillment
    description: The sample's shipments, as text.
    config:
      enabled: *only_in_the_sample
      column_types: {
        shipment_id: varchar, order_id: varchar, warehouse_id: varchar, carrier: varchar, ship_date: varchar,
        delivery_date: varchar, _ingest_timestamp: varchar, _source: varchar
      }
