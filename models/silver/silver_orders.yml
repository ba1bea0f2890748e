models:
  - name: silver_orders
    description: >-
      One row per live order: its latest header, and the totals of its lines. `_dq_warnings` includes those of the
      lines.
    columns:
      - name: order_id
        description: '{{ doc("medallion_order_id") }}'
        data_tests: [unique, not_null]
      - name: customer_id
        description: '{{ doc("medallion_order_customer_id") }}'
      - name: order_date
        description: '{{ doc("medallion_order_date") }}'
      - name: status
        description: '{{ doc("medallion_status") }}'
      - name: currency
        description: '{{ doc("medallion_currency") }}'
      - name: source_name
        description: '{{ doc("medallion_source_name") }}'
      - name: order_discount
        description: '{{ doc("medallion_order_discount") }}'
      - name: refunded_amount
        description: '{{ doc("medallion_refunded_amount") }}'
      - name: product_id
        description: The product, where the order has one line. Else NULL.
      - name: unit_price
        description: The unit price, where the order has one line. Else NULL.
      - name: quantity
        description: The sum of the lines' units, net of returns.
      - name: line_count
        description: '{{ doc("medallion_line_count") }}'
      - name: order_total
        description: The sum of the lines' revenue. Zero for an order without lines.
      - name: updated_at
        description: '{{ doc("medallion_updated_at") }}'
      - name: _ingest_timestamp
        description: '{{ doc("medallion_ingest_timestamp") }}'
      - name: _source
        description: '{{ doc("medallion_source") }}'
      - name: _dq_warnings
        description: '{{ doc("medallion_dq_warnings") }}'
      - name: _loaded_at
        description: '{{ doc("medallion_loaded_at") }}'
      - name: _sequence
        description: '{{ doc("medallion_sequence") }}'

unit_tests:
  - name: an_order_has_one_row
    description: >-
      Only an order with one line has a product and a price. One with no lines is worth zero.
    model: silver_orders
    given:
      - input: ref('int_order_lines')
        format: csv
        rows: |
          order_id,line_number,line_count,product_id,unit_price,order_quantity,order_total,gross_amount,discount_amount,refund_amount,_source,_order_source,_is_item
          1,1,1,P,29.99,2,59.98,59.98,0,0,line,,false
          2,1,2,P,10,2,15,30,3,2,line,header,true
          2,2,2,P,10,2,15,-10,0,0,line,header,true
          3,1,0,,,0,0,0,0,0,,header,
    expect:
      format: csv
      rows: |
        order_id,product_id,unit_price,quantity,line_count,order_total,_source
        1,P,29.99,2,1,59.98,line
        2,,,2,2,15,header
        3,,,0,0,0,header
