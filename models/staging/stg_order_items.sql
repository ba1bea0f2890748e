{% set feed = feed_contract('order_items', lines_of='order_id', columns=dict({
    'order_item_id': {'type': 'id', 'key': true, 'prefix': 'id_prefix'},
    'order_id': {
        'type': 'order_id', 'required': 'not _is_delete or order_item_id is null', 'key': true, 'looks_like': 'order_id'
    },
}, **line_columns('order_items'))) %}
{% set rules = line_rules(feed) %}

with typed as {{ not_materialized() }} (
    {{ typed_rows(feed) }}
),

-- Some exports number the items of each order from 1. As keys, those would overwrite each other.
shared_ids as (
    select
        order_item_id,
        _time,
        _file
    from typed
    where order_item_id is not null and not _is_delete and not _is_preimage
    group by 1, 2, 3
    having min(order_id) <> max(order_id)
),

-- Times hide that: the first item of every order looks like one item that keeps moving.
first_items as (
    select
        order_item_id,
        _file,
        count(distinct order_id) as order_count
    from typed
    where try_cast(order_item_id as integer) in (0, 1, 10)
    group by 1, 2
    having count(distinct order_id) > 2
),

positions as (
    select
        first_items.order_item_id,
        first_items._file
    from first_items
    inner join typed on first_items._file = typed._file
    group by 1, 2
    having max(first_items.order_count) * 2 > count(distinct typed.order_id)
),

items as (
    select
        typed.*,
        true as _is_line,
        coalesce(shared_ids.order_item_id, positions.order_item_id) is not null as has_shared_id
    from typed
    left join shared_ids
        on
            typed.order_item_id = shared_ids.order_item_id
            and typed._time = shared_ids._time
            and typed._file = shared_ids._file
    left join positions on typed.order_item_id = positions.order_item_id and typed._file = positions._file
),

findings as (
    {{ check_rules(feed, 'items', warn=rules.warn, quarantine=rules.quarantine,
        fail=dict(rules.fail, order_item_id_in_two_orders='has_shared_id')
    ) }}
),

staged as (
    select
        order_item_id,
        order_id,
        product_id,
        quantity,
        unit_price,
        discount_pct,
        {{ discounted_total(feed) }} as line_total,
        {{ price_text(feed) }} as _price_text,
        true as _is_line,
        {{ staging_columns() }}
    from {{ with_verdicts(feed, 'typed', ['findings']) }}
)

select
    *,
    {{ id_or_columns('order_item_id', ['order_id', 'product_id']) }} as _document
from staged
