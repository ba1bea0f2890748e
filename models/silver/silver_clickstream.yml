models:
  - name: silver_clickstream
    description: >-
      One row per event on the site. Without an `event_id`, rows that agree in all four columns are one event.
    columns:
      - name: event_id
        description: '{{ doc("medallion_event_id") }}'
      - name: session_id
        description: '{{ doc("medallion_session_id") }}'
      - name: product_id
        description: '{{ doc("medallion_product_id") }}'
      - name: event_type
        description: '{{ doc("medallion_event_type") }}'
      - name: event_timestamp
        description: '{{ doc("medallion_event_timestamp") }}'
      - name: event_date
        description: The local date of the event.
      - name: _key
        description: '{{ doc("medallion_key") }}'
        data_tests: [unique, not_null]
      - name: updated_at
        description: '{{ doc("medallion_updated_at") }}'
      - name: _ingest_timestamp
        description: '{{ doc("medallion_ingest_timestamp") }}'
      - name: _source
        description: '{{ doc("medallion_source") }}'
      - name: _dq_warnings
        description: '{{ doc("medallion_dq_warnings") }}'
      - name: _loaded_at
        description: '{{ doc("medallion_loaded_at") }}'
      - name: _sequence
        description: '{{ doc("medallion_sequence") }}'
