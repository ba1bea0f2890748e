{{ config(materialized='refreshed_view') }}
{% set tracked = ['order_id', 'order_item_id', 'product_id', 'quantity', 'unit_price', 'discount_pct', 'line_total'] %}
{% set lineage = ['updated_at', '_ingest_timestamp', '_source', '_warnings', '_loaded_at', '_sequence'] %}

with versions as (
    select
        *,
        {{ as_one_text(tracked) }} as line_values
    from {{ ref('int_line_versions') }}
),

-- The stretches of time in which the number of equal lines does not change.
stretches as (
    select
        line_values,
        starts_at,
        lead(starts_at) over (partition by line_values order by starts_at) as ends_at
    from (
        select
            line_values,
            _started_at as starts_at
        from versions
        union distinct
        select
            line_values,
            _ended_at as starts_at
        from versions
        where _ended_at is not null
    ) as moments
),

-- Equal lines can stand at once: under `repeated_lines: keep`, and as returns of different days.
lines as (
    select
        versions.{{ (tracked + lineage) | join(', versions.') }},
        stretches.starts_at as _started_at,
        stretches.ends_at as _ended_at,
        row_number() over (
            partition by versions.line_values, stretches.starts_at order by versions._started_at, versions._sequence
        ) as occurrence
    from versions
    inner join stretches
        on
            versions.line_values = stretches.line_values and versions._started_at <= stretches.starts_at
            and (versions._ended_at is null or versions._ended_at > stretches.starts_at)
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
