{{ refresh_by_delivery(inputs=['stg_orders', 'stg_order_items', 'stg_pos_transactions'], key='_loaded_at') }}
{% set feeds = {
    'orders': {'document': 'order_id', 'figures': ['quantity', 'unit_price', 'discount_pct', 'line_total']},
    'order_items': {'document': 'order_id', 'figures': ['quantity', 'unit_price', 'discount_pct', 'line_total']},
    'pos_transactions': {'document': 'transaction_id', 'figures': ['quantity', 'unit_price']},
} %}

-- The rules about the lines of an order or a till sale together. They concern only lines without an id, and only those
-- with an invalid neighbour, or with one from which neither a time nor a product tells them apart.
with lines as (
    {% for feed, columns in feeds.items() %}
        select
            '{{ feed }}' as line_feed,
            cast({{ columns.document }} as varchar) as document,
            product_id,
            _has_line_id as has_id,
            coalesce(quantity < 0, false) as is_return,
            _reasons is null as is_valid,
            case when (not _has_time or product_id is null) and not _has_line_id then concat_ws(
                '|',
                {% for figure in columns.figures -%}
                    coalesce(cast({{ figure }} as varchar), ''){{ ',' if not loop.last }}
                {% endfor %}
            ) end as figures,
            _delivery,
            _row_number,
            _sequence,
            _loaded_at,
            _file,
            _file_rows,
            _time,
            _has_time,
            _is_delete,
            cast(null as varchar) as _malformed,
            cast(null as varchar) as _unread_value,
            {{ 'true' if feed_settings(feed).repeated_lines == 'keep' else 'false' }} as keeps_repeats
        from {{ ref('stg_' ~ feed) }}
        where
            _is_line and not _is_delete and not _is_preimage and {{ columns.document }} in (
                select doubtful.{{ columns.document }}
                from {{ ref('stg_' ~ feed) }} as doubtful
                where
                    {{ 'true' if feed == 'order_items' else 'doubtful._may_repeat' }} and not doubtful._has_line_id
                    and (doubtful._reasons is not null or not doubtful._has_time or doubtful.product_id is null)
                group by 1
                having count(*) > 1 or count(doubtful._reasons) > 0
            )
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

by_product as (
    select
        *,
        is_valid and not _has_time and not is_return and not has_id as is_timeless_sale,
        bool_or(is_valid) over same_product as product_is_valid,
        min(case when is_valid then figures end) over same_product
        <> max(case when is_valid then figures end) over same_product as figures_differ,
        _file = min(_file) over same_product_in_load as is_new_product
    from lines
    window
        same_product as (partition by line_feed, document, _file, _time, product_id, is_return, has_id),
        same_product_in_load as (partition by line_feed, document, _loaded_at, product_id, is_return, has_id)
),

by_order as (
    select
        *,
        bool_or(not has_id and not is_return and not is_valid) over same_version as has_invalid_sale,
        bool_or(not has_id and not is_return and not product_is_valid) over same_version as has_lost_product,
        bool_and(has_id or is_return or is_new_product) over same_version as has_only_new_products,
        min(case when is_timeless_sale then _file end) over same_load as first_file
    from by_product
    window
        same_version as (partition by line_feed, document, _file, _time),
        same_load as (partition by line_feed, document, _loaded_at)
),

verdicts as (
    select
        *,
        figures_differ as repeated_product,
        is_timeless_sale and _file > first_file and has_only_new_products as order_continues_in_another_file,
        -- A valid row for the same product makes up for an invalid one, unless every row is a line of its own.
        not is_return and case when keeps_repeats then has_invalid_sale else has_lost_product end as incomplete_order
    from by_order
    where is_valid
)

{% for feed in feeds %}
    {% set is_settled = feed_settings(feed).repeated_lines %}
    {% set unless_settled = {'action': 'fail', 'setting': 'repeated_lines', 'is_off': is_settled} %}
    {% set rules = {'repeated_product': unless_settled} %}
    {# An item is a key of its own, so its order's other items do not concern it. #}
    {% if feed != 'order_items' %}
        {% do rules.update(order_continues_in_another_file=unless_settled, incomplete_order={'action': 'quarantine'}) %}
    {% endif %}
    {{ broken_rules(feed, "(select * from verdicts where line_feed = '" ~ feed ~ "') as own_lines", rules) }}
    {{ 'union all' if not loop.last }}
{% endfor %}
