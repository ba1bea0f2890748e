{%- set header = {
    'customer_id': {'type': 'id', 'required': 'shared_customer_id is null', 'prefix': 'customer_id_prefix'},
    'order_date': 'date',
    'status': 'text',
    'currency': 'text',
    'order_discount': 'number',
    'refunded_amount': 'number',
} %}
{%- set line = {
    'line_id': {'type': 'id', 'key': true},
    'product_id': 'id',
    'quantity': {'type': 'whole', 'required': '_is_line'},
    'unit_price': {'type': 'number', 'required': '_is_line and line_total__missing'},
    'discount_pct': 'percent',
    'line_total': 'number',
    'discount': {'type': 'text', 'also': ['discount_amount']},
} %}
{%- set key = {'order_id': {'type': 'order_id', 'required': true, 'key': true}} %}
{%- set feed = feed_contract('orders', dict(key, **dict(header, **line)), lines_of='order_id') %}
{%- set statuses = (setting('known_statuses') + setting('cancelled_statuses')) | map('lower') %}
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

-- The rules about an order's lines together are in int_line_findings.
findings as (
    {{ check_rules(feed, 'order_rows',
        warn=dict(line_rules().warn,
            missing_order_date='order_date__missing and shared_order_date is null',
            future_order_date=is_after_load('order_date'),
            unknown_status='lower(status) not in (' ~ sql_texts(statuses) ~ ')',
        ),
        quarantine=dict(line_rules().quarantine,
            invalid_order_discount='order_discount not between 0 and 1e12',
            invalid_refunded_amount='refunded_amount not between 0 and 1e12',
            other_currency=row_currency ~ ' <> ' ~ sql_text(currency | upper) if currency else 'false',
        ),
        fail={
            'ambiguous_discount':
                'not discount__absent and discount_pct__absent and order_discount__absent and line_total__absent',
        }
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
        line_total,
        _is_line,
        {{ staging_columns() }}
    from {{ with_verdicts(feed, 'order_rows', ['findings']) }}
)

select
    *,
    cast(order_id as varchar) as _document
from staged
