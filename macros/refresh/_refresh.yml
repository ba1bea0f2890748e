macros:
  - name: add_differences
    description: Refreshes running totals by adding what changed rows give now and taking off what they gave before.
  - name: add_up
    description: Ends a model that keeps running totals, and declares what they are built from.
  - name: affected_facts
    description: A table of the unchanged facts whose lookup or group changed.
  - name: append_deliveries
    description: Refreshes a staging model by running it over the deliveries that it has not seen.
  - name: changed_keys
    description: A query for the keys that changed since the model's last refresh.
  - name: changed_lookup_keys
    description: A query for the keys of a lookup that changed in a column that the model uses.
  - name: changed_rows
    description: An input's rows that changed since the model last read it.
  - name: check_unique_key
    description: Stops a model, before its commit, if the rows that it wrote repeat its unique_key.
  - name: columns_used
    description: The columns of an input that a model names or passes on.
  - name: covering_slice
    description: The slice that an input has shared, if it has all that the model needs.
  - name: delivery_batches
    description: A bronze table's new deliveries, cut into batches.
  - name: key_batches
    description: Conditions that cut a large input into even ranges of its key.
  - name: keys_are_entangled
    description: Whether a model's rows depend on other keys, which breaks the promise of refresh_by.
  - name: mark_entangled
    description: Makes a model that broke the promise of refresh_by or add_up rebuild in full from now on.
  - name: merge_changed_keys
    description: Refreshes a table by working out each changed key again and replacing its rows.
  - name: plan_refresh
    description: Chooses between a full refresh, an incremental one and none, and says why.
  - name: rebuild_by_key
    description: Builds a refresh_by table in key order, a large one a range of keys at a time.
  - name: rebuild_table
    description: Builds a whole table.
  - name: refresh_by
    description: Declares the key by which a model can be refreshed, one value at a time.
  - name: refresh_inputs
    description: The tables that a node reads, through ephemeral models and views, with their states.
  - name: materialization_refreshed_table_default
    description: A table that picks its own refresh.
  - name: materialization_refreshed_view_default
    description: A view that is created again only when its SQL or the shape of an input changes.
  - name: replace_relation
    description: Creates a model's table or view in place of whatever has its name.
  - name: rows_as_of
    description: Rows of an input as they are now, or as they were before its latest refresh.
  - name: rows_for_keys
    description: The model's query for some keys, over just those rows of its inputs.
  - name: shares_slice
    description: Declares rows that several of a table's readers need, so that a build looks for them once.
  - name: signed_totals
    description: A query that adds and subtracts parts of a model's running totals.
  - name: stage_rows
    description: Writes a staging model's rows for some of its bronze rows.
  - name: store_slice
    description: Keeps the rows that shares_slice declares, for the rest of the build.
  - name: totals_add_up
    description: Whether a model's totals of a sample of its facts are the sum of those of the sample's halves.
  - name: totals_of
    description: A model's query for running totals, over some of its facts.
  - name: why_inputs_force_full
    description: The reason why a model with unchanged SQL must still be rebuilt, or none.
  - name: witness_keys
    description: A table of a few stored keys, for keys_are_entangled to work out again.
