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

unit_tests:
  - name: order_items_take_the_place_of_an_orders_own_lines
    description: >-
      Order 1 has an item from the 2nd to the 4th. Order 2 has none, and its line ends on the 3rd.
    model: int_line_versions
    given:
      - input: ref('int_item_versions')
        format: sql
        rows: |
          select
              1 as order_id, 'I' as order_item_id, 'item' as product_id, 1 as quantity, 5 as unit_price, 0 as discount_pct, 5 as line_total,
              1 as _sequence, timestamp '2024-01-02 00:00:00' as _time, timestamp '2024-01-04 00:00:00' as _ended_at,
              timestamp '2024-01-01 00:00:00' as updated_at, timestamp '2024-01-01 00:00:00' as _ingest_timestamp, 'web' as _source,
              timestamp '2024-01-01 00:00:00' as _loaded_at, cast(null as varchar) as _warnings
      - input: ref('int_weighed_order_rows')
        format: sql
        rows: |
          select
              order_id, cast(null as varchar) as line_id, 'own' as product_id, 1 as quantity, 5 as unit_price, 0 as discount_pct, 5 as line_total,
              order_id as _sequence, timestamp '2024-01-01 00:00:00' as _time, true as _is_line, false as _is_delete,
              timestamp '2024-01-01 00:00:00' as updated_at, timestamp '2024-01-01 00:00:00' as _ingest_timestamp, 'web' as _source,
              timestamp '2024-01-01 00:00:00' as _loaded_at, cast(null as varchar) as _warnings
          from (values (1), (2)) as given (order_id)
      - input: ref('int_ended_lines')
        format: csv
        rows: |
          feed,_sequence,_ended_at
          orders,2,2024-01-03
          order_items,1,2024-01-04
    expect:
      format: csv
      rows: |
        order_id,product_id,_started_at,_ended_at
        1,own,2024-01-01,2024-01-02
        1,item,2024-01-02,2024-01-04
        1,own,2024-01-04,
        2,own,2024-01-01,2024-01-03
