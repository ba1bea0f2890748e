models:
  - name: int_daily_orders
    description: Running totals of orders by day, tier now, tier then and whether they are cancelled.
    data_tests:
      - unique_combination:
          arguments:
            columns: [order_date, customer_tier, tier_at_order, is_cancelled, is_future, is_guest]
    columns:
      - name: order_date
        description: '{{ doc("medallion_order_date") }}'
      - name: customer_tier
        description: '{{ doc("medallion_current_tier") }}'
      - name: tier_at_order
        description: '{{ doc("medallion_tier_at_order") }}'
      - name: is_cancelled
        description: '{{ doc("medallion_is_cancelled") }}'
      - name: is_future
        description: Whether the order's date had not yet begun anywhere when it was loaded.
      - name: is_guest
        description: Whether the order has no customer.
      - name: revenue
        description: '{{ doc("medallion_revenue") }}'
      - name: row_count
        description: '{{ doc("medallion_order_count") }}'

unit_tests:
  - name: orders_get_the_tier_now_and_then
    description: >-
      A turns gold at 03:00 UTC on the 11th, which is the 10th in New York. B was deleted. Order 7 is a guest's, dated
      after its load.
    model: int_daily_orders
    overrides:
      vars: {cancelled_statuses: [cancelled, voided], timezone: America/New_York}
    given:
      - input: ref('silver_customers')
        format: csv
        rows: |
          customer_id,tier
          A,gold
      - input: ref('silver_customers_history')
        format: csv
        rows: |
          customer_id,tier,__START_AT,__END_AT
          A,silver,2024-01-05 12:00:00,2024-01-11 03:00:00
          A,gold,2024-01-11 03:00:00,
          B,bronze,2024-01-01 12:00:00,2024-01-02 12:00:00
      - input: ref('silver_orders')
        format: csv
        rows: |
          order_id,customer_id,order_date,status,order_total,_loaded_at
          1,A,2024-01-01,paid,1,2024-01-20
          2,A,2024-01-09,voided,2,2024-01-20
          3,A,2024-01-10,paid,4,2024-01-20
          4,A,2024-01-10,,8,2024-01-20
          5,A,,paid,16,2024-01-20
          6,B,2024-01-09,paid,32,2024-01-20
          7,,2024-01-22,paid,64,2024-01-20
    expect:
      format: csv
      rows: |
        order_date,customer_tier,tier_at_order,is_cancelled,is_future,is_guest,revenue,row_count
        2024-01-01,gold,silver,false,false,false,1,1
        2024-01-09,gold,silver,true,false,false,2,1
        2024-01-10,gold,gold,false,false,false,12,2
        ,gold,gold,false,false,false,16,1
        2024-01-09,unknown,bronze,false,false,false,32,1
        2024-01-22,unknown,unknown,false,true,true,64,1
