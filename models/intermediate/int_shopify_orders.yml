models:
  - name: int_shopify_orders
    description: >-
      One row per row of a Shopify export, with the values that take the place of its own in `stg_orders`. It is built
      only under `preset: shopify`.
    columns:
      - name: _delivery
        description: '{{ doc("medallion_delivery") }}'
      - name: _sequence
        description: '{{ doc("medallion_sequence") }}'
      - name: customer_id
        description: The email, in lower case.
      - name: status
        description: The financial status, or `cancelled`.
      - name: quantity
        description: The units. A tip has none.
      - name: unit_price
        description: The price without any tax that it includes.
      - name: line_total
        description: The line's value after its own discount.
      - name: order_discount
        description: The discount on goods that no line has taken.
      - name: refunded_amount
        description: The refund without its tax, up to the value of the goods.
      - name: updated_at
        description: A time that orders the exports of one order.

unit_tests:
  - name: a_shopify_order_is_worth_its_goods
    description: >-
      Order a has 12 off a line and 8 more off the order. Order b has 10 of tax inside its price of 60, and half is
      refunded. Order c has a tip, and its discount was on shipping. Order d's refund of 44 has 4 of tax.
    model: int_shopify_orders
    given:
      - input: ref('stg_shopify_orders')
        format: sql
        rows: |
          select
              *,
              1 as _delivery, 'A@example.com' as customer_id, 'paid' as status, 'false' as lineitem_taxable,
              'true' as lineitem_requires_shipping, 'fulfilled' as lineitem_fulfillment_status,
              'fulfilled' as fulfillment_status, 0 as outstanding_balance,
              cast(null as decimal(18, 4)) as line_total, true as line_total__absent, cast(null as decimal(18, 4)) as duties,
              timestamp '2024-01-01 00:00:00' as created_at, cast(null as timestamp) as cancelled_at
          from (values
              (1, 'a', 'Mug', 'A', 2, 30, 12, 20, 80, 0, 0, 80, 0),
              (2, 'a', 'Cup', 'B', 1, 40, 0, null, null, null, null, null, null),
              (3, 'b', 'Mug', 'A', 2, 30, 0, 0, 60, 0, 10, 60, 30),
              (4, 'c', 'Tip', null, 1, 3, 0, 10, 40, 10, 0, 43, 0),
              (5, 'c', 'Cup', 'B', 1, 40, 0, null, null, null, null, null, null),
              (6, 'd', 'Cup', 'B', 1, 100, 0, 0, 100, 10, 11, 121, 44)
          ) as given (
              _sequence, order_id, lineitem_name, product_id, quantity, unit_price, lineitem_discount,
              order_discount, subtotal, shipping, taxes, total, refunded_amount
          )
    expect:
      format: csv
      rows: |
        _sequence,customer_id,quantity,unit_price,line_total,order_discount,refunded_amount
        1,a@example.com,2,30,48,8,0
        2,a@example.com,1,40,40,8,
        3,a@example.com,2,25,50,0,25
        4,a@example.com,0,,0,0,0
        5,a@example.com,1,40,40,0,
        6,a@example.com,1,100,100,0,40
