{% set feed = feed_contract('inventory', may_be_dump=true, columns={
    'product_id': {'type': 'id', 'required': true, 'key': true, 'synonyms': ['sku'], 'looks_like': 'product'},
    'warehouse_id': {'type': 'id', 'key': true, 'synonyms': ['warehouse'], 'looks_like': 'warehouse', 'decides': true},
    'quantity_on_hand': {'type': 'number', 'required': true, 'synonyms': ['on_hand'], 'looks_like': 'stock'},
}) %}

with typed as (
    {{ typed_rows(feed) }}
),

-- Two counts of one moment may be two shelves, or a count and its correction.
counts as (
    select
        *,
        count(case when not _is_delete and not _is_change then quantity_on_hand end)
            over (partition by _file, _time, product_id, warehouse_id)
            as counts_at_once
    from typed
),

findings as (
    {{ check_rules(feed, 'counts', quarantine={'count_out_of_range': 'abs(quantity_on_hand) >= 1e9'}, fail={
        'repeated_count': 'counts_at_once > 1 and product_id is not null and '
            ~ source_option('inventory', 'repeated_lines') ~ ' is null',
    }) }}
)

select
    product_id,
    warehouse_id,
    quantity_on_hand,
    {{ staging_columns() }}
from {{ with_verdicts(feed, 'typed', ['findings']) }}
