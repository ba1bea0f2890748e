{{ config(unique_key=['product_id', 'warehouse_id']) }}
{{ refresh_by('product_id', inputs=['stg_inventory']) }}

-- Under `repeated_lines: keep`, the counts of one file and time are several shelves.
with counts as (
    select
        *,
        case
            when {{ source_option('inventory', 'repeated_lines') }} = 'keep' and not _is_change
                then sum(case when not _is_delete then quantity_on_hand end)
                    over (partition by product_id, warehouse_id, _file, _time)
            else quantity_on_hand
        end as counted
    from {{ ref('stg_inventory') }}
    where _is_accepted
),

stock as (
    {{ latest_rows('counts', key='product_id, warehouse_id') }}
)

select
    product_id,
    warehouse_id,
    cast(counted as decimal(18, 4)) as quantity_on_hand,
    {{ lineage_columns() }}
from stock
