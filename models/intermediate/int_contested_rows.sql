{{ config(materialized='ephemeral') }}
{% set feeds = ['orders', 'order_items', 'pos_transactions'] %}

-- A document is an order, a receipt number or, since an item can move to another order, one item. It is contested
-- unless its rows are plainly the different lines of one version. Only then can one row replace another.
with
{% for feed in feeds %}
    {% set columns = sale_columns(feed) %}
    contested_{{ feed }} as (
        select _document
        from {{ ref('stg_' ~ feed) }}
        where _may_repeat
        group by 1
        having
            count(*) > count(distinct coalesce({{ columns.line_id }}, product_id))
            or count({{ columns.line_id }}) not in (0, count(*))
            or bool_or(_is_delete)
            or min(_file) < max(_file) or min(_time) < max(_time) or min(_batch) < max(_batch)
            or min({{ columns.party }}) < max({{ columns.party }})
            or min(cast({{ columns.sold_at }} as date)) < max(cast({{ columns.sold_at }} as date))
    ),
{% endfor %}

contested as (
    {% for feed in feeds %}
        {% set columns = sale_columns(feed) %}
        select
            '{{ feed }}' as feed,
            _document,
            {% for name, sql in columns.items() -%}
                {{ sql }} as {{ 'named_store_id' if name == 'store_id' else name }},
            {% endfor -%}
            product_id,
            quantity,
            {{ source_option(feed, 'repeated_lines') }} as repeated_lines,
            {{ source_option(feed, 'whole_orders') }} is not null as has_whole_orders,
            not _is_delete and _is_line and coalesce(quantity >= 0, true) as is_sale,
            not _is_delete and coalesce(quantity < 0, false) as is_return,
            updated_at,
            _is_delete,
            _is_change,
            _is_update,
            _has_time,
            _source_name,
            _delivery,
            _time,
            _file,
            _batch,
            _sequence
        from {{ accepted_lines(feed) }} as accepted
        where _may_repeat and _document in (select documents._document from contested_{{ feed }} as documents)
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

-- A till sale is its store and its receipt number. A row that names no store is of the only one that had its number
-- when it came, or else of the only one that has it at all.
select
    *,
    cast(sold_at as date) as sale_day,
    coalesce(
        named_store_id,
        case
            when min(named_store_id) over so_far = max(named_store_id) over so_far then min(named_store_id) over so_far
            when min(named_store_id) over in_all = max(named_store_id) over in_all then min(named_store_id) over in_all
        end
    ) as store_id,
    count(named_store_id) over in_all > 0 as has_stores
from contested
window
    so_far as (partition by feed, _document order by _sequence rows unbounded preceding),
    in_all as (partition by feed, _document order by _sequence rows between unbounded preceding and unbounded following)
