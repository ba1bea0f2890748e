models:
  - name: silver_order_items
    description: >-
      One row per line of a live order, with what it is worth. The order's discount, then its refund, are spread by
      value over the lines worth more than zero. The shares add up exactly, and take the order no lower than zero.
    data_tests:
      - unique_combination:
          arguments:
            columns: [order_id, line_number]
    columns:
      - name: order_id
        description: '{{ doc("medallion_order_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('silver_orders')
                field: order_id
      - name: line_number
        description: The line's place in its order, from 1, by time and then arrival. It can change when the order does.
      - name: order_item_id
        description: '{{ doc("medallion_order_item_id") }}'
      - name: product_id
        description: '{{ doc("medallion_product_id") }}'
      - name: quantity
        description: '{{ doc("medallion_quantity") }}'
      - name: unit_price
        description: '{{ doc("medallion_unit_price") }}'
      - name: discount_pct
        description: '{{ doc("medallion_discount_pct") }}'
      - name: line_total
        description: '{{ doc("medallion_line_total") }}'
      - name: gross_amount
        description: '{{ doc("medallion_gross_amount") }}'
      - name: discount_amount
        description: '{{ doc("medallion_discount_amount") }}'
      - name: refund_amount
        description: '{{ doc("medallion_refund_amount") }}'
      - name: revenue
        description: '{{ doc("medallion_revenue") }}'
      - name: customer_id
        description: '{{ doc("medallion_order_customer_id") }}'
      - name: order_date
        description: '{{ doc("medallion_order_date") }}'
      - name: status
        description: '{{ doc("medallion_status") }}'
      - name: currency
        description: '{{ doc("medallion_currency") }}'
      - name: _feed
        description: '{{ doc("medallion_line_feed") }}'
      - name: source_name
        description: '{{ doc("medallion_source_name") }}'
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
  - name: an_order_without_lines_has_no_item
    description: >-
      Order 3 has no lines.
    model: silver_order_items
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
        order_id,line_number,revenue,_feed
        1,1,59.98,orders
        2,1,25,order_items
        2,2,-10,order_items
