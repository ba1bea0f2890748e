models:
  - name: int_deliveries
    description: One row per delivery, with what became of it.
    columns:
      - name: delivery_id
        description: '{{ doc("medallion_delivery_id") }}'
        data_tests: [unique, not_null]
      - name: feed
        description: '{{ doc("medallion_feed") }}'
      - name: _delivery
        description: '{{ doc("medallion_delivery") }}'
      - name: _source_file
        description: '{{ doc("medallion_source_file") }}'
      - name: _loaded_at
        description: '{{ doc("medallion_loaded_at") }}'
      - name: source_name
        description: '{{ doc("medallion_source_name") }}'
      - name: status
        description: '{{ doc("medallion_delivery_status") }}'
      - name: row_count
        description: '{{ doc("medallion_delivery_rows") }}'
      - name: repeated_rows
        description: The rows of a dump that the dump before had too.
      - name: column_names
        description: '{{ doc("medallion_column_names") }}'
