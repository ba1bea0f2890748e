models:
  - name: silver_orders_history
    description: >-
      One row per version of an order's header, by the source's times. It is a view, so filter it by `order_id` in a
      large shop.
    data_tests:
      - unique_combination:
          arguments:
            columns: [order_id, __START_AT]
      - intervals_never_overlap:
          arguments:
            key: [order_id]
      - open_intervals_equal:
          arguments:
            current: ref('silver_orders')
            columns: [order_id, customer_id, order_date, status, currency, order_discount, refunded_amount]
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
      - name: __START_AT
        description: '{{ doc("medallion_start_at") }}'
      - name: __END_AT
        description: '{{ doc("medallion_end_at") }}'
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

unit_tests:
  - name: equal_headers_are_one_interval
    description: >-
      The order is sent again unchanged, is paid, and is deleted. Order 9 is plain.
    model: silver_orders_history
    given:
      - input: ref('int_order_versions')
        format: sql
        rows: |
          select
              *,
              1 as order_id, 'A' as customer_id, date '2024-01-01' as order_date, 'USD' as currency, 0 as order_discount,
              0 as refunded_amount,
              timestamp '2024-01-01 00:00:00' as updated_at, timestamp '2024-01-01 00:00:00' as _ingest_timestamp, 'web' as _source,
              timestamp '2024-01-01 00:00:00' as _loaded_at, cast(null as varchar) as _warnings
          from (values
              (1, 'placed', false, timestamp '2024-01-01 00:00:00', timestamp '2024-01-02 00:00:00'),
              (2, 'placed', false, timestamp '2024-01-02 00:00:00', timestamp '2024-01-03 00:00:00'),
              (3, 'paid', false, timestamp '2024-01-03 00:00:00', timestamp '2024-01-04 00:00:00'),
              (4, null, true, timestamp '2024-01-04 00:00:00', null)
          ) as given (_sequence, status, _is_delete, _time, _ended_at)
      - input: ref('int_order_lines')
        format: csv
        rows: |
          order_id,status,quantity,_plain_since
          9,paid,2,2024-01-09
          1,paid,2,
    expect:
      format: csv
      rows: |
        order_id,status,__START_AT,__END_AT
        1,placed,2024-01-01,2024-01-03
        1,paid,2024-01-03,2024-01-04
        9,paid,2024-01-09,
