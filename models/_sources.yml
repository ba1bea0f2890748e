sources:
  - name: medallion_log
    description: The pipeline's own records, which cannot be rebuilt. docs/storage.md has their format.
    schema: "{{ target.schema }}_medallion_log"
    tables:
      - name: deliveries
        description: One row for each time that a file, a seed or a table's new rows landed in bronze.
      - name: removals
        description: Bronze rows of `table:` feeds that have since left their source table.
      - name: replacements
        description: Held files that a later file has mended.
      - name: refreshes
        description: One row for each build and table, with the state that the next build starts from.
