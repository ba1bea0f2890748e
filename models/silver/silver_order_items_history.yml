models:
  - name: silver_order_items_history
    description: >-
      One row per version of an order line, by the source's times, while its order was live. It is a view, so filter it
      by `order_id` in a large shop.
    data_tests:
      - unique_combination:
          arguments:
            columns: [order_id, order_item_id, product_id, quantity, unit_price, discount_pct, line_total, occurrence, __START_AT]
      - intervals_never_overlap:
          arguments:
            key: [order_id, order_item_id, product_id, quantity, unit_price, discount_pct, line_total, occurrence]
      - open_intervals_equal:
          arguments:
            current: ref('silver_order_items')
            columns: [order_id, order_item_id, product_id, quantity, unit_price, discount_pct, line_total]
    columns:
      - name: order_id
        description: '{{ doc("medallion_order_id") }}'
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
      - name: occurrence
        description: >-
          Tells apart equal lines of one order, from 1. They are returns of different days, or allowed by `repeated_lines: keep`.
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
  - name: a_line_counts_while_its_order_is_live
    description: >-
      An item is older than its order, changes on the 3rd, and is closed while the order is deleted, from the 4th to the
      6th. A plain order's line has one interval.
    model: silver_order_items_history
    given:
      - input: ref('int_line_versions')
        format: sql
        rows: |
          select
              *,
              1 as order_id, 'I' as order_item_id, 'P' as product_id, 5 as unit_price, 0 as discount_pct,
              5 * quantity as line_total,
              timestamp '2024-01-01 00:00:00' as updated_at, timestamp '2024-01-01 00:00:00' as _ingest_timestamp, 'web' as _source,
              timestamp '2024-01-01 00:00:00' as _loaded_at, cast(null as varchar) as _warnings
          from (values
              (1, 1, timestamp '2024-01-01 00:00:00', timestamp '2024-01-03 00:00:00'),
              (2, 2, timestamp '2024-01-03 00:00:00', null)
          ) as given (_sequence, quantity, _started_at, _ended_at)
      - input: ref('int_order_versions')
        format: sql
        rows: |
          select 1 as order_id, 0 as _batch, * from (values
              (1, false, timestamp '2024-01-02 00:00:00', timestamp '2024-01-04 00:00:00'),
              (2, true, timestamp '2024-01-04 00:00:00', timestamp '2024-01-06 00:00:00'),
              (3, false, timestamp '2024-01-06 00:00:00', null)
          ) as given (_sequence, _is_delete, _time, _ended_at)
      - input: ref('int_order_lines')
        format: csv
        rows: |
          order_id,status,quantity,_plain_since
          9,paid,2,2024-01-09
          1,paid,2,
    expect:
      format: csv
      rows: |
        order_item_id,quantity,__START_AT,__END_AT
        I,1,2024-01-01,2024-01-03
        I,2,2024-01-03,2024-01-04
        I,2,2024-01-06,
        ,2,2024-01-09,
