{% set feed = feed_contract('fulfillment', {
    'shipment_id': {'type': 'id', 'key': true, 'prefix': 'id_prefix'},
    'order_id': {
        'type': 'order_id', 'required': 'not _is_delete or shipment_id is null', 'key': true, 'looks_like': 'order_id'
    },
    'warehouse_id': 'id',
    'carrier': 'text',
    'ship_date': 'date',
    'delivery_date': 'date',
}) %}

with typed as (
    {{ typed_rows(feed) }}
),

findings as (
    {{ check_rules(feed, 'typed') }}
)

select
    shipment_id,
    order_id,
    warehouse_id,
    carrier,
    ship_date,
    delivery_date,
    {{ id_or_columns('shipment_id', ['order_id']) }} as _key,
    {{ staging_columns() }}
from {{ with_verdicts(feed, 'typed', ['findings']) }}
