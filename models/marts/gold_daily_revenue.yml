models:
  - name: gold_daily_revenue
    description: From gross to net revenue per day, category and region. Cancelled orders are left out.
    data_tests:
      - unique_combination:
          arguments:
            columns: [revenue_date, category, region]
    columns:
      - name: revenue_date
        description: '{{ doc("medallion_order_date") }}'
      - name: category
        description: '{{ doc("medallion_current_category") }}'
      - name: region
        description: '{{ doc("medallion_current_region") }}'
      - name: gross_revenue
        description: '{{ doc("medallion_gross_amount") }}'
      - name: discount_amount
        description: '{{ doc("medallion_discount_amount") }}'
      - name: refund_amount
        description: '{{ doc("medallion_refund_amount") }}'
      - name: net_revenue
        description: '{{ doc("medallion_net_revenue") }}'
      - name: line_item_count
        description: '{{ doc("medallion_line_count") }}'

unit_tests:
  - name: daily_revenue_leaves_out_cancelled_orders
    description: >-
      A day of only cancelled orders has no row, and lines with no date keep one.
    model: gold_daily_revenue
    given:
      - input: ref('int_daily_lines')
        format: csv
        rows: |
          order_date,category,region,is_cancelled,gross_amount,discount_amount,refund_amount,revenue,row_count
          2024-01-01,Trail,West,false,234,34.8,0,199.2,3
          2024-01-01,Trail,West,true,50,0,0,50,1
          2024-01-02,Trail,West,true,9,0,0,9,1
          ,unknown,unknown,false,19.99,2.9985,1,15.9915,1
    expect:
      format: csv
      rows: |
        revenue_date,category,region,gross_revenue,discount_amount,refund_amount,net_revenue,line_item_count
        2024-01-01,Trail,West,234,34.8,0,199.2,3
        ,unknown,unknown,19.99,2.9985,1,15.9915,1
