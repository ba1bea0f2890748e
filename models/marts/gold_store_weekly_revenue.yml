models:
  - name: gold_store_weekly_revenue
    description: Till sales per store and week. They are a channel of their own, and are not in net revenue.
    data_tests:
      - unique_combination:
          arguments:
            columns: [store_id, week_start]
    columns:
      - name: store_id
        description: '{{ doc("medallion_store_id") }}'
      - name: week_start
        description: The Monday of the week. NULL for sales with no time.
      - name: transactions
        description: Distinct receipts.
      - name: units_sold
        description: '{{ doc("medallion_store_units") }}'
      - name: revenue
        description: The value of the till lines, net of returns.

unit_tests:
  - name: a_receipt_counts_once_in_its_week
    description: >-
      A receipt counts once, and a return takes revenue off.
    model: gold_store_weekly_revenue
    given:
      - input: ref('silver_pos_transactions')
        format: csv
        rows: |
          transaction_id,store_id,week_start,quantity,total_amount
          T1,S1,2024-01-01,1,10
          T1,S1,2024-01-01,0.5,2.25
          T2,S1,2024-01-01,-1,-10
          T3,S1,2024-01-08,2,8
          T4,,,1,3
    expect:
      format: csv
      rows: |
        store_id,week_start,transactions,units_sold,revenue
        S1,2024-01-01,2,0.5,2.25
        S1,2024-01-08,1,2,8
        ,,1,1,3
