{{ config(materialized='refreshed_view') }}
{% set tracked = ['order_id', 'customer_id', 'order_date', 'status', 'currency', 'order_discount', 'refunded_amount'] %}
{% set columns = tracked | join(', ') ~ ', updated_at, _ingest_timestamp, _source, _warnings, _loaded_at, _sequence' %}

with spans as (
    select
        {{ columns }},
        _time,
        _ended_at
    from {{ ref('int_order_versions') }}
    where not _is_delete
    union all
    -- A plain order has one version, which is stored.
    select
        {{ columns }},
        _plain_since as _time,
        null as _ended_at
    from {{ ref('int_order_lines') }}
    where _plain_since is not null
),

history as (
    {{ merge_intervals('spans', tracked) }}
)

select
    {{ tracked | join(', ') }},
    __START_AT,
    __END_AT,
    {{ lineage_columns() }}
from history
