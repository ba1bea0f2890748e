{% set feed = feed_contract('pos_transactions', lines_of='transaction_id', columns={
    'transaction_id': {'type': 'id', 'required': true, 'key': true, 'prefix': 'id_prefix'},
    'line_id': {'type': 'id', 'key': true},
    'product_id': {'type': 'id', 'required': true, 'also': ['material_id']},
    'store_id': {'type': 'id', 'key': true},
    'currency': 'text',
    'quantity': {'type': 'number', 'required': true},
    'unit_price': {'type': 'number', 'required': true},
    'sold_at': {'type': 'timestamp', 'also': ['timestamp']},
}) %}
{% set rules = line_rules(is_till=true) %}
{% set currency = setting('currency') %}

with typed as {{ not_materialized() }} (
    {{ typed_rows(feed) }}
),

-- A receipt may name its store on one line only. Stores number their own receipts, so that is the nearest line above.
stores as (
    {% call stored_step('stores') %}
        select * from (
            select
                _delivery,
                _sequence,
                store_id is null as lacks_store,
                coalesce(
                    {{ previous_given('store_id') }} over (partition by _delivery, transaction_id order by _sequence),
                    {{ previous_given('store_id') }} over (partition by _delivery, transaction_id order by _sequence desc)
                ) as receipt_store_id
            from typed
            where not _is_delete and transaction_id in (
                select blanks.transaction_id from typed as blanks
                where blanks.store_id is null and not blanks.store_id__absent
            )
        ) as receipts
        where lacks_store and receipt_store_id is not null
    {% endcall %}
),

till_lines as (
    select
        typed.*,
        stores.receipt_store_id,
        upper(coalesce(typed.currency, {{ source_option('pos_transactions', 'currency') }})) as line_currency
    from typed
    left join stores on typed._sequence = stores._sequence
),

findings as (
    {{ check_rules(feed, 'till_lines', warn=rules.warn, quarantine=dict(rules.quarantine,
        other_currency='line_currency <> ' ~ sql_text(currency | upper) if currency else 'false'
    )) }}
),

staged as (
    select
        transaction_id,
        line_id,
        product_id,
        coalesce(store_id, receipt_store_id) as store_id,
        line_currency as currency,
        quantity,
        unit_price,
        sold_at,
        true as _is_line,
        {{ staging_columns() }}
    from {{ with_verdicts(feed, 'till_lines', ['findings']) }}
)

select
    *,
    transaction_id as _document
from staged
