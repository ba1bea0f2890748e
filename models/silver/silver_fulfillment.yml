models:
  - name: silver_fulfillment
    description: >-
      One row per shipment, from the latest valid version. Without a `shipment_id`, an order has one shipment.
    columns:
      - name: shipment_id
        description: '{{ doc("medallion_shipment_id") }}'
      - name: order_id
        description: '{{ doc("medallion_order_id") }}'
      - name: warehouse_id
        description: '{{ doc("medallion_warehouse_id") }}'
      - name: carrier
        description: '{{ doc("medallion_carrier") }}'
      - name: ship_date
        description: '{{ doc("medallion_ship_date") }}'
      - name: delivery_date
        description: '{{ doc("medallion_delivery_date") }}'
      - name: _key
        description: '{{ doc("medallion_key") }}'
        data_tests: [unique, not_null]
      - name: updated_at
        description: '{{ doc("medallion_updated_at") }}'
      - name: _ingest_timestamp
        description: '{{ doc("medallion_ingest_timestamp") }}'
      - name: _source
        description: '{{ doc("medallion_source") }}'
      - name: _dq_warnings
        description: '{{ doc("medallion_dq_warnings") }}'
      - name: _loaded_at
        description: '{{ doc("medallion_loaded_at") }}'
      - name: _sequence
        description: '{{ doc("medallion_sequence") }}'
