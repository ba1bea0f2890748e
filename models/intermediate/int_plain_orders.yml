models:
  - name: int_plain_orders
    description: One row per order that is a single accepted row, both its header and its one line.

unit_tests:
  - name: only_a_lone_line_is_plain
    description: >-
      Order 1 is one line. Order 2 has two rows, 3 has an item, 4 is a header alone, 5 is a delete, and 6 is invalid.
    model: int_plain_orders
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
        1
