models:
  - name: int_weighed_order_rows
    description: The accepted rows of every order that is not plain.

unit_tests:
  - name: every_other_accepted_row_is_weighed
    description: >-
      Order 1 is one line. Order 2 has two rows, 3 has an item, 4 is a header alone, 5 is a delete, and 6 is invalid.
    model: int_weighed_order_rows
    overrides:
      macros: {order_header: [status]}
    given:
      - input: ref('stg_orders')
        format: csv
        rows: |
          order_id,quantity,_sequence,_may_repeat,_is_line,_is_delete,_is_accepted
          1,1,1,false,true,false,true
          2,1,2,true,true,false,true
          2,2,3,true,true,false,true
          3,1,4,false,true,false,true
          4,,5,false,false,false,true
          5,,6,false,true,true,true
          6,1,7,false,true,false,false
      - input: ref('stg_order_items')
        format: csv
        rows: |
          order_id
          3
      - input: ref('int_line_findings')
        rows: []
    expect:
      format: csv
      rows: |
        _sequence
        2
        3
        4
        5
        6
