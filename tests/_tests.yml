# The tests in audit/ open with a comment instead. A host project disables them, and dbt would warn of their entries here.
data_tests:
  - name: latest_load_has_no_quarantined_rows
    description: Warns when the latest load put rows in quarantine.
  - name: net_revenue_agrees_across_marts
    description: Every report of orders adds up to the same revenue, less guests in those that go by customer.
  - name: till_revenue_agrees_with_silver
    description: The stores' weekly revenue adds up to silver's till lines.

macros:
  - name: test_unique_combination
    description: No two rows agree in all the columns.
  - name: test_intervals_never_overlap
    description: Each interval of a history table has a positive length, and ends by the start of its key's next.
  - name: test_open_intervals_equal
    description: A history table's open intervals are the current table's rows, in the given columns.
