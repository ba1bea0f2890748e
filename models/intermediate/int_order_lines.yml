models:
  - name: int_order_lines
    description: >-
      One row per line of a live order, with what it is worth and its order's columns. An order without lines has one
      row. `silver_orders` and `silver_order_items` are views of it.
    columns:
      - name: order_id
        description: '{{ doc("medallion_order_id") }}'
      - name: line_number
        description: The line's place in its order, from 1, by time and then arrival.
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
      - name: order_item_id
        description: '{{ doc("medallion_order_item_id") }}'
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
      - name: source_name
        description: '{{ doc("medallion_source_name") }}'
      - name: gross_amount
        description: '{{ doc("medallion_gross_amount") }}'
      - name: discount_amount
        description: '{{ doc("medallion_discount_amount") }}'
      - name: refund_amount
        description: '{{ doc("medallion_refund_amount") }}'
      - name: line_count
        description: '{{ doc("medallion_line_count") }}'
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
      - name: order_quantity
        description: The order's units, net of returns.
      - name: order_total
        description: The order's value after its discount and refund.
      - name: _is_item
        description: Whether the line came from order_items.
      - name: _plain_since
        description: The time of a plain order's one row. NULL for any other order.
      - name: _order_updated_at
        description: &of_header The header's own value of this column. NULL for a plain order, whose line is its header.
      - name: _order_ingest_timestamp
        description: *of_header
      - name: _order_source
        description: *of_header
      - name: _order_loaded_at
        description: *of_header
      - name: _order_sequence
        description: *of_header
      - name: _order_warnings
        description: The warnings of the header and all its lines. NULL for a plain order.

unit_tests:
  - name: lines_are_valued_and_share_their_orders_amounts
    description: >-
      Order 1 is worth 234.00 - 34.80. Order 2 is not rounded to cents. Order 3 trusts line_total. Order 4 splits 10 in
      three to the last decimal. Order 5 is worth 30 after its return, so a discount of 20 leaves 10 to refund. Order 6
      is deleted, order 7 has no lines, and order 9 is plain.
    model: int_order_lines
    overrides:
      macros: {order_header: [order_discount, refunded_amount]}
    given:
      - input: ref('int_order_versions')
        format: sql
        rows: |
          select
              *,
              'A' as customer_id, date '2024-01-01' as order_date, 'paid' as status, 'USD' as currency, 'default' as _source_name, 1 as _sequence,
              timestamp '2024-01-01 00:00:00' as _time,
              timestamp '2024-01-01 00:00:00' as updated_at, timestamp '2024-01-01 00:00:00' as _ingest_timestamp, 'web' as _source,
              timestamp '2024-01-01 00:00:00' as _loaded_at, cast(null as varchar) as _warnings
          from (values
              (1, 99, null, false, timestamp '2024-01-01 00:00:00'),
              (1, null, null, false, null),
              (2, null, null, false, null),
              (3, null, null, false, null),
              (4, 10, null, false, null),
              (5, 20, 100, false, null),
              (6, null, null, true, null),
              (7, 5, null, false, null)
          ) as given (order_id, order_discount, refunded_amount, _is_delete, _ended_at)
      - input: ref('int_line_versions')
        format: sql
        rows: |
          select
              *,
              'orders' as _feed, cast(null as varchar) as order_item_id, 'P' as product_id,
              timestamp '2024-01-01 00:00:00' as _time,
              timestamp '2024-01-01 00:00:00' as updated_at, timestamp '2024-01-01 00:00:00' as _ingest_timestamp, 'web' as _source,
              timestamp '2024-01-01 00:00:00' as _loaded_at, cast(null as varchar) as _warnings
          from (values
              (1, 1, 9, 999, null, null, timestamp '2024-01-01 00:00:00'),
              (2, 1, 1, 150, 20, null, null),
              (3, 1, 2, 12, 20, null, null),
              (4, 1, 1, 60, null, null, null),
              (5, 2, 1, 19.99, 15, null, null),
              (6, 3, 2, 10, 50, 18, null),
              (7, 3, 2, null, null, 7, null),
              (8, 4, 1, 10, 0, null, null),
              (9, 4, 1, 10, 0, null, null),
              (10, 4, 1, 10, 0, null, null),
              (11, 5, 3, 10, null, null, null),
              (12, 5, 1, 10, null, null, null),
              (13, 5, -1, 10, null, null, null),
              (14, 6, 1, 10, null, null, null)
          ) as given (_sequence, order_id, quantity, unit_price, discount_pct, line_total, _ended_at)
      - input: ref('int_plain_orders')
        format: sql
        rows: |
          select
              9 as order_id, 'A' as customer_id, date '2024-01-01' as order_date, 'paid' as status, 'USD' as currency, 'default' as _source_name,
              3 as order_discount, 30 as refunded_amount, cast(null as varchar) as order_item_id, 'P' as product_id,
              2 as quantity, 10 as unit_price, 0 as discount_pct, cast(null as integer) as line_total,
              99 as _sequence, timestamp '2024-01-09 00:00:00' as _time,
              timestamp '2024-01-01 00:00:00' as updated_at, timestamp '2024-01-01 00:00:00' as _ingest_timestamp, 'web' as _source,
              timestamp '2024-01-01 00:00:00' as _loaded_at, cast(null as varchar) as _warnings
    expect:
      format: csv
      rows: |
        order_id,line_number,line_count,gross_amount,discount_amount,refund_amount,order_total
        1,1,3,150,30,0,199.2
        1,2,3,24,4.8,0,199.2
        1,3,3,60,0,0,199.2
        2,1,1,19.99,2.9985,0,16.9915
        3,1,2,20,2,0,25
        3,2,2,7,0,0,25
        4,1,3,10,3.3333,0,20
        4,2,3,10,3.3334,0,20
        4,3,3,10,3.3333,0,20
        5,1,3,30,15,7.5,0
        5,2,3,10,5,2.5,0
        5,3,3,-10,0,0,0
        7,1,0,0,0,0,0
        9,1,1,20,3,17,0
