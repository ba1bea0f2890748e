models:
  - name: conflicts
    description: >-
      One row per case in which a row may have replaced another that is not the same thing, or a file may have meant to
      remove rows. While one has the action `fail`, so does every build. docs/conflicts.md has the rules.
    columns:
      - name: feed
        description: '{{ doc("medallion_feed") }}'
      - name: rule
        description: The kind of conflict, such as `id_reused`.
      - name: action
        description: "`fail`, or `warn` where the setting `rules` lets the later row win."
      - name: key
        description: The id in question, after its store if it has one. For `rows_left_out`, one of those left out.
      - name: detail
        description: What differs between the two versions, or how many keys are left out.
      - name: delivery_id
        description: The delivery of the later row.
      - name: _source_file
        description: That delivery's file or table.
      - name: source_name
        description: That delivery's source.
      - name: earlier_delivery_id
        description: The delivery of the earlier row.
      - name: earlier_source_file
        description: That delivery's file or table.
      - name: earlier_source_name
        description: That delivery's source.
