models:
  - name: int_today
    description: One row, with the day from which reports count back, so that they do not change with the clock.
    data_tests:
      - unique_combination:
          arguments:
            columns: [today]
    columns:
      - name: today
        description: The latest order date that is neither in the future nor a stray. NULL where there is none.

unit_tests:
  - name: today_is_not_in_the_future
    description: >-
      A mistyped year does not move the reports, whether or not it is after its load.
    model: int_today
    given:
      - input: ref('int_daily_orders')
        format: csv
        rows: |
          order_date,is_future,row_count
          2024-01-01,false,3
          2024-01-09,false,2
          2025-01-05,false,1
          2042-01-01,true,1
          ,false,1
    expect:
      format: csv
      rows: |
        today
        2024-01-09
