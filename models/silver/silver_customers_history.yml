models:
  - name: silver_customers_history
    description: >-
      One row per version of a customer, by the source's times. A late change splits the interval that it falls in, a
      delete closes one, and equal neighbours are one interval.
    data_tests:
      - unique_combination:
          arguments:
            columns: [customer_id, __START_AT]
      - intervals_never_overlap:
          arguments:
            key: [customer_id]
      - open_intervals_equal:
          arguments:
            current: ref('silver_customers')
            columns: [customer_id, first_name, last_name, email, city, region, signup_date, tier]
    columns:
      - name: customer_id
        description: '{{ doc("medallion_customer_id") }}'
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
      - name: __START_AT
        description: '{{ doc("medallion_start_at") }}'
      - name: __END_AT
        description: '{{ doc("medallion_end_at") }}'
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
  - name: history_is_exact_in_any_arrival_order
    description: >-
      Late rows split intervals and a delete closes one. 124 is sent again unchanged, 126 is replaced at its own
      instant, and 127 comes back after a gap.
    model: silver_customers_history
    given:
      - input: ref('stg_customers')
        format: csv
        rows: |
          customer_id,city,_time,_sequence,_is_delete,_is_accepted
          124,Oaxaca,2024-01-01,1,false,true
          123,Monterrey,2024-01-01,2,false,true
          125,Tijuana,2024-01-02,3,false,true
          126,Cancum,2024-01-02,4,false,true
          126,Cancun,2024-01-02,5,false,true
          123,,2024-01-06,6,true,true
          125,Guadalajara,2024-01-06,7,false,true
          125,Mexicali,2024-01-05,8,false,true
          123,Chihuahua,2024-01-05,9,false,true
          124,Oaxaca,2024-01-03,10,false,true
          124,invalid,2024-01-04,11,false,false
          127,Leon,2024-01-01,12,false,true
          127,,2024-01-02,13,true,true
          127,Leon,2024-01-03,14,false,true
          128,Puebla,2024-01-04,15,false,true
          129,,2024-01-04,16,true,true
    expect:
      format: csv
      rows: |
        customer_id,city,__START_AT,__END_AT
        123,Monterrey,2024-01-01,2024-01-05
        123,Chihuahua,2024-01-05,2024-01-06
        124,Oaxaca,2024-01-01,
        125,Tijuana,2024-01-02,2024-01-05
        125,Mexicali,2024-01-05,2024-01-06
        125,Guadalajara,2024-01-06,
        126,Cancun,2024-01-02,
        127,Leon,2024-01-01,2024-01-02
        127,Leon,2024-01-03,
        128,Puebla,2024-01-04,
