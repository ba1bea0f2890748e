models:
  - name: int_ended_lines
    description: >-
      One row per accepted row of orders, order items and till sales that another row bears on: it is ended, conflicts,
      goes on with an earlier version, or takes its store from one. The others stand as they came.
    columns:
      - name: feed
        description: '{{ doc("medallion_feed") }}'
      - name: _document
        description: '{{ doc("medallion_document") }}'
      - name: order_id
        description: The line's order. NULL for a till's.
      - name: transaction_id
        description: The line's till sale. NULL for an order's.
      - name: _sequence
        description: '{{ doc("medallion_sequence") }}'
      - name: _ended_at
        description: '{{ doc("medallion_ended_at") }}'
      - name: store_id
        description: The store that a till line counts for, also where it names none.
      - name: _version_time
        description: The time of the version that the row belongs to, which further lines share.
      - name: _version_batch
        description: That version's `_batch`.
      - name: conflict
        description: The rule of `conflicts` that the row breaks, else NULL.
      - name: differences
        description: For `id_reused`, what differs from the version before.
      - name: _delivery
        description: For a conflict, the row's delivery.
      - name: earlier_delivery
        description: For a conflict, the delivery of the other row.

unit_tests:
  - name: a_later_row_ends_a_line
    description: >-
      Order 1 is sent again without B, and then gets a return, which ends nothing. In order 2, line 1 is changed and
      line 2 is deleted. Order 3 is deleted whole. In order 4 the last row for a product wins. Under `keep`, order 5 has
      A twice, and a later file has it again. Order 6 has returns on two days, and one is corrected.
    model: int_ended_lines
    given:
      - input: ref('int_contested_rows')
        format: sql
        rows: |
          select
              'orders' as feed, cast(order_id as varchar) as _document, order_id, line_id, product_id, quantity,
              cast(null as varchar) as transaction_id, cast(null as varchar) as store_id,
              cast(null as varchar) as named_store_id, false as has_stores, cast(quantity as varchar) as figures,
              case when order_id = 5 then 'keep' end as repeated_lines, date '2024-01-01' + interval '1' day * sale_day as sale_day,
              coalesce(quantity > 0, false) as is_sale, coalesce(quantity < 0, false) as is_return, quantity is null as _is_delete,
              cast(null as timestamp) as updated_at, false as _is_change, false as _is_update, true as _has_time,
              timestamp '2023-12-31 00:00:00' + interval '1' day * day as _time, 0 as _batch, file as _file, file as _delivery, _sequence
          from (values
              (1, 1, null, 'A', 1, 1, 1, 0), (2, 1, null, 'B', 1, 1, 1, 0), (3, 1, null, 'A', 3, 2, 2, 0), (4, 1, null, 'A', -1, 3, 3, 0),
              (5, 2, '1', 'A', 1, 1, 1, 0), (6, 2, '2', 'B', 1, 1, 1, 0), (7, 2, '3', 'C', 1, 1, 1, 0),
              (8, 2, '1', 'A', 2, 4, 2, 0), (9, 2, '2', null, null, 5, 2, 0),
              (10, 3, '1', 'A', 1, 1, 1, 0), (11, 3, null, null, null, 6, 2, 0),
              (12, 4, null, 'A', 1, 7, 1, 0), (13, 4, null, 'A', 2, 7, 1, 0),
              (14, 5, null, 'A', 1, 1, 1, 0), (15, 5, null, 'A', 1, 1, 1, 0), (16, 5, null, 'A', 1, 1, 2, 0), (17, 5, null, 'A', 1, 1, 2, 0),
              (18, 6, null, 'A', -1, 1, 1, 10), (19, 6, null, 'A', -1, 2, 2, 20), (20, 6, null, 'A', -2, 3, 3, 20)
          ) as given (_sequence, order_id, line_id, product_id, quantity, day, file, sale_day)
      - input: ref('int_sale_versions')
        format: sql
        rows: |
          select
              'orders' as feed, _sequence, cast(null as varchar) as conflict, '' as differences, 1 as earlier_delivery, 0 as version_batch,
              timestamp '2023-12-31 00:00:00' + interval '1' day * day as version_time,
              timestamp '2023-12-31 00:00:00' + interval '1' day * day as turn_time
          from (values (1, 1), (3, 2), (5, 1), (8, 4), (10, 1), (11, 6), (12, 7), (14, 1)) as given (_sequence, day)
    expect:
      format: csv
      rows: |
        _sequence,_ended_at
        1,2024-01-02
        2,2024-01-02
        5,2024-01-04
        6,2024-01-05
        10,2024-01-06
        12,2024-01-07
        14,2024-01-01
        15,2024-01-01
        19,2024-01-03
