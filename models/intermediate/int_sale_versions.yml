models:
  - name: int_sale_versions
    description: >-
      One row per version of a contested order, item or till sale, with its conflict with the version before, if any,
      and the time of the version that it goes on with.

unit_tests:
  - name: only_a_whole_version_replaces_another
    description: >-
      Order 1 drops B an hour later. Order 2 has only a new product then, and order 3 a second later. Order 4 does so
      under `keep`, and is then sent again in two files.
    model: int_sale_versions
    given:
      - input: ref('int_sale_pieces')
        format: sql
        rows: |
          select
              'orders' as feed, document as _document, cast(null as varchar) as store_id, 0 as life, _sequence, _sequence as _delivery,
              timestamp '2024-01-01 00:00:00' + interval '1' second * second as _time, 0 as _batch, false as _is_delete,
              false as reuses_id, '' as differences, 0 as earlier_delivery, 'paid' as status,
              case when document = '4' then 'keep' end as repeated_lines, true as has_time, false as is_change, false as is_update,
              cast(null as varchar) as ids, case when false then split(products, ',') end as unsold_products, false as has_whole_orders, split(products, ',') as products,
              split(products, ',') as lines, case when is_new then split(products, ',') end as new_products
          from (values
              (1, '1', 0, 'A,B', true), (2, '1', 3600, 'A', false),
              (3, '2', 0, 'A', true), (4, '2', 3600, 'B', true),
              (5, '3', 0, 'A', true), (6, '3', 1, 'B', true),
              (7, '4', 0, 'A', true), (8, '4', 1, 'B', true), (9, '4', 3600, 'B', false), (10, '4', 3600, 'A', false)
          ) as given (_sequence, document, second, products, is_new)
    expect:
      format: csv
      rows: |
        _sequence,conflict,version_time
        1,,2024-01-01 00:00:00
        2,,2024-01-01 01:00:00
        3,,2024-01-01 00:00:00
        4,order_continues_in_another_file,2024-01-01 01:00:00
        5,,2024-01-01 00:00:00
        6,lines_a_moment_apart,2024-01-01 00:00:01
        7,,2024-01-01 00:00:00
        8,,2024-01-01 00:00:00
        9,,2024-01-01 01:00:00
