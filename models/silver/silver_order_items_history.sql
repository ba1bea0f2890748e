{{ config(materialized='refreshed_view') }}
{% set tracked = ['order_id', 'order_item_id', 'product_id', 'quantity', 'unit_price', 'discount_pct', 'line_total'] %}
{% set lineage = ['updated_at', '_ingest_timestamp', '_source', '_warnings', '_loaded_at', '_sequence'] %}

with lines as (
    select
        *,
        -- Tells apart the equal lines that `repeated_lines: keep` allows.
        row_number() over (
            partition by {{ tracked | join(', ') }}, _started_at order by _ended_at desc nulls first, _sequence asc
        ) as occurrence
    from {{ ref('int_line_versions') }}
),

-- An order's first version also covers items that are older than it.
order_spans as (
    select
        order_id,
        _is_delete,
        case when row_number() over (partition by order_id order by _time, _batch, _sequence) > 1 then _time end
            as live_from,
        _ended_at as live_until
    from {{ ref('int_order_versions') }}
),

-- A line counts only while its order is live.
spans as (
    select
        lines.{{ (tracked + lineage) | join(', lines.') }},
        lines.occurrence,
        greatest(lines._started_at, coalesce(order_spans.live_from, lines._started_at)) as _time,
        {{ earliest(['lines._ended_at', 'order_spans.live_until']) }} as _ended_at
    from lines
    inner join order_spans on lines.order_id = order_spans.order_id
    where not order_spans._is_delete
    union all
    -- A plain order has one version, which is stored.
    select
        {{ (tracked + lineage) | join(', ') }},
        1 as occurrence,
        _plain_since as _time,
        null as _ended_at
    from {{ ref('int_order_lines') }}
    where _plain_since is not null
),

history as (
    {{ merge_intervals('spans', tracked + ['occurrence']) }}
)

select
    {{ tracked | join(', ') }},
    occurrence,
    __START_AT,
    __END_AT,
    {{ lineage_columns() }}
from history
