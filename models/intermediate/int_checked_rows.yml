models:
  - name: int_checked_rows
    description: One row per staging row of any feed, for monitoring to count.
    data_tests:
      - unique_combination:
          arguments:
            columns: [feed, _delivery, _row_number]
    columns:
      - name: feed
        description: '{{ doc("medallion_feed") }}'
      - name: _loaded_at
        description: '{{ doc("medallion_loaded_at") }}'
      - name: _delivery
        description: '{{ doc("medallion_delivery") }}'
      - name: _row_number
        description: '{{ doc("medallion_row_number") }}'
      - name: _reasons
        description: '{{ doc("medallion_reasons") }}'
      - name: _is_delete
        description: '{{ doc("medallion_is_delete") }}'
      - name: _is_preimage
        description: '{{ doc("medallion_is_preimage") }}'
