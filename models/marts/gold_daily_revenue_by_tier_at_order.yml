models:
  - name: gold_daily_revenue_by_tier_at_order
    description: >-
      Orders and revenue per day and the customer's tier on that day. Past orders stay where they were when a tier
      changes.
    data_tests:
      - unique_combination:
          arguments:
            columns: [order_date, customer_tier]
    columns:
      - name: order_date
        description: '{{ doc("medallion_order_date") }}'
      - name: customer_tier
        description: '{{ doc("medallion_tier_at_order") }}'
      - name: order_count
        description: '{{ doc("medallion_order_count") }}'
      - name: total_revenue
        description: '{{ doc("medallion_total_revenue") }}'
      - name: cancelled_revenue
        description: '{{ doc("medallion_cancelled_revenue") }}'
      - name: net_revenue
        description: '{{ doc("medallion_net_revenue") }}'

unit_tests:
  - name: revenue_goes_by_the_tier_then
    description: >-
      One current tier splits into the tiers of the orders' day.
    model: gold_daily_revenue_by_tier_at_order
    given:
      - input: ref('int_daily_orders')
        format: csv
        rows: |
          order_date,customer_tier,tier_at_order,is_cancelled,revenue,row_count
          2024-01-01,gold,silver,false,100.0001,2
          2024-01-01,gold,gold,false,20,1
          2024-01-01,gold,silver,true,30,1
          2024-01-02,gold,gold,true,7,1
          ,unknown,unknown,false,5,1
    expect:
      format: csv
      rows: |
        order_date,customer_tier,order_count,total_revenue,cancelled_revenue,net_revenue
        2024-01-01,silver,3,130.0001,30,100.0001
        2024-01-01,gold,1,20,0,20
        2024-01-02,gold,1,7,7,0
        ,unknown,1,5,0,5
