"""What silver and gold should hold, worked out in plain Python from the docs.

It shares nothing with the SQL and keeps no state: every answer is computed from all the deliveries. It reads clean
spellings only (ISO times, plain numbers), and holds no file for its share of invalid rows.

A feed passes through `reading` and `rules` (one file), `files` and `dumps` (which files count, and when), `sales`
(which rows are one version) and `winners` (which rows stand).
"""
