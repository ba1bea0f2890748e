models:
  - name: held_files
    description: One row per held file and rule that its rows break. Every build fails while there is one.
    data_tests:
      - unique_combination:
          arguments:
            columns: [delivery_id, rule, holds_by_itself]
    columns:
      - name: delivery_id
        description: '{{ doc("medallion_delivery_id") }}'
      - name: feed
        description: '{{ doc("medallion_feed") }}'
      - name: _source_file
        description: '{{ doc("medallion_source_file") }}'
      - name: source_name
        description: '{{ doc("medallion_source_name") }}'
      - name: row_count
        description: '{{ doc("medallion_delivery_rows") }}'
      - name: column_names
        description: '{{ doc("medallion_column_names") }}'
      - name: rule
        description: The rule's name, or `no_column:<column>` where the file lacks a required column.
      - name: holds_by_itself
        description: Whether one such row holds the file. If not, the share of invalid rows does.
      - name: rows_failed
        description: '{{ doc("medallion_rows_failed") }}'
      - name: first_row
        description: The first data row that breaks the rule.
      - name: example_value
        description: A value of that row that could not be read, if any.
