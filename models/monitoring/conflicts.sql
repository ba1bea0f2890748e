{% set of_lines = ['id_reused', 'lines_a_moment_apart', 'repeated_return', 'rows_left_out'] %}
{% set of_lines = of_lines + ['mixed_currency_signs', 'mixed_decimal_marks'] %}
{% set of_sales = of_lines + ['order_continues_in_another_file', 'change_without_line_id'] %}
{{ config(meta={'rules': {
    'orders': of_sales,
    'order_items': of_lines,
    'pos_transactions': of_sales + ['transaction_id_in_two_stores'],
    'customers': ['id_reused', 'rows_left_out'],
    'fulfillment': ['id_reused', 'rows_left_out'],
}}) }}
{% set warned = [] %}
{% for feed in feed_names() %}
    {% for rule, action in rule_actions(feed).items() if action == 'warn' %}
        {% do warned.append(feed ~ '.' ~ rule) %}
    {% endfor %}
{% endfor %}

with deliveries as (
    select * from {{ ref('int_deliveries') }}
),

spellings as (
    select spelt.* from {{ ref('int_price_spellings') }} as spelt
    inner join deliveries on spelt.feed = deliveries.feed and spelt._delivery = deliveries._delivery
    where deliveries.status = 'loaded'
),

signs as (
    select
        feed,
        currency_sign,
        min(_delivery) as _delivery
    from spellings
    where currency_sign is not null
    group by 1, 2
),

cases as (
    -- int_sale_versions and int_ended_lines have the rules for orders, their items and till sales.
    select
        feed,
        conflict as rule,
        concat_ws(' ', store_id, coalesce(transaction_id, cast(order_id as varchar))) as key,
        differences as detail,
        _delivery,
        earlier_delivery
    from {{ ref('int_ended_lines') }}
    where conflict is not null

    -- `$100` and `¥10000` cannot be added up, and beside `29,99`, `1.299` is probably over a thousand.
    union all
    select
        later.feed,
        'mixed_currency_signs' as rule,
        earlier.currency_sign || ' and ' || later.currency_sign as key,
        null as detail,
        later._delivery,
        earlier._delivery as earlier_delivery
    from signs as later
    inner join signs as earlier on later.feed = earlier.feed and later.currency_sign > earlier.currency_sign
    where {{ call_parser('currencies_differ', ['earlier.currency_sign', 'later.currency_sign']) }}
    union all
    select
        feed,
        'mixed_decimal_marks' as rule,
        min(marks) || ' and ' || max(marks) as key,
        null as detail,
        _delivery,
        _delivery as earlier_delivery
    from spellings
    group by feed, _delivery
    having min(marks) <> max(marks)

    -- An id that two sources give to different customers or shipments.
    {% for feed, id, identity, detail in [
        ('customers', 'customer_id', 'lower(email)', 'email'), ('fulfillment', 'shipment_id', 'order_id', 'order')
    ] if feed_sources(feed) | length > 1 %}
        union all
        select
            '{{ feed }}' as feed,
            'id_reused' as rule,
            {{ id }} as key,
            '{{ detail }}, source' as detail,
            max(_delivery) as _delivery,
            min(_delivery) as earlier_delivery
        from (
            select
                {{ id }},
                max(_delivery) as _delivery,
                max_by({{ identity }}, _sequence) as identity
            from {{ ref('stg_' ~ feed) }}
            where _is_accepted and not _is_delete and {{ id }} is not null
            group by {{ id }}, _source_name
        ) as by_source
        group by {{ id }}
        having min(identity) <> max(identity)
    {% endfor %}

    -- A file saved again that keeps some rows and drops others, or one that repeats nearly all keys and lacks a few.
    {% for feed in feed_names() if sources_that_deliver(feed, none) %}
        union all
        select
            '{{ feed }}' as feed,
            'rows_left_out' as rule,
            left_out as key,
            (earlier_keys - kept_keys) || ' of its ' || earlier_keys || ' keys' as detail,
            _delivery,
            earlier_delivery
        from {{ staged_part(feed, 'comparisons') }}
        where kept_keys < earlier_keys and (
            (is_saved_again and unchanged_keys > 0)
            or (may_be_dump and (kept_keys * 5 >= earlier_keys * 4 or unchanged_keys * 2 > earlier_keys))
        )
    {% endfor %}
)

select
    cases.feed,
    cases.rule,
    case when cases.feed || '.' || cases.rule in ({{ sql_texts(warned) }}) then 'warn' else 'fail' end as action,
    cases.key,
    cases.detail,
    later.delivery_id,
    later._source_file,
    later.source_name,
    earlier.delivery_id as earlier_delivery_id,
    earlier._source_file as earlier_source_file,
    earlier.source_name as earlier_source_name
from cases
inner join deliveries as later on cases.feed = later.feed and cases._delivery = later._delivery
inner join deliveries as earlier
    on cases.feed = earlier.feed and coalesce(cases.earlier_delivery, cases._delivery) = earlier._delivery
where later.status = 'loaded' and earlier.status = 'loaded'
