macros:
  - name: bronze
    description: The ref of a feed's bronze table, be it a seed or a model.
  - name: landed_feed
    description: The whole of a feed's bronze model.
