{{ config(unique_key=['order_id', 'line_number'], post_hook='{{ stop_on_mixed_currencies() }}') }}
{{ refresh_by('order_id',
    inputs=['stg_orders', 'stg_order_items', 'int_ended_lines'], appended=['int_line_findings'], skips_null=true
) }}
{% set header = order_header() %}
{% set line = ['order_item_id', 'product_id', 'quantity', 'unit_price', 'discount_pct', 'line_total'] %}
{% set lineage = ['updated_at', '_ingest_timestamp', '_source', '_warnings', '_loaded_at', '_sequence'] %}

with orders as (
    select * from {{ ref('int_order_versions') }}
    where _ended_at is null and not _is_delete
),

lines as (
    select * from {{ ref('int_line_versions') }}
    where _ended_at is null
),

-- An order without lines keeps one row, with no _feed. A plain order's header is its line, and is not stored twice.
order_lines as {{ not_materialized() }} (
    select
        false as is_plain,
        orders.order_id,
        {% for column in header -%}
            orders."{{ column }}",
        {% endfor -%}
        {% for column in line + lineage -%}
            lines.{{ column }},
        {% endfor -%}
        {% for column in lineage -%}
            orders.{{ column }} as _order_{{ column.lstrip('_') }},
        {% endfor -%}
        orders._source_name,
        lines._feed,
        lines._time
    from orders
    left join lines on orders.order_id = lines.order_id
    union all
    select
        true as is_plain,
        order_id,
        {{ quoted(header + line + lineage) }},
        {% for column in lineage -%}
            null as _order_{{ column.lstrip('_') }},
        {% endfor -%}
        _source_name,
        'orders' as _feed,
        _time
    from {{ ref('int_plain_orders') }}
),

valued as {{ not_materialized() }} (
    select
        *,
        cast(coalesce(quantity * unit_price, line_total, 0) as decimal(18, 4)) as gross_amount,
        {{ line_value('quantity', 'unit_price') }} as line_value
    from order_lines
),

-- Each line beside its order's totals. Those of a plain order are the line's own, which spares it the sort.
totalled as (
    select
        *,
        1 as line_number,
        1 as line_count,
        quantity as order_quantity,
        line_value as order_value,
        greatest(line_value, 0) as running_weight,
        greatest(line_value, 0) as order_weight,
        null as line_warnings
    from valued
    where is_plain
    union all
    select
        *,
        row_number() over arrival as line_number,
        count(_feed) over whole_order as line_count,
        sum(quantity) over whole_order as order_quantity,
        sum(line_value) over whole_order as order_value,
        sum(greatest(line_value, 0)) over arrival as running_weight,
        sum(greatest(line_value, 0)) over whole_order as order_weight,
        {{ joined('_warnings', 'over whole_order') }} as line_warnings
    from valued
    where not is_plain
    window
        arrival as (partition by order_id order by _time, _sequence rows unbounded preceding),
        whole_order as (
            partition by order_id order by _time, _sequence rows between unbounded preceding and unbounded following
        )
),

-- Order-level amounts take the order no lower than zero, and are spread over the lines that are worth something.
limited as (
    select
        *,
        greatest(line_value, 0) as weight,
        least(coalesce(order_discount, 0), greatest(order_value, 0)) as discount,
        least(coalesce(order_discount, 0) + coalesce(refunded_amount, 0), greatest(order_value, 0))
            as discount_and_refund
    from totalled
),

spread as (
    select
        *,
        {{ share_of('discount') }} as discount_share,
        {{ share_of('discount_and_refund') }} as discount_and_refund_share
    from limited
)

select
    order_id,
    cast(line_number as bigint) as line_number,
    {% for column in line + header -%}
        "{{ column }}",
    {% endfor -%}
    _source_name as source_name,
    gross_amount,
    cast(gross_amount - line_value + discount_share as decimal(18, 4)) as discount_amount,
    cast(discount_and_refund_share - discount_share as decimal(18, 4)) as refund_amount,
    cast(line_count as bigint) as line_count,
    cast(coalesce(order_quantity, 0) as bigint) as order_quantity,
    cast(order_value - discount_and_refund as decimal(18, 4)) as order_total,
    _feed = 'order_items' as _is_item,
    {{ lineage | join(', ') }},
    case when is_plain then _time end as _plain_since,
    _order_updated_at,
    _order_ingest_timestamp,
    _order_source,
    nullif(concat_ws(',', _order_warnings, line_warnings), '') as _order_warnings,
    _order_loaded_at,
    _order_sequence
from spread
