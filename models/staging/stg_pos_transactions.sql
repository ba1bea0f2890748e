{% set line = line_columns('pos_transactions', quantity='number') %}
{% set feed = feed_contract('pos_transactions', lines_of='transaction_id', columns=dict(line,
    transaction_id={'type': 'id', 'required': true, 'key': true, 'prefix': 'id_prefix', 'looks_like': 'receipt'},
    line_id={'type': 'id', 'key': true},
    product_id=dict(line.product_id, required=true, also=['material_id']),
    store_id={'type': 'id', 'key': true, 'synonyms': ['store'], 'looks_like': 'store', 'decides': true},
    sold_at={'type': 'timestamp', 'also': ['timestamp'], 'looks_like': 'date', 'decides': true},
    status={'type': 'text', 'looks_like': 'status', 'decides': true},
    currency={'type': 'text', 'looks_like': 'currency', 'decides': true},
    discount_pct={'type': 'percent', 'unreadable': 'fail'},
    line_total=dict(line.line_total, unreadable='fail'),
)) %}
{% set rules = line_rules(feed) %}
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
    {{ check_rules(feed, 'till_lines',
        warn={'invalid_price': rules.warn.invalid_price, 'excessive_quantity': rules.warn.excessive_quantity},
        quarantine={'line_value_out_of_range': rules.quarantine.line_value_out_of_range ~ ' or abs(quantity) >= 1e9'},
        fail=dict(rules.fail,
            invalid_discount_pct=rules.quarantine.invalid_discount_pct,
            unknown_status=if_given(feed, 'status', is_unknown_status()),
            other_currency='line_currency <> ' ~ sql_text(currency | upper) if currency else 'false',
        )
    ) }}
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
        discount_pct,
        {{ discounted_total(feed) }} as line_total,
        lower(status) as status,
        sold_at,
        {{ price_text(feed) }} as _price_text,
        true as _is_line,
        {{ staging_columns() }}
    from {{ with_verdicts(feed, 'till_lines', ['findings']) }}
)

select
    *,
    transaction_id as _document
from staged
