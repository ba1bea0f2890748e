name: retail_medallion
version: "0.1.0"
profile: retail_medallion
require-dbt-version: [">=1.11.0", "<2.0.0"]

# Your settings go here, under `vars:`. See docs/settings.md.

# Inside another project, models/_overview.md is left out: it would replace that project's overview.
docs-paths:
  - "{{ 'models' if target.profile_name == 'retail_medallion' else 'models/docs' }}"
  - macros
  - seeds
  - snapshots
  - tests

clean-targets: [target, dbt_packages]

flags:
  send_anonymous_usage_stats: false
  # `--select +model` runs no test that needs a table outside the selection.
  indirect_selection: buildable

on-run-start:
  - "{{ retail_medallion.open_build() }}"
on-run-end:
  - "{{ retail_medallion.close_build(results) }}"

seeds:
  retail_medallion:
    +schema: "{{ (none if target.profile_name == 'retail_medallion' else 'medallion') | as_native }}"
    +docs: {node_color: "#a0612d"}

models:
  retail_medallion:
    # Inside another project, the tables get a schema of their own.
    +schema: "{{ (none if target.profile_name == 'retail_medallion' else 'medallion') | as_native }}"
    +materialized: refreshed_table
    bronze:
      +docs: {node_color: "#a0612d"}
    staging:
      +docs: {node_color: "#2f6fb5"}
    silver:
      +docs: {node_color: "#7d8791"}
    intermediate:
      +docs: {node_color: "#7a5aa6"}
    marts:
      +docs: {node_color: "#b8900a"}
    monitoring:
      +docs: {node_color: "#2e8b57"}
      +materialized: refreshed_view

snapshots:
  retail_medallion:
    +schema: "{{ (none if target.profile_name == 'retail_medallion' else 'medallion') | as_native }}"
    +docs: {node_color: "#7d8791"}

data_tests:
  retail_medallion:
    # These read all history, so a plain `dbt build` leaves them to `dbt test`.
    audit: &audit
      +tags: [audit]
      # Another project's `dbt build` does not use our selectors.yml, and would run these every day.
      +enabled: &only_here "{{ (target.profile_name == 'retail_medallion') | as_bool }}"
    staging: *audit
    intermediate: *audit
    monitoring: *audit
    # A build checks each table's unique_key as it writes it.
    silver: *audit
    marts: *audit

unit_tests:
  retail_medallion:
    +enabled: *only_here
