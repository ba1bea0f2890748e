{% set feed = feed_contract('customers', may_be_dump=true, columns={
    'customer_id': {
        'type': 'id', 'required': true, 'key': true, 'prefix': 'customer_id_prefix', 'looks_like': 'customer'
    },
    'first_name': 'text',
    'last_name': 'text',
    'email': {'type': 'text', 'required': true, 'looks_like': 'email'},
    'city': 'text',
    'region': 'text',
    'signup_date': {'type': 'date', 'unreadable': 'warn'},
    'tier': 'text',
}) %}

with typed as (
    {{ typed_rows(feed) }}
),

findings as (
    {{ check_rules(feed, 'typed') }}
)

select
    customer_id,
    first_name,
    last_name,
    email,
    city,
    region,
    signup_date,
    lower(tier) as tier,
    {{ staging_columns() }}
from {{ with_verdicts(feed, 'typed', ['findings']) }}
