select
    table_name,
    refreshed_at,
    refresh,
    reason,
    rows_written
from {{ source('medallion_log', 'refreshes') }}
where refresh in ('full', 'incremental', 'no_op')
