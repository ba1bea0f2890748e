models:
  - name: gold_customer_360
    description: >-
      One row per current customer, and per other `customer_id` with orders, which has no personal details. Guests have
      no row. A buyer is a customer with an order that is not cancelled.
    columns:
      - name: customer_id
        description: '{{ doc("medallion_customer_id") }}'
        data_tests: [unique, not_null]
      - name: first_name
        description: '{{ doc("medallion_first_name") }}'
      - name: last_name
        description: '{{ doc("medallion_last_name") }}'
      - name: email
        description: '{{ doc("medallion_email") }}'
      - name: city
        description: '{{ doc("medallion_city") }}'
      - name: region
        description: '{{ doc("medallion_current_region") }}'
      - name: signup_date
        description: '{{ doc("medallion_signup_date") }}'
      - name: tier
        description: '{{ doc("medallion_current_tier") }}'
      - name: order_count
        description: '{{ doc("medallion_order_count") }}'
      - name: net_order_count
        description: '{{ doc("medallion_net_order_count") }}'
      - name: lifetime_net_revenue
        description: '{{ doc("medallion_net_revenue") }}'
      - name: first_order_date
        description: '{{ doc("medallion_first_order_date") }}'
      - name: last_order_date
        description: '{{ doc("medallion_last_order_date") }}'
      - name: average_order_value
        description: >-
          `lifetime_net_revenue` over `net_order_count`. NULL for a customer who is not a buyer.
      - name: recency_days
        description: Days from `last_order_date` to the shop's latest order date that is not in the future.
      - name: recency_score
        description: >-
          From 1 to 5, the fifth of buyers that the customer is in by `last_order_date`, where none is oldest. Equal
          customers score the same. 0 for one who is not a buyer.
      - name: frequency_score
        description: >-
          From 1 to 5, the fifth of buyers that the customer is in by `net_order_count`. Equal customers score the same.
          0 for one who is not a buyer.
      - name: monetary_score
        description: >-
          From 1 to 5, the fifth of buyers that the customer is in by `lifetime_net_revenue`. Equal customers score the
          same. 0 for one who is not a buyer.
      - name: segment
        description: >-
          The first that fits: `no_orders`; `champion` (recency and frequency at least 4); `loyal` (both at least 3);
          `promising` (recency at least 3); `at_risk` (frequency at least 3); `dormant`.
        data_tests:
          - accepted_values:
              arguments:
                values: [no_orders, champion, loyal, promising, at_risk, dormant]

unit_tests:
  - name: customers_are_scored_and_segmented
    description: >-
      With five buyers, a score is 1 plus the buyers strictly below, so B and C tie. E is not in the customer feed and
      has no dates, F only cancelled, and G never ordered.
    model: gold_customer_360
    given:
      - input: ref('silver_customers')
        format: csv
        rows: |
          customer_id,email,region,tier
          A,a@example.com,West,gold
          B,,,
          C,,,
          D,,,
          F,,,
          G,g@example.com,East,bronze
      - input: ref('int_customer_orders')
        format: csv
        rows: |
          customer_id,order_count,net_order_count,net_revenue,first_order_date,last_order_date
          A,7,6,100,2024-01-01,2024-01-31
          B,2,2,50,2024-01-01,2024-01-20
          C,1,1,50,2024-01-20,2024-01-20
          D,3,3,20,2024-01-01,2024-01-10
          E,1,1,-5,,
          F,1,0,0,,
      - input: ref('int_score_bounds')
        format: csv
        rows: |
          recency_1,recency_2,recency_3,recency_4,frequency_1,frequency_2,frequency_3,frequency_4,monetary_1,monetary_2,monetary_3,monetary_4
          0001-01-01,2024-01-10,2024-01-20,2024-01-20,1,1,2,3,-5,20,50,50
      - input: ref('int_today')
        format: csv
        rows: |
          today
          2024-01-31
    expect:
      format: csv
      rows: |
        customer_id,email,region,tier,order_count,lifetime_net_revenue,average_order_value,recency_days,recency_score,frequency_score,monetary_score,segment
        A,a@example.com,West,gold,7,100,16.6667,0,5,5,5,champion
        B,,unknown,unknown,2,50,25,11,3,3,3,loyal
        C,,unknown,unknown,1,50,50,11,3,1,3,promising
        D,,unknown,unknown,3,20,6.6667,21,2,4,2,at_risk
        E,,unknown,unknown,1,-5,-5,,1,1,1,dormant
        F,,unknown,unknown,1,0,,,0,0,0,no_orders
        G,g@example.com,East,bronze,0,0,,,0,0,0,no_orders
