models:
  - name: int_item_versions
    description: One row per version of a line in the order_items feed, with the time at which it ended.
    columns:
      - name: order_item_id
        description: '{{ doc("medallion_order_item_id") }}'
      - name: order_id
        description: '{{ doc("medallion_order_id") }}'
      - name: product_id
        description: '{{ doc("medallion_product_id") }}'
      - name: quantity
        description: '{{ doc("medallion_quantity") }}'
      - name: unit_price
        description: '{{ doc("medallion_unit_price") }}'
      - name: discount_pct
        description: '{{ doc("medallion_discount_pct") }}'
      - name: line_total
        description: '{{ doc("medallion_line_total") }}'
      - name: updated_at
        description: '{{ doc("medallion_updated_at") }}'
      - name: _ingest_timestamp
        description: '{{ doc("medallion_ingest_timestamp") }}'
      - name: _source
        description: '{{ doc("medallion_source") }}'
      - name: _warnings
        description: '{{ doc("medallion_warnings") }}'
      - name: _loaded_at
        description: '{{ doc("medallion_loaded_at") }}'
      - name: _sequence
        description: '{{ doc("medallion_sequence") }}'
      - name: _time
        description: '{{ doc("medallion_time") }}'
      - name: _ended_at
        description: '{{ doc("medallion_ended_at") }}'
