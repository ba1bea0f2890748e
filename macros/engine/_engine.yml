macros:
  - name: as_list
    description: Names joined by commas, as a sorted list without repeats.
  - name: batch_rows
    description: How many rows of a large load go into one statement, or none for all at once.
  - name: begin_load
    description: The engine's step before a write to bronze.
  - name: begin_refresh
    description: The engine's step before a model's first write.
  - name: begin_snapshot
    description: The engine's step before the snapshot.
  - name: column_names
    description: The names of a relation's columns.
  - name: confirm_logged
    description: Makes sure that an insert into a shared log was kept.
  - name: drop_scratch_tables
    description: Removes the tables of scratch_table and shared_table, where they are not temporary.
  - name: earliest
    description: The least of the timestamps that are not NULL.
  - name: failing_query
    description: A query that fails with a message.
  - name: in_ranges
    description: A condition that holds a column to the result of key_ranges.
  - name: joined
    description: An aggregate of the values that are not NULL, joined by commas in order.
  - name: key_ranges
    description: Ranges that cover a table of keys, where scans need them to skip files.
  - name: local_date
    description: The business date of an instant in UTC.
  - name: open_engine
    description: The engine's checks before a build.
  - name: prorate
    description: An amount times a part over a whole, exact to four places.
  - name: ratio
    description: An amount over a count, exact to four places.
  - name: row_as_json
    description: A row's text columns as a JSON object.
  - name: scratch_table
    description: Stores a query's rows for the rest of a node's work.
  - name: shared_table
    description: Stores a query's rows for the rest of a build.
  - name: sql_text
    description: A value as a SQL string literal.
  - name: sql_texts
    description: Values as a comma-separated run of string literals.
  - name: table_layout
    description: A table's partitioning and sort order, where the engine has them.
  - name: value_at_max
    description: An aggregate of the value on the row with the greatest rank, even if it is NULL.
  - name: with_ctes_run_once
    description: A query in a form that computes each CTE once.
  - name: without_database
    description: A query without the database's name in its references to the pipeline's tables.
  - name: write_rows
    description: Runs a statement, and returns how many rows it wrote.
