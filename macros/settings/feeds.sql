{% macro feed_names() %}
    {{ return([
        'orders', 'order_items', 'customers', 'products',
        'pos_transactions', 'inventory', 'clickstream', 'fulfillment',
    ] + setting('extra_feeds')) }}
{% endmacro %}

{# One feed's options: its own, over its preset's, over the defaults. `mapped` has the columns that the user mapped. #}
{% macro feed_settings(feed) %}
    {% set own = setting('feeds').get(feed) or {} %}
    {% set preset = presets().get(own.preset, {}).get(feed, {}) if own.preset else {} %}
    {% set options = dict.fromkeys(['preset', 'table', 'grows_by', 'date_order', 'decimal_mark', 'repeated_lines']) %}
    {% do options.update(dict(preset, encoding='utf-8'), **own) %}
    {{ return(dict(options,
        mapped=(own.columns or {}) | list,
        columns=dict(preset.columns or {}, **(own.columns or {})),
        rules=dict(preset.rules or {}, **(setting('rules').get(feed) or {}))
    )) }}
{% endmacro %}

{# The seeds are bronze only while no real input is named, so the two never mix. #}
{% macro uses_sample() %}
    {% set table_feeds = setting('feeds').values() | select | selectattr('table') | list %}
    {{ return(not env_var('MEDALLION_LANDING', '') and not table_feeds) }}
{% endmacro %}

{# Ready-made settings for well-known exports, by preset and feed. Beside a feed's options and rules, each may have:

   settings      other defaults for top-level settings
   reads         further columns of the export, with their types
   accounting    a model with a row for each bronze row, whose `amends` columns take the place of the feed's
   whole_orders  true if a file always has all the lines of an order #}
{% macro presets() %}
    {{ return({'shopify': {'orders': {
        'settings': {
            'order_id_type': 'text',
            'known_statuses': ['pending', 'authorized', 'paid', 'partially_paid', 'partially_refunded', 'unpaid', 'expired'],
        },
        'repeated_lines': 'keep',
        'whole_orders': true,
        'rules': {'missing_customer_id': 'warn'},
        'columns': {
            'order_id': 'Name', 'customer_id': 'Email', 'order_date': 'Created at', 'status': 'Financial Status',
            'order_discount': 'Discount Amount', 'product_id': 'Lineitem sku', 'quantity': 'Lineitem quantity',
            'unit_price': 'Lineitem price',
        },
        'reads': {
            'subtotal': 'number', 'shipping': 'number', 'taxes': 'number', 'duties': 'number', 'total': 'number',
            'created_at': 'instant', 'cancelled_at': {'type': 'instant', 'also': ['canceled_at']},
            'lineitem_name': 'text', 'lineitem_taxable': 'text', 'lineitem_discount': 'number',
        },
        'accounting': 'int_shopify_orders',
        'amends': [
            'customer_id', 'status', 'quantity', 'unit_price', 'line_total', 'order_discount', 'refunded_amount', 'updated_at',
        ],
    }}}) }}
{% endmacro %}
