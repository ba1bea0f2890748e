{% set feed = feed_contract('pos_transactions', lines_of='transaction_id', columns={
    'transaction_id': {'type': 'id', 'required': true, 'key': true},
    'line_id': {'type': 'id', 'key': true},
    'product_id': {'type': 'id', 'required': true, 'also': ['material_id']},
    'store_id': 'id',
    'quantity': {'type': 'number', 'required': true},
    'unit_price': {'type': 'number', 'required': true},
    'sold_at': {'type': 'timestamp', 'also': ['timestamp']},
}) %}
{% set rules = line_rules(is_till=true) %}

with typed as {{ not_materialized() }} (
    {{ typed_rows(feed) }}
),

-- Each store may number its receipts by itself. As keys, those would overwrite each other.
shared_ids as (
    select
        transaction_id,
        _time,
        _file
    from typed
    where not _is_delete and not _is_preimage
    group by 1, 2, 3
    having min(store_id) <> max(store_id) and min(sold_at) <> max(sold_at)
),

till_lines as (
    select
        typed.*,
        shared_ids.transaction_id is not null as has_shared_id
    from typed
    left join shared_ids
        on
            typed.transaction_id = shared_ids.transaction_id
            and typed._time = shared_ids._time
            and typed._file = shared_ids._file
),

findings as (
    {{ check_rules(feed, 'till_lines', warn=rules.warn, quarantine=rules.quarantine, fail={
        'transaction_id_in_two_stores': 'has_shared_id',
    }) }}
),

staged as (
    select
        transaction_id,
        line_id,
        product_id,
        store_id,
        quantity,
        unit_price,
        sold_at,
        true as _is_line,
        not line_id__missing as _has_line_id,
        {{ staging_columns() }}
    from {{ with_verdicts(feed, 'typed', ['findings']) }}
)

select
    *,
    transaction_id as _document
from staged
