# The macros that the docs show. The others are described where they are defined.
macros:
  - name: landed_feed
    description: The whole of a bronze model, which lands a feed's files or table.
  - name: bronze
    description: A feed's bronze table.
  - name: feed_contract
    description: Declares a feed's columns.
  - name: typed_rows
    description: A query for a feed's rows with their typed columns.
  - name: check_rules
    description: A query for the rows that break a rule.
  - name: with_verdicts
    description: A feed's rows with what the rules hold against each. It ends a staging model.
  - name: staging_columns
    description: The columns that every staging model ends with.
  - name: stored_step
    description: Marks a CTE of a staging model whose rows are worked out once for each delivery, and stored.
  - name: latest_rows
    description: A query for the winning row of each key, unless it is a delete.
  - name: lineage_columns
    description: The columns that say where a silver row came from.
  - name: is_cancelled
    description: Whether a status is left out of net revenue.
  - name: refresh_by
    description: Promises that a model can be refreshed one value of a key at a time.
  - name: refresh_by_delivery
    description: Promises that a model can be refreshed one delivery or load at a time.
  - name: add_up
    description: Ends a model that keeps running totals, and promises that they add up.
  - name: shares_slice
    description: Declares rows that several readers need, so that a build looks for them once.
  - name: lock
    description: Tries the promises of the named models, and gives them the fast refresh.
  - name: clean_text
    description: A cell as trimmed text, or NULL where it is missing.
  - name: clean_figure
    description: A cell that holds a number or a date as trimmed text, or NULL where it is missing.
  - name: parse_id
    description: Cleaned text as an id that keeps its case and leading zeros.
  - name: parse_bigint_id
    description: Cleaned text as a bigint id, where that loses nothing.
  - name: parse_boolean
    description: Cleaned text as true or false.
  - name: parse_number
    description: Cleaned text as a decimal(18, 4).
  - name: parse_percent
    description: Cleaned text as a percentage.
  - name: parse_whole
    description: Cleaned text as an integer, unless it has a fraction.
  - name: parse_instant
    description: Cleaned text as a timestamp in UTC.
  - name: parse_local_time
    description: Cleaned text as a timestamp as written, or in a time zone.
  - name: parse_date
    description: Cleaned text as a business date.
  - name: is_ambiguous_number
    description: Whether `decimal_mark` would settle a number that was not read.
  - name: is_ambiguous_date
    description: Whether `date_order` would settle a date that was not read.
  - name: has_decimal_comma
    description: Whether a number is written with a decimal comma.
  - name: parse_currency
    description: The currency sign or code beside a number.
  - name: currencies_differ
    description: Whether two signs or codes cannot be one currency.
  - name: export_history
    description: Writes all that cannot be rebuilt from DuckDB to a folder.
  - name: import_history
    description: Copies what export_history wrote into Iceberg.
  - name: maintain_tables
    description: Compacts the pipeline's Iceberg tables.
