{%- set header = {
    'customer_id': {
        'type': 'id', 'required': 'shared_customer_id is null', 'prefix': 'customer_id_prefix', 'looks_like': 'customer'
    },
    'order_date': {'type': 'date', 'looks_like': 'date', 'decides': true},
    'currency': {'type': 'text', 'looks_like': 'currency', 'decides': true},
    'status': {'type': 'text', 'synonyms': ['order_status'], 'looks_like': 'status', 'decides': true},
    'order_discount': 'number',
    'refunded_amount': {'type': 'number', 'looks_like': 'refund', 'decides': true},
} %}
{%- set keys = {
    'order_id': {'type': 'order_id', 'required': true, 'key': true, 'looks_like': 'order_id'},
    'line_id': {'type': 'id', 'key': true},
} %}
{%- set line = line_columns('orders', is_needed='_is_line') %}
{%- set feed = feed_contract('orders', dict(keys, **dict(header, **line)), lines_of='order_id') %}
{%- set rules = line_rules(feed) %}
{%- set currency = setting('currency') %}
{%- set row_currency = 'upper(coalesce(currency, shared_currency, ' ~ source_option('orders', 'currency') ~ '))' %}
{{- config(meta={'header': header | list}) -}}

with typed as {{ not_materialized() }} (
    {{ typed_rows(feed) }}
),

marked as {{ not_materialized() }} (
    select
        *,
        customer_id is null or order_date is null or (currency is null and not currency__absent) as has_blank_header,
        not _is_delete and not _is_preimage and _malformed is null as lends,
        coalesce(quantity >= 0, true) as is_sale,
        -- A file with none of a line's columns carries headers only.
        not line_id__absent or not product_id__absent or not quantity__absent
        or not unit_price__absent or not discount_pct__absent or not line_total__absent as _is_line
    from typed
),

-- The header may stand on just one of a version's rows, even an invalid one. A return lends only who and when.
shared as (
    {% call stored_step('shared_headers') %}
        select * from (
            select
                _delivery,
                _sequence,
                has_blank_header,
                count(*) over version as row_count,
                {{ last_given('customer_id', 'lends') }} over version as shared_customer_id,
                {{ last_given('order_date', 'lends') }} over version as shared_order_date,
                {{ last_given('currency', 'lends') }} over version as shared_currency,
                {{ last_given('status', 'lends and is_sale') }} over version as shared_status,
                {{ last_given('order_discount', 'lends and is_sale and order_discount between 0 and 1e12') }}
                over version as shared_order_discount,
                {{ last_given('refunded_amount', 'lends and is_sale and refunded_amount between 0 and 1e12') }}
                over version as shared_refunded_amount
            from marked
            where order_id in (
                select blanks.order_id from marked as blanks
                where blanks.has_blank_header
            )
            window version as (partition by order_id, _time, _file)
        ) as versions
        where has_blank_header and row_count > 1
    {% endcall %}
),

order_rows as (
    select
        marked.*,
        shared.shared_customer_id,
        shared.shared_order_date,
        shared.shared_currency,
        shared.shared_status,
        shared.shared_order_discount,
        shared.shared_refunded_amount
    from marked
    left join shared on marked._sequence = shared._sequence
),

{#- An order's amount may stand on each of its lines, or on one. Two amounts are probably the lines' own. #}
{%- set differs_by_line = '(order_id, _time, _file) in (
    select (order_id, _time, _file) from unread where %(amount)s > 0 and not _is_change group by order_id, _time, _file
    having min(%(amount)s) < max(%(amount)s) and count(distinct coalesce(line_id, product_id)) <> 1
)' %}

-- The rules about an order's lines together are in int_line_findings.
findings as (
    {{ check_rules(feed, 'order_rows',
        warn=dict(rules.warn,
            missing_order_date='order_date__missing and shared_order_date is null',
            future_order_date=is_after_load('order_date'),
        ),
        quarantine=dict(rules.quarantine,
            invalid_order_discount=if_given(feed, 'order_discount', 'order_discount not between 0 and 1e12'),
            invalid_refunded_amount=if_given(feed, 'refunded_amount', 'refunded_amount not between 0 and 1e12'),
            other_currency=row_currency ~ ' <> ' ~ sql_text(currency | upper) if currency else 'false',
        ),
        fail=dict(rules.fail,
            unknown_status=is_unknown_status(),
            order_discount_differs=if_given(feed, 'order_discount', differs_by_line % {'amount': 'order_discount'}),
            refunded_amount_differs=if_given(feed, 'refunded_amount', differs_by_line % {'amount': 'refunded_amount'}),
        )
    ) }}
),

staged as (
    select
        order_id,
        coalesce(customer_id, shared_customer_id) as customer_id,
        coalesce(order_date, shared_order_date) as order_date,
        lower(coalesce(status, shared_status)) as status,
        {{ row_currency }} as currency,
        coalesce(order_discount, shared_order_discount) as order_discount,
        coalesce(refunded_amount, shared_refunded_amount) as refunded_amount,
        line_id,
        product_id,
        quantity,
        unit_price,
        discount_pct,
        {{ discounted_total(feed) }} as line_total,
        {{ price_text(feed) }} as _price_text,
        _is_line,
        {{ staging_columns() }}
    from {{ with_verdicts(feed, 'order_rows', ['findings']) }}
)

select
    *,
    cast(order_id as varchar) as _document
from staged
