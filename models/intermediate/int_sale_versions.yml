models:
  - name: int_sale_versions
    description: >-
      One row per version of a contested order, item or till sale and file, with its conflict with the version before,
      if any, and the time of the version that it goes on with.

unit_tests:
  - name: two_differences_are_another_sale_and_one_is_a_correction
    description: >-
      Order 1 gets another customer, and order 2 another customer and day. Order 3 gets another product with no time,
      and order 4 a second later. Order 5 is sent again as it was, and order 6 goes on under `keep`.
    model: int_sale_versions
    given:
      - input: ref('int_contested_rows')
        format: sql
        rows: |
          select
              'orders' as feed, document as _document, cast(null as varchar) as store_id,
              timestamp '2024-01-01 00:00:00' + interval '1' second * second as _time, 0 as _batch, place as _file, party,
              cast(day as date) as sale_day, false as _is_delete, place as _sequence, place as _delivery,
              cast(day as timestamp) as sold_at, 'paid' as status, 'GBP' as currency, 'default' as _source_name,
              repeated_lines, false as has_whole_orders, has_time as _has_time, false as _is_change, false as _is_update,
              cast(null as varchar) as line_id, product_id, product_id as figures, true as is_sale, false as is_return
          from (values
              ('1', 1, 0, 'C1', '2024-01-01', 'A', true, null), ('1', 2, 3600, 'C2', '2024-01-01', 'A', true, null),
              ('2', 3, 0, 'C1', '2024-01-01', 'A', true, null), ('2', 4, 3600, 'C2', '2024-01-02', 'A', true, null),
              ('3', 5, 0, 'C1', '2024-01-01', 'A', false, null), ('3', 6, 3600, 'C1', '2024-01-01', 'B', false, null),
              ('4', 7, 0, 'C1', '2024-01-01', 'A', true, null), ('4', 8, 1, 'C1', '2024-01-01', 'B', true, null),
              ('5', 9, 0, 'C1', '2024-01-01', 'A', true, null), ('5', 10, 3600, 'C1', '2024-01-01', 'A', true, null),
              ('6', 11, 0, 'C1', '2024-01-01', 'A', true, 'keep'), ('6', 12, 1, 'C1', '2024-01-01', 'B', true, 'keep')
          ) as given (document, place, second, party, day, product_id, has_time, repeated_lines)
    expect:
      format: csv
      rows: |
        _sequence,conflict,version_time
        1,,2024-01-01 00:00:00
        2,,2024-01-01 01:00:00
        3,,2024-01-01 00:00:00
        4,id_reused,2024-01-01 01:00:00
        5,,2024-01-01 00:00:00
        6,order_continues_in_another_file,2024-01-01 01:00:00
        7,,2024-01-01 00:00:00
        8,lines_a_moment_apart,2024-01-01 00:00:01
        9,,2024-01-01 00:00:00
        10,,2024-01-01 01:00:00
        11,,2024-01-01 00:00:00
        12,,2024-01-01 00:00:00
