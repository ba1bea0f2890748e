# The settings of the demo shop: dbt build --vars "$(cat benchmarks/demo.yml)"
feeds:
  orders:
    # Both shops number their orders from 100001. Their items and shipments get the same prefixes.
    sources:
      main:
        id_prefix: M-
      outlet:
        id_prefix: O-
        date_order: dmy
        columns:
          order_id: Order No
          order_date: Placed On
          customer_id: Account
          status: State
          updated_at: Changed At
  order_items:
    sources:
      outlet:
        decimal_mark: ","
        columns:
          order_id: Order No
          order_item_id: Position
          product_id: Article
          quantity: Pairs
          unit_price: Price
          discount_pct: Reduction
  inventory:
    delivers: everything
