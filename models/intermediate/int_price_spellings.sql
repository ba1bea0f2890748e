{{ refresh_by_delivery(inputs=['stg_orders', 'stg_order_items', 'stg_pos_transactions'], ignores_later_files=true) }}

-- A price is read without its currency sign, and by its own marks. `conflicts` asks where those differ between prices.
{% for feed in ['orders', 'order_items', 'pos_transactions'] %}
    select distinct
        '{{ feed }}' as feed,
        _delivery,
        case
            when {{ sale_columns(feed).currency }} is null then {{ call_parser('parse_currency', ['_price_text']) }}
        end as currency_sign,
        case
            when {{ source_option(feed, 'decimal_mark') }} is not null then null
            when {{ call_parser('has_decimal_comma', ['_price_text']) }} then 'decimal comma'
            when {{ regex_matches('_price_text', '\\D*[1-9]\\d?\\d?\\.\\d{3}\\D*') }} then 'dot before three digits'
        end as marks
    from {{ ref('stg_' ~ feed) }}
    where not {{ regex_matches('_price_text', '-?\\d+(?:\\.\\d\\d?)?') }} and _reasons is null and not _is_delete
    {{ 'union all' if not loop.last }}
{% endfor %}
