models:
  - name: silver_customers
    description: One row per live customer, from the latest valid version.
    columns:
      - name: customer_id
        description: '{{ doc("medallion_customer_id") }}'
        data_tests: [unique, not_null]
      - name: first_name
        description: '{{ doc("medallion_first_name") }}'
      - name: last_name
        description: '{{ doc("medallion_last_name") }}'
      - name: email
        description: '{{ doc("medallion_email") }}'
      - name: city
        description: '{{ doc("medallion_city") }}'
      - name: region
        description: '{{ doc("medallion_region") }}'
      - name: signup_date
        description: '{{ doc("medallion_signup_date") }}'
      - name: tier
        description: '{{ doc("medallion_tier") }}'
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

unit_tests:
  - name: the_latest_valid_customer_wins
    description: >-
      A has a late row, B a tie, C an invalid latest row, D a delete with a late row after it, and E comes back without
      a city.
    model: silver_customers
    given:
      - input: ref('stg_customers')
        format: csv
        rows: |
          customer_id,city,_time,_sequence,_is_delete,_is_accepted
          A,new,2024-01-02,1,false,true
          A,late,2024-01-01,2,false,true
          B,first,2024-01-01,3,false,true
          B,second,2024-01-01,4,false,true
          C,valid,2024-01-01,5,false,true
          C,invalid,2024-01-02,6,false,false
          D,,2024-01-02,7,true,true
          D,late,2024-01-01,8,false,true
          E,old,2024-01-01,9,false,true
          E,,2024-01-02,10,true,true
          E,,2024-01-03,11,false,true
    expect:
      format: csv
      rows: |
        customer_id,city
        A,new
        B,second
        C,valid
        E,
