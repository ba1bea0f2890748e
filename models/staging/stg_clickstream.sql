{% set has_no_id = 'event_id is null' %}
{% set feed = feed_contract('clickstream', {
    'event_id': {'type': 'id', 'key': true, 'prefix': 'id_prefix'},
    'session_id': {'type': 'id', 'required': true, 'key': has_no_id, 'prefix': 'id_prefix'},
    'product_id': {'type': 'id', 'key': has_no_id},
    'event_type': {'type': 'text', 'required': true, 'key': has_no_id},
    'event_timestamp': {'type': 'timestamp', 'required': true, 'key': has_no_id},
}) %}
{% set time_text = typed_text('event_timestamp', 'timestamp') %}

with typed as (
    {{ typed_rows(feed) }}
),

findings as (
    {{ check_rules(feed, 'typed') }}
)

select
    event_id,
    session_id,
    product_id,
    lower(event_type) as event_type,
    event_timestamp,
    {{ id_or_columns('event_id', ['session_id', 'product_id', 'lower(event_type)', time_text]) }} as _key,
    {{ staging_columns() }}
from {{ with_verdicts(feed, 'typed', ['findings']) }}
