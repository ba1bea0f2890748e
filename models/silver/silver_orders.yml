models:
  - name: silver_orders
    description: >-
      One row per live order: its latest header, and the totals of its lines. `_dq_warnings` includes those of the
      lines.
    columns:
      - name: order_id
        description: '{{ doc("medallion_order_id") }}'
        data_tests: [unique, not_null]
      - name: customer_id
        description: '{{ doc("medallion_order_customer_id") }}'
      - name: order_date
        description: '{{ doc("medallion_order_date") }}'
      - name: status
        description: '{{ doc("medallion_status") }}'
      - name: currency
        description: '{{ doc("medallion_currency") }}'
      - name: order_discount
        description: '{{ doc("medallion_order_discount") }}'
      - name: refunded_amount
        description: '{{ doc("medallion_refunded_amount") }}'
      - name: product_id
        description: The product, where the order has one line. Else NULL.
      - name: unit_price
        description: The unit price, where the order has one line. Else NULL.
      - name: quantity
        description: The sum of the lines' units, net of returns.
      - name: line_count
        description: '{{ doc("medallion_line_count") }}'
      - name: order_total
        description: The sum of the lines' revenue. Zero for an order without lines.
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

