{% set has_no_id = 'event_id is null' %}
{% set feed = feed_contract('clickstream', {
    'event_id': {'type': 'id', 'key': true, 'prefix': 'id_prefix'},
    'session_id': {'type': 'id', 'required': true, 'key': has_no_id, 'prefix': 'id_prefix', 'looks_like': 'session'},
    'product_id': {'type': 'id', 'key': has_no_id},
    'event_type': {'type': 'text', 'required': true, 'key': has_no_id, 'looks_like': 'event'},
    'event_timestamp': {'type': 'timestamp', 'required': true, 'key': has_no_id, 'looks_like': 'date'},
}) %}
{% set time_text = typed_text('event_timestamp', 'timestamp') %}

with typed as (
    {{ typed_rows(feed) }}
),

-- The funnel's three steps, under the names that shops usually give them.
steps as (
    select
        *,
        case
            when lower(event_type) in ('browse', 'view', 'view_item', 'product_view', 'product_viewed') then 'browse'
            when lower(event_type) in ('add_to_cart', 'cart', 'addtocart', 'add_to_basket', 'product_added_to_cart')
                then 'add_to_cart'
            when lower(event_type) in ('purchase', 'buy', 'transaction', 'checkout_completed') then 'purchase'
        end as step
    from typed
),

findings as (
    {{ check_rules(feed, 'steps', fail={
        'unknown_event_type': 'step is null and '
            ~ regex_matches('lower(event_type)', '.*(view|cart|basket|purchas|bought|order).*|pv')
            ~ ' and not ' ~ regex_matches('lower(event_type)', '.*(remov|review|view.?cart|cart.?view|list|abandon).*'),
    }) }}
)

select
    event_id,
    session_id,
    product_id,
    coalesce(step, lower(event_type)) as event_type,
    event_timestamp,
    {{ id_or_columns('event_id', ['session_id', 'product_id', 'lower(event_type)', time_text]) }} as _key,
    {{ staging_columns() }}
from {{ with_verdicts(feed, 'steps', ['findings']) }}
