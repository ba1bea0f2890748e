models:
  - name: gold_clickstream_funnel
    description: >-
      Sessions at each step of the funnel per day and category. Each step is counted on its own, so a rate can be above
      1. A rate over no sessions is NULL.
    data_tests:
      - unique_combination:
          arguments:
            columns: [event_date, category]
    columns:
      - name: event_date
        description: The local date of the events.
      - name: category
        description: '{{ doc("medallion_current_category") }}'
      - name: browse_sessions
        description: Distinct sessions with a `browse` event.
      - name: cart_sessions
        description: Distinct sessions with an `add_to_cart` event.
      - name: purchase_sessions
        description: Distinct sessions with a `purchase` event.
      - name: browse_to_cart_rate
        description: >-
          `cart_sessions` over `browse_sessions`.
      - name: cart_to_purchase_rate
        description: >-
          `purchase_sessions` over `cart_sessions`.
      - name: browse_to_purchase_rate
        description: >-
          `purchase_sessions` over `browse_sessions`.

unit_tests:
  - name: funnel_counts_distinct_sessions
    description: >-
      A session that browses twice counts once, other events count nowhere, and a rate over no sessions is NULL.
    model: gold_clickstream_funnel
    given:
      - input: ref('silver_products')
        format: csv
        rows: |
          product_id,category
          A,Trail
          B,Trail
      - input: ref('silver_clickstream')
        format: csv
        rows: |
          session_id,product_id,event_type,event_date
          1,A,browse,2024-01-01
          1,B,browse,2024-01-01
          2,A,browse,2024-01-01
          3,A,browse,2024-01-01
          1,A,add_to_cart,2024-01-01
          2,A,add_to_cart,2024-01-01
          1,A,purchase,2024-01-01
          3,X,purchase,2024-01-02
          4,A,search,2024-01-02
    expect:
      format: csv
      rows: |
        event_date,category,browse_sessions,cart_sessions,purchase_sessions,browse_to_cart_rate,cart_to_purchase_rate,browse_to_purchase_rate
        2024-01-01,Trail,3,2,1,0.6667,0.5,0.3333
        2024-01-02,unknown,0,0,1,,,
        2024-01-02,Trail,0,0,0,,,
