retail_medallion:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      # The sample and a shop's own files never share a default database.
      path: "{{ env_var('MEDALLION_DATABASE', '') or ('shop.duckdb' if env_var('MEDALLION_LANDING', '') else 'sample.duckdb') }}"
      threads: 4
      retries:
        # A locked file is tried for 3 s. One more attempt would hold back the error for 45 s, not 21.
        connect_attempts: 3
      settings:
        TimeZone: UTC
        # A daily build then compacts the file once, as it ends.
        checkpoint_threshold: 256MB
        # Freed memory is handed back by a thread of its own, so a large load reuses it.
        allocator_background_threads: true
        memory_limit: "{{ env_var('MEDALLION_MEMORY_LIMIT', '') or '80%' }}"

    # Needs dbt-trino. The defaults fit the local cluster of `make trino`. See docs/trino.md.
    trino:
      type: trino
      host: "{{ env_var('TRINO_HOST', '127.0.0.1') }}"
      port: "{{ env_var('TRINO_PORT', '8080') | as_number }}"
      method: "{{ env_var('TRINO_AUTH', 'none') }}"
      user: "{{ env_var('TRINO_USER', 'medallion') }}"
      password: "{{ env_var('DBT_ENV_SECRET_TRINO_PASSWORD', '') }}"
      jwt_token: "{{ env_var('DBT_ENV_SECRET_TRINO_TOKEN', '') }}"
      # Unset, dbt-trino would send a password without checking whom to.
      cert: "{{ (env_var('TRINO_CERT', '') or true) | as_native }}"
      database: "{{ env_var('TRINO_CATALOG', 'iceberg') }}"
      schema: "{{ env_var('TRINO_SCHEMA', 'medallion') }}"
      threads: 4
      timezone: UTC
