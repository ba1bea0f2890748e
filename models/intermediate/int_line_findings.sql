{{ refresh_by_delivery(inputs=['stg_orders', 'stg_order_items', 'stg_pos_transactions'], ignores_later_files=true) }}
{% set feeds = ['orders', 'order_items', 'pos_transactions'] %}

-- The rules about the lines of an order or a till sale within one file. They concern only a sale that has an invalid
-- line, or a line twice. int_sale_versions weighs one file against another.
with
{% for feed in feeds %}
    {% set columns = sale_columns(feed) %}
    doubtful_{{ feed }} as (
        select _document
        from {{ ref('stg_' ~ feed) }}
        where _may_repeat
        group by _document, _file, {{ columns.store_id }}, coalesce({{ columns.line_id }}, product_id)
        having count(*) > 1 or count(_reasons) > 0
    ),
{% endfor %}

lines as (
    {% for feed in feeds %}
        {% set columns = sale_columns(feed) %}
        select
            '{{ feed }}' as line_feed,
            _document,
            {{ columns.store_id }} as store_id,
            {{ columns.line_id }} as line_id,
            product_id,
            {{ columns.status }} as status,
            coalesce(quantity < 0, false) as is_return,
            case when quantity < 0 then cast({{ columns.sold_at }} as date) end as return_day,
            _reasons is null as is_valid,
            -- A change feed says itself that a row corrects another.
            _reasons is null and not (_is_update or (_is_change and {{ columns.line_id }} is not null)) as is_unmarked,
            {{ columns.figures }} as figures,
            {{ source_option(feed, 'repeated_lines') }} as repeated_lines,
            _delivery,
            _row_number,
            _sequence,
            _loaded_at,
            _file,
            _file_rows,
            _time,
            _batch,
            _is_delete,
            cast(null as varchar) as _malformed,
            cast(null as varchar) as _unread_value
        from {{ ref('stg_' ~ feed) }}
        where
            _is_line and not _is_delete and not _is_preimage and _may_repeat
            and _document in (select doubtful._document from doubtful_{{ feed }} as doubtful)
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

by_line as (
    select
        *,
        bool_or(is_valid) over same_line as line_is_valid,
        count(case when is_unmarked then 1 end) over same_line as repeats,
        min(case when is_unmarked then figures end) over same_line
        <> max(case when is_unmarked then figures end) over same_line as figures_differ,
        coalesce(min(status) over same_line <> max(status) over same_line, false) as status_differs
    from lines
    window same_line as (
        partition by
            line_feed, _document, store_id, _file, _time, _batch, is_return, line_id,
            case when line_id is null then product_id end, case when line_id is null then return_day end
    )
),

by_sale as (
    select
        *,
        bool_or(line_id is null and not is_return and not is_valid) over same_version as has_invalid_sale,
        bool_or(line_id is null and not is_return and not line_is_valid) over same_version as has_lost_product
    from by_line
    window same_version as (partition by line_feed, _document, store_id, _file, _time, _batch)
),

verdicts as (
    select
        *,
        -- An order's row that is sent twice counts once. A till's, or one with no product, may be two lines.
        repeated_lines is null and line_id is null and (
            figures_differ
            or (repeats > 1 and not status_differs and (line_feed = 'pos_transactions' or product_id is null))
        ) as repeated_product,
        repeated_lines is null and line_id is not null and figures_differ as repeated_line_id,
        -- A valid row for the same product makes up for an invalid one, unless every row is a line of its own.
        not is_return and case when repeated_lines = 'keep' then has_invalid_sale else has_lost_product end
            as incomplete_order
    from by_sale
    where is_valid
)

{% for feed in feeds %}
    {% set asks = {'action': 'fail', 'setting': 'repeated_lines'} %}
    {% set rules = {'repeated_product': asks, 'repeated_line_id': asks} %}
    {# An item is a key of its own, so its order's other items do not concern it. #}
    {% if feed != 'order_items' %}
        {% do rules.update(incomplete_order={'action': 'quarantine'}) %}
    {% endif %}
    {{ broken_rules(feed, "(select * from verdicts where line_feed = '" ~ feed ~ "') as own_lines", rules) }}
    {{ 'union all' if not loop.last }}
{% endfor %}
