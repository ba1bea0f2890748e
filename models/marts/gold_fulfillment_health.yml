models:
  - name: gold_fulfillment_health
    description: >-
      Speed of delivered shipments per ship date, warehouse and carrier. A shipment whose order or date is unknown is
      counted, but is in no average that needs that date.
    data_tests:
      - unique_combination:
          arguments:
            columns: [ship_date, warehouse_id, carrier]
    columns:
      - name: ship_date
        description: '{{ doc("medallion_ship_date") }}'
      - name: warehouse_id
        description: '{{ doc("medallion_warehouse_id") }}'
      - name: carrier
        description: '{{ doc("medallion_carrier") }}'
      - name: shipments
        description: The number of delivered shipments.
      - name: avg_days_to_ship
        description: Average days from order to shipping.
      - name: avg_transit_days
        description: Average days from shipping to delivery.
      - name: avg_total_days
        description: Average days from order to delivery.
      - name: sla_breaches
        description: Shipments that took over 7 days from order to delivery.

unit_tests:
  - name: only_delivered_shipments_are_timed
    description: >-
      Seven days is no breach and eight is. An unknown order or ship date is in no average that needs it.
    model: gold_fulfillment_health
    given:
      - input: ref('silver_orders')
        format: csv
        rows: |
          order_id,order_date
          1,2024-01-01
          2,2024-01-02
      - input: ref('silver_fulfillment')
        format: csv
        rows: |
          order_id,warehouse_id,carrier,ship_date,delivery_date
          1,W1,UPS,2024-01-03,2024-01-09
          2,W1,UPS,2024-01-03,2024-01-09
          9,W1,UPS,2024-01-03,2024-01-04
          1,W1,UPS,2024-01-03,
          2,,,,2024-01-05
    expect:
      format: csv
      rows: |
        ship_date,warehouse_id,carrier,shipments,avg_days_to_ship,avg_transit_days,avg_total_days,sla_breaches
        2024-01-03,W1,UPS,3,1.5,4.3333,7.5,1
        ,,,1,,,3,0
