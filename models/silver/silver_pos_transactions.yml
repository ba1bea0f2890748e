models:
  - name: silver_pos_transactions
    description: >-
      One row per live till line, with its product's current attributes, which are NULL until the product arrives. A
      line without a store or a time takes them from its receipt's other lines.
    columns:
      - name: transaction_id
        description: '{{ doc("medallion_transaction_id") }}'
      - name: line_id
        description: '{{ doc("medallion_line_id") }}'
      - name: product_id
        description: '{{ doc("medallion_product_id") }}'
      - name: store_id
        description: '{{ doc("medallion_store_id") }}'
      - name: sold_at
        description: '{{ doc("medallion_sold_at") }}'
      - name: week_start
        description: The Monday of the week of `sold_at`.
      - name: quantity
        description: '{{ doc("medallion_quantity") }}'
      - name: unit_price
        description: '{{ doc("medallion_unit_price") }}'
      - name: total_amount
        description: The line's value after its discount. The reports leave it out if `status` is a cancelled one.
      - name: currency
        description: '{{ doc("medallion_currency") }}'
      - name: source_name
        description: '{{ doc("medallion_source_name") }}'
      - name: discount_pct
        description: '{{ doc("medallion_discount_pct") }}'
      - name: line_total
        description: '{{ doc("medallion_line_total") }}'
      - name: status
        description: The line's status, in lower case.
      - name: product_name
        description: '{{ doc("medallion_product_name") }}'
      - name: category
        description: '{{ doc("medallion_category") }}'
      - name: brand
        description: '{{ doc("medallion_brand") }}'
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
        data_tests: [unique, not_null]

unit_tests:
  - name: till_lines_keep_their_latest_version
    description: >-
      T1 names its time (a Sunday) once, and has an unknown product. T2 is sent again without a line, and then
      gets a return. T3 loses one line to a delete.
    model: silver_pos_transactions
    overrides:
      vars: {feeds: {}}
    given:
      - input: ref('silver_products')
        format: csv
        rows: |
          product_id,category
          P,Trail
      - input: ref('int_ended_lines')
        format: csv
        rows: |
          feed,_sequence,_ended_at
          pos_transactions,3,2024-01-02
          pos_transactions,4,2024-01-02
          pos_transactions,7,2024-01-02
          orders,1,2024-01-02
      - input: ref('int_line_findings')
        rows: []
      - input: ref('stg_pos_transactions')
        format: csv
        rows: |
          transaction_id,line_id,product_id,store_id,sold_at,quantity,unit_price,_time,_sequence,_file,_batch,_is_line,_is_delete,_is_accepted
          T1,1,P,S1,2024-01-07 23:59:59,0.25,19.99,2024-01-01,1,1,0,true,false,true
          T1,2,X,S1,,2,5,2024-01-01,2,1,0,true,false,true
          T2,,P,S2,,1,10,2024-01-01,3,1,0,true,false,true
          T2,,X,S2,,1,10,2024-01-01,4,1,0,true,false,true
          T2,,P,S2,,3,10,2024-01-02,5,2,0,true,false,true
          T2,,P,S2,,-1,10,2024-01-03,6,3,0,true,false,true
          T3,1,P,S1,,1,1,2024-01-01,7,3,0,true,false,true
          T3,2,P,S1,,1,2,2024-01-01,8,3,0,true,false,true
          T3,1,,,,,,2024-01-02,9,3,0,true,true,true
    expect:
      format: csv
      rows: |
        transaction_id,product_id,store_id,sold_at,week_start,total_amount,category
        T1,P,S1,2024-01-07 23:59:59,2024-01-01,4.9975,Trail
        T1,X,S1,2024-01-07 23:59:59,2024-01-01,10,
        T2,P,S2,,,30,Trail
        T2,P,S2,,,-10,Trail
        T3,P,S1,,,2,Trail
