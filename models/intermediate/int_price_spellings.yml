models:
  - name: int_price_spellings
    description: Each way in which a file spells its prices, other than as plain numbers.
    columns:
      - name: feed
        description: '{{ doc("medallion_feed") }}'
      - name: _delivery
        description: '{{ doc("medallion_delivery") }}'
      - name: currency_sign
        description: The sign or code beside the price, on a row that names no currency.
      - name: marks
        description: "`decimal comma` or `dot before three digits`, where `decimal_mark` is not set."
