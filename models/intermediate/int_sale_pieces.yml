models:
  - name: int_sale_pieces
    description: >-
      One row per time, file, customer and day of a contested order, item or till sale, with how it differs from the
      piece before, and whether that makes it another sale under the same id.

unit_tests:
  - name: two_differences_are_another_sale_and_one_is_a_correction
    description: >-
      Order 1 gets another customer, order 2 another customer and day, and order 3 another day and product. Order 4 gets
      another customer, and comes in two files each time.
    model: int_sale_pieces
    given:
      - input: ref('int_contested_rows')
        format: sql
        rows: |
          select
              'orders' as feed, document as _document, cast(null as varchar) as store_id,
              timestamp '2024-01-01 00:00:00' + interval '1' hour * hour as _time, 0 as _batch, place as _file, party,
              cast(day as date) as sale_day, false as _is_delete, place as _sequence, place as _delivery,
              cast(day as timestamp) as sold_at, 'paid' as status, 'GBP' as currency, 'default' as _source_name,
              cast(null as varchar) as repeated_lines, false as has_whole_orders, true as _has_time, false as _is_change, false as _is_update,
              cast(null as varchar) as line_id, product_id, product_id as figures, true as is_sale, false as is_return
          from (values
              ('1', 1, 0, 'C1', '2024-01-01', 'A'), ('1', 2, 1, 'C2', '2024-01-01', 'A'),
              ('2', 3, 0, 'C1', '2024-01-01', 'A'), ('2', 4, 1, 'C2', '2024-01-02', 'A'),
              ('3', 5, 0, 'C1', '2024-01-01', 'A'), ('3', 6, 1, 'C1', '2024-01-02', 'B'),
              ('4', 7, 0, 'C1', '2024-01-01', 'A'), ('4', 8, 0, 'C1', '2024-01-01', 'B'),
              ('4', 9, 1, 'C2', '2024-01-01', 'A'), ('4', 10, 1, 'C2', '2024-01-01', 'B')
          ) as given (document, place, hour, party, day, product_id)
    expect:
      format: csv
      rows: |
        _sequence,reuses_id
        1,false
        2,false
        3,false
        4,true
        5,false
        6,true
        7,false
        8,false
        9,false
        10,false
