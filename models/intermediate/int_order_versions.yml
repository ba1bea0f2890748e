models:
  - name: int_order_versions
    description: >-
      One row per version of an order's header, deletes included. Each column has its last value in that version that is
      not missing.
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
      - name: _is_delete
        description: '{{ doc("medallion_is_delete") }}'
      - name: _time
        description: '{{ doc("medallion_time") }}'
      - name: _sequence
        description: '{{ doc("medallion_sequence") }}'
        data_tests: [unique]
      - name: _ended_at
        description: '{{ doc("medallion_ended_at") }}'

