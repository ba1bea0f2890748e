models:
  - name: int_line_versions
    description: >-
      One row per version of an order line, from either feed, and span of time in which it counted. The lines in orders
      count only while order_items has none for the order.
    data_tests:
      - unique_combination:
          arguments:
            columns: [_feed, _sequence, _started_at]
    columns:
      - name: _feed
        description: '{{ doc("medallion_line_feed") }}'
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
      - name: _started_at
        description: >-
          The time from which the line counts: its own, or when its order's last row in order_items ended.
      - name: _ended_at
        description: The time at which the line stopped counting. NULL while it stands.

