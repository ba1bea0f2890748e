models:
  - name: silver_inventory
    description: One row per product and warehouse, with the latest stock level.
    data_tests:
      - unique_combination:
          arguments:
            columns: [product_id, warehouse_id]
    columns:
      - name: product_id
        description: '{{ doc("medallion_product_id") }}'
      - name: warehouse_id
        description: '{{ doc("medallion_warehouse_id") }}'
      - name: quantity_on_hand
        description: '{{ doc("medallion_quantity_on_hand") }}'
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
