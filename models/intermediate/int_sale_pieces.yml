models:
  - name: int_sale_pieces
    description: >-
      One row per time, file, customer and day of a contested order, item or till sale, with how it differs from the
      piece before, and whether that makes it another sale under the same id.
