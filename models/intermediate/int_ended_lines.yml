models:
  - name: int_ended_lines
    description: >-
      One row per accepted row of orders, order items and till sales that another row bears on: it is ended, conflicts,
      goes on with an earlier version, or takes its store from one. The others stand as they came.
    columns:
      - name: feed
        description: '{{ doc("medallion_feed") }}'
      - name: _document
        description: '{{ doc("medallion_document") }}'
      - name: order_id
        description: The line's order. NULL for a till's.
      - name: transaction_id
        description: The line's till sale. NULL for an order's.
      - name: _sequence
        description: '{{ doc("medallion_sequence") }}'
      - name: _ended_at
        description: '{{ doc("medallion_ended_at") }}'
      - name: store_id
        description: The store that a till line counts for, also where it names none.
      - name: _version_time
        description: The time of the version that the row belongs to, which further lines share.
      - name: _version_batch
        description: That version's `_batch`.
      - name: conflict
        description: The rule of `conflicts` that the row breaks, else NULL.
      - name: differences
        description: For `id_reused`, what differs from the version before.
      - name: _delivery
        description: For a conflict, the row's delivery.
      - name: earlier_delivery
        description: For a conflict, the delivery of the other row.

unit_tests:
  - name: a_later_row_ends_a_line
    description: >-
      Order 1 is sent again without B, and then gets a return, which ends nothing. In order 2, line 1 is changed and
      line 2 is deleted. Order 3 is deleted whole. In order 4 the last row for a product wins.
    model: int_ended_lines
    overrides:
      vars: {feeds: {}, rules: {}}
    given:
      - input: ref('stg_orders')
        format: csv
        rows: |
          _document,line_id,product_id,quantity,_time,_sequence,_file,_batch,_is_delete,_is_line,_is_accepted,_may_repeat
          1,,A,1,2024-01-01,1,1,0,false,true,true,true
          1,,B,1,2024-01-01,2,1,0,false,true,true,true
          1,,A,3,2024-01-02,3,2,0,false,true,true,true
          1,,A,-1,2024-01-03,4,3,0,false,true,true,true
          2,1,A,1,2024-01-01,5,1,0,false,true,true,true
          2,2,B,1,2024-01-01,6,1,0,false,true,true,true
          2,3,C,1,2024-01-01,7,1,0,false,true,true,true
          2,1,A,2,2024-01-04,8,2,0,false,true,true,true
          2,2,,,2024-01-05,9,2,0,true,true,true,true
          3,1,A,1,2024-01-01,10,1,0,false,true,true,true
          3,,,,2024-01-06,11,2,0,true,true,true,true
          4,,A,1,2024-01-07,12,1,0,false,true,true,true
          4,,A,2,2024-01-07,13,1,0,false,true,true,true
      - input: ref('stg_order_items')
        rows: []
      - input: ref('stg_pos_transactions')
        rows: []
      - input: ref('int_line_findings')
        rows: []
    expect:
      format: csv
      rows: |
        _sequence,_ended_at
        1,2024-01-02
        2,2024-01-02
        5,2024-01-04
        6,2024-01-05
        10,2024-01-06
        12,2024-01-07
  - name: under_keep_one_files_repeats_all_stand
    description: >-
      A till scans A twice, and a later file has the sale again.
    model: int_ended_lines
    overrides:
      vars: {feeds: {pos_transactions: {repeated_lines: keep}}}
    given:
      - input: ref('stg_pos_transactions')
        format: csv
        rows: |
          _document,line_id,product_id,quantity,_time,_sequence,_file,_batch,_is_delete,_is_line,_is_accepted,_may_repeat
          T,,A,1,2024-01-01,1,1,0,false,true,true,true
          T,,A,1,2024-01-01,2,1,0,false,true,true,true
          T,,A,1,2024-01-01,3,2,0,false,true,true,true
          T,,A,1,2024-01-01,4,2,0,false,true,true,true
      - input: ref('stg_orders')
        rows: []
      - input: ref('stg_order_items')
        rows: []
      - input: ref('int_line_findings')
        rows: []
    expect:
      format: csv
      rows: |
        feed,_sequence
        pos_transactions,1
        pos_transactions,2
