models:
  - name: int_contested_rows
    description: >-
      The accepted rows of the orders, items and till sales in which one row may replace another, under common names.
