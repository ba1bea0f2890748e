models:
  - name: landed_files
    description: >-
      One row per delivery: each time that a file, a seed or new rows of a source table landed in bronze.
    columns:
      - name: delivery_id
        description: '{{ doc("medallion_delivery_id") }}'
        data_tests: [unique, not_null]
      - name: feed
        description: '{{ doc("medallion_feed") }}'
      - name: _source_file
        description: '{{ doc("medallion_source_file") }}'
      - name: _loaded_at
        description: '{{ doc("medallion_loaded_at") }}'
      - name: source_name
        description: '{{ doc("medallion_source_name") }}'
      - name: status
        description: '{{ doc("medallion_delivery_status") }}'
        data_tests:
          - accepted_values:
              arguments:
                values: [loaded, held, withdrawn, replaced]
      - name: row_count
        description: '{{ doc("medallion_delivery_rows") }}'
      - name: quarantined_count
        description: The number of the delivery's rows in quarantine.
