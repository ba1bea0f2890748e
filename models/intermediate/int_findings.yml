models:
  - name: int_findings
    description: >-
      The rows of every feed that broke a rule. A row is here once for its own rules, and once for those about its
      order's lines together.
    columns:
      - name: feed
        description: '{{ doc("medallion_feed") }}'
      - name: _delivery
        description: '{{ doc("medallion_delivery") }}'
      - name: _row_number
        description: '{{ doc("medallion_row_number") }}'
      - name: _sequence
        description: '{{ doc("medallion_sequence") }}'
      - name: _loaded_at
        description: '{{ doc("medallion_loaded_at") }}'
      - name: _file_rows
        description: '{{ doc("medallion_file_rows") }}'
      - name: _unread_value
        description: '{{ doc("medallion_unread_value") }}'
      - name: _warnings
        description: '{{ doc("medallion_warnings") }}'
      - name: _reasons
        description: '{{ doc("medallion_reasons") }}'
      - name: _holds
        description: '{{ doc("medallion_holds") }}'
