models:
  - name: stg_orders
    description: >-
      One row per bronze row of orders that is not withdrawn, typed and checked: a version of an order, or a line with
      its order's columns. Invalid and superseded rows are here too.
    columns:
      - name: order_id
        description: '{{ doc("medallion_order_id") }}'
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
      - name: line_id
        description: '{{ doc("medallion_line_id") }}'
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
      - name: _price_text
        description: The price, or else the total, as it is written.
      - name: _is_line
        description: '{{ doc("medallion_is_line") }}'
      - name: updated_at
        description: '{{ doc("medallion_updated_at") }}'
      - name: _ingest_timestamp
        description: '{{ doc("medallion_ingest_timestamp") }}'
      - name: _source
        description: '{{ doc("medallion_source") }}'
      - name: _loaded_at
        description: '{{ doc("medallion_loaded_at") }}'
      - name: _delivery
        description: '{{ doc("medallion_delivery") }}'
      - name: _row_number
        description: '{{ doc("medallion_row_number") }}'
      - name: _sequence
        description: '{{ doc("medallion_sequence") }}'
        data_tests: [unique]
      - name: _time
        description: '{{ doc("medallion_time") }}'
      - name: _file
        description: '{{ doc("medallion_file") }}'
      - name: _batch
        description: '{{ doc("medallion_batch") }}'
      - name: _source_name
        description: '{{ doc("medallion_source_name") }}'
      - name: _yields
        description: '{{ doc("medallion_yields") }}'
      - name: _is_change
        description: '{{ doc("medallion_is_change") }}'
      - name: _is_update
        description: '{{ doc("medallion_is_update") }}'
      - name: _is_delete
        description: '{{ doc("medallion_is_delete") }}'
      - name: _is_preimage
        description: '{{ doc("medallion_is_preimage") }}'
      - name: _warnings
        description: '{{ doc("medallion_warnings") }}'
      - name: _reasons
        description: '{{ doc("medallion_reasons") }}'
      - name: _is_accepted
        description: '{{ doc("medallion_is_accepted") }}'
      - name: _has_time
        description: '{{ doc("medallion_has_time") }}'
      - name: _file_rows
        description: '{{ doc("medallion_file_rows") }}'
      - name: _may_repeat
        description: '{{ doc("medallion_may_repeat") }}'
      - name: _document
        description: '{{ doc("medallion_document") }}'
