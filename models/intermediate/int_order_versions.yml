models:
  - name: int_order_versions
    description: >-
      One row per version of the header of an order that is not plain, deletes included. Each column has its last value
      in that version that is not missing.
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
      - name: _batch
        description: '{{ doc("medallion_batch") }}'
      - name: _source_name
        description: '{{ doc("medallion_source_name") }}'
      - name: _sequence
        description: '{{ doc("medallion_sequence") }}'
        data_tests: [unique]
      - name: _ended_at
        description: '{{ doc("medallion_ended_at") }}'

unit_tests:
  - name: a_header_comes_from_each_version
    description: >-
      Order 1 spreads its header over two rows, and its next version is whole. A return leaves order 2 alone, as does
      the delete of a line. Order 3 is deleted. Order 4 has one row.
    model: int_order_versions
    overrides:
      macros: {order_header: [customer_id, status]}
    given:
      - input: ref('int_weighed_order_rows')
        format: sql
        rows: |
          select
              *,
              0 as _batch, 'default' as _source_name, order_id < 4 as _may_repeat,
              timestamp '2024-01-01 00:00:00' as updated_at, timestamp '2024-01-01 00:00:00' as _ingest_timestamp, 'web' as _source,
              timestamp '2024-01-01 00:00:00' as _loaded_at, cast(null as varchar) as _warnings
          from (values
              (1, 'A', 'placed', null, 1, timestamp '2024-01-01 00:00:00', 1, false),
              (1, null, 'paid', null, 1, timestamp '2024-01-01 00:00:00', 2, false),
              (1, 'A', null, null, 1, timestamp '2024-01-02 00:00:00', 3, false),
              (2, 'B', 'paid', '1', 1, timestamp '2024-01-01 00:00:00', 4, false),
              (2, 'B', 'returned', '2', -1, timestamp '2024-01-02 00:00:00', 5, false),
              (2, null, null, '1', null, timestamp '2024-01-03 00:00:00', 6, true),
              (3, 'C', 'paid', null, 1, timestamp '2024-01-01 00:00:00', 7, false),
              (3, null, null, null, null, timestamp '2024-01-02 00:00:00', 8, true),
              (4, 'D', 'paid', null, 1, timestamp '2024-01-01 00:00:00', 9, false)
          ) as given (order_id, customer_id, status, line_id, quantity, _time, _sequence, _is_delete)
      - input: ref('int_ended_lines')
        rows: []
    expect:
      format: csv
      rows: |
        order_id,customer_id,status,_is_delete,_time,_ended_at
        1,A,paid,false,2024-01-01,2024-01-02
        1,A,,false,2024-01-02,
        2,B,paid,false,2024-01-01,
        3,C,paid,false,2024-01-01,2024-01-02
        3,,,true,2024-01-02,
        4,D,paid,false,2024-01-01,
