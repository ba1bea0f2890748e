{% set feed = feed_contract('products', may_be_dump=true, columns={
    'product_id': {
        'type': 'id', 'required': true, 'key': true, 'also': ['material_id'], 'synonyms': ['sku'], 'looks_like': 'product'
    },
    'product_name': {'type': 'text', 'also': ['description']},
    'category': 'text',
    'brand': 'text',
    'list_price': {'type': 'number', 'looks_like': 'unit_price'},
    'launch_date': {'type': 'date', 'unreadable': 'warn'},
}) %}
{% set categories = setting('known_categories') %}

with typed as (
    {{ typed_rows(feed) }}
),

known as (
    select min(spelling) as spelling
    from unnest(array[{{ sql_texts(categories) }}]) as spellings (spelling)
    group by lower(spelling)
),

spelt as (
    select
        typed.*,
        known.spelling as known_category
    from typed
    left join known on lower(typed.category) = lower(known.spelling)
),

findings as (
    {{ check_rules(feed, 'spelt', quarantine={'list_price_out_of_range': 'abs(list_price) >= 1e10'}, warn={
        'invalid_list_price': 'list_price <= 0',
        'unknown_category': 'category is not null and known_category is null' if categories else 'false',
    }) }}
)

select
    product_id,
    product_name,
    coalesce(known_category, category) as category,
    brand,
    list_price,
    launch_date,
    {{ staging_columns() }}
from {{ with_verdicts(feed, 'spelt', ['findings']) }}
