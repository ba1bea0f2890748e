{{ config(severity='warn') }}

select
    feed,
    _delivery,
    _row_number,
    _reasons
from {{ ref('int_findings') }}
where
    _reasons is not null
    and _loaded_at = (select max(deliveries.loaded_at) from {{ source('medallion_log', 'deliveries') }} as deliveries)
