models:
  - name: int_line_findings
    description: >-
      The valid lines of orders, order items and till sales that break a rule about their order's lines together.
    columns:
      - name: feed
        description: '{{ doc("medallion_feed") }}'
      - name: _delivery
        description: '{{ doc("medallion_delivery") }}'
      - name: _row_number
        description: '{{ doc("medallion_row_number") }}'
      - name: _sequence
        description: '{{ doc("medallion_sequence") }}'
      - name: _loaded_at
        description: '{{ doc("medallion_loaded_at") }}'
      - name: _file_rows
        description: '{{ doc("medallion_file_rows") }}'
      - name: _unread_value
        description: '{{ doc("medallion_unread_value") }}'
      - name: _warnings
        description: '{{ doc("medallion_warnings") }}'
      - name: _reasons
        description: '{{ doc("medallion_reasons") }}'
      - name: _holds
        description: '{{ doc("medallion_holds") }}'

unit_tests:
  - name: lines_that_could_be_corrections_hold_their_file
    description: >-
      Order 1 has a product twice with other figures, and order 2 a line id. Order 3 is sent twice as it was, and so is
      order 4, with no product. Order 5 has two times, and order 6 two line ids.
    model: int_line_findings
    overrides:
      vars: {feeds: {}, rules: {}}
    given:
      - input: ref('stg_orders')
        format: csv
        rows: |
          _document,product_id,quantity,line_id,_file,_time,_sequence,_is_line,_is_delete,_is_preimage,_is_change,_is_update,_may_repeat
          1,A,1,,1,2024-01-01,1,true,false,false,false,false,true
          1,A,2,,1,2024-01-01,2,true,false,false,false,false,true
          2,A,1,1,1,2024-01-01,3,true,false,false,false,false,true
          2,B,1,1,1,2024-01-01,4,true,false,false,false,false,true
          3,A,1,,1,2024-01-01,5,true,false,false,false,false,true
          3,A,1,,1,2024-01-01,6,true,false,false,false,false,true
          4,,1,,1,2024-01-01,7,true,false,false,false,false,true
          4,,1,,1,2024-01-01,8,true,false,false,false,false,true
          5,A,1,,1,2024-01-01,9,true,false,false,false,false,true
          5,A,2,,1,2024-01-02,10,true,false,false,false,false,true
          6,A,1,1,1,2024-01-01,11,true,false,false,false,false,true
          6,A,2,2,1,2024-01-01,12,true,false,false,false,false,true
      - input: ref('stg_order_items')
        rows: []
      - input: ref('stg_pos_transactions')
        rows: []
    expect:
      format: csv
      rows: |
        _sequence,_holds
        1,repeated_product
        2,repeated_product
        3,repeated_line_id
        4,repeated_line_id
        7,repeated_product
        8,repeated_product
  - name: an_invalid_sale_takes_its_version_with_it
    description: >-
      Order 1 loses B, so its sale of A goes too, but not its return. Order 2 has a valid row for the invalid one's
      product.
    model: int_line_findings
    overrides:
      vars: {feeds: {}, rules: {}}
    given:
      - input: ref('stg_orders')
        format: csv
        rows: |
          _document,product_id,quantity,_is_update,_has_time,_file,_loaded_at,_time,_sequence,_reasons,_is_line,_is_delete,_is_preimage,_may_repeat
          1,A,1,false,true,1,2024-01-01,2023-01-01,1,,true,false,false,true
          1,B,,false,true,1,2024-01-01,2023-01-01,2,missing_quantity,true,false,false,true
          1,C,-1,false,true,1,2024-01-01,2023-01-01,3,,true,false,false,true
          2,A,,false,true,1,2024-01-01,2023-01-01,4,missing_quantity,true,false,false,true
          2,A,1,false,true,1,2024-01-01,2023-01-01,5,,true,false,false,true
      - input: ref('stg_order_items')
        rows: []
      - input: ref('stg_pos_transactions')
        rows: []
    expect:
      format: csv
      rows: |
        _sequence,_reasons,_holds
        1,incomplete_order,
