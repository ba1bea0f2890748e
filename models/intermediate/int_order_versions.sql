{{ config(materialized='ephemeral') }}
{% set header = order_header() %}
{% set lineage = ['updated_at', '_ingest_timestamp', '_source', '_warnings', '_loaded_at', '_source_name'] %}

-- The delete of a line is no version of the header.
with order_rows as {{ not_materialized() }} (
    select * from {{ ref('int_weighed_order_rows') }}
    where not (_is_delete and line_id is not null)
),

-- Each delete starts a new life of the order.
lives as (
    select
        *,
        not _is_delete and coalesce(quantity < 0, false) as is_return,
        count(case when _is_delete then 1 end)
            over (partition by order_id order by _time, _batch, _sequence)
            as life
    from order_rows
    where _may_repeat
),

-- Further lines belong to the version that they go on with.
versioned as (
    select
        lives.*,
        coalesce(ended._version_time, lives._time) as version_time,
        coalesce(ended._version_batch, lives._batch) as version_batch,
        coalesce(ended._ended_at > lives._time, true) as stands
    from lives
    left join {{ ref('int_ended_lines') }} as ended on lives._sequence = ended._sequence and ended.feed = 'orders'
),

header_rows as (
    select
        *,
        bool_or(not is_return and not _is_delete) over (partition by order_id, life order by _time, _batch) as has_sales
    from versioned
),

versions as (
    select
        order_id,
        {% for column in header -%}
            {% if column in ['order_discount', 'refunded_amount'] -%}
                -- The amount may stand on one line, with zero on the others.
                coalesce({{ last_given(column, 'stands and ' ~ column ~ ' <> 0') }}, {{ last_given(column) }})
            {%- else -%}
                {{ last_given(column) }}
            {%- endif %} as {{ column }},
        {% endfor -%}
        {% for column in lineage -%}
            {{ value_at_max(column, '_sequence') }} as {{ column }},
        {% endfor -%}
        _is_delete,
        life,
        version_time,
        version_batch,
        _time,
        _batch,
        max(_sequence) as _sequence
    from header_rows
    -- A return leaves the header of an order with sales alone.
    where not (is_return and has_sales)
    group by order_id, life, version_time, version_batch, _time, _batch, _is_delete
)

-- Further lines change the header at their own time, and keep what they leave blank.
select
    order_id,
    {% for column in header -%}
        coalesce({{ column }}, {{ previous_given(column) }} over same_version) as {{ column }},
    {% endfor -%}
    {{ lineage | join(', ') }},
    _is_delete,
    _time,
    _batch,
    _sequence,
    lead(_time) over (partition by order_id order by _time, _batch, _sequence) as _ended_at
from versions
window same_version as (partition by order_id, life, version_time, version_batch, _is_delete order by _time, _batch)

union all

-- An order's only row is its header.
select
    order_id,
    {{ (header + lineage) | join(', ') }},
    _is_delete,
    _time,
    _batch,
    _sequence,
    null as _ended_at
from order_rows
where not _may_repeat
