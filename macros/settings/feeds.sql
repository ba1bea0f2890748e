{% macro feed_names() %}
    {{ return([
        'orders', 'order_items', 'customers', 'products',
        'pos_transactions', 'inventory', 'clickstream', 'fulfillment',
    ] + setting('extra_feeds')) }}
{% endmacro %}

{% macro feeds_with_order_ids() %}
    {{ return(['orders', 'order_items', 'fulfillment']) }}
{% endmacro %}

{# A feed's sources in the order in which they claim files, each a dict of its `name` and options. The last is `default`,
   which has the files that no other claims. The sources of orders are also those of its items and shipments, with the
   same id_prefix, or one shop's items would join another's orders. #}
{% macro feed_sources(feed) %}
    {% set own = setting('feeds').get(feed) or {} %}
    {% set declared = dict(own.sources or {}) %}
    {% set of_orders = setting('feeds').get('orders') or {} if feed in feeds_with_order_ids()[1:] else {} %}
    {% for name, source in (of_orders.sources or {}).items() if source and source.id_prefix %}
        {% do declared.update({name: dict({'id_prefix': source.id_prefix}, **(declared.get(name) or {}))}) %}
    {% endfor %}

    {% set blank = dict(dict.fromkeys(source_options()), encoding='utf-8', id_prefix=of_orders.get('id_prefix'), columns={}, mapped=[]) %}
    {% set defaults = with_options(feed, blank, own) %}
    {% set sources = [] %}
    {% for name, source in declared.items() if name != 'default' %}
        {% do sources.append(with_options(feed, dict(defaults, name=name | string, table=none, grows_by=none), source or {})) %}
    {% endfor %}
    {{ return(sources + [with_options(feed, dict(defaults, name='default'), declared.get('default') or {})]) }}
{% endmacro %}

{# What a source may set. All but `files` may also stand on its feed, as a default. #}
{% macro source_options() %}
    {{ return([
        'files', 'table', 'grows_by', 'delivers', 'where', 'preset', 'columns', 'currency', 'id_prefix',
        'customer_id_prefix', 'encoding', 'quoted', 'sheet', 'date_order', 'decimal_mark', 'repeated_lines', 'price_from',
    ]) }}
{% endmacro %}

{# `options` under those of the preset that `own` names, under `own`. `mapped` has the columns that the user mapped. #}
{% macro with_options(feed, options, own) %}
    {% set preset = presets().get(own.preset, {}).get(feed, {}) if own.preset else {} %}
    {% set given = dict(own.items() | rejectattr(1, 'none')) %}
    {{ return(dict(dict(dict(options, **preset), **given),
        mapped=([] if preset else options.mapped) + (own.columns or {}) | list,
        columns=dict(preset.columns or options.columns, **(own.columns or {}))
    )) }}
{% endmacro %}

{# SQL for the name of the source that a path or a table's name belongs to. #}
{% macro source_name_of(feed, path='source_file') -%}
    {%- set cases = [] %}
    {%- for source in feed_sources(feed)[:-1] %}
        {%- set patterns = [] %}
        {%- for glob in ([source.files] if source.files is string else source.files or []) %}
            {%- set escaped = modules.re.escape(glob.replace('\\', '/').removeprefix('./').removeprefix(feed ~ '/')) %}
            {%- do patterns.append(('' if '/' in glob else '(?:.*/)?') ~ escaped.replace('\\*\\*/', '(?:.*/)?')
                .replace('\\*\\*', '.*').replace('\\*', '[^/]*').replace('\\?', '[^/]') ~ ('.*' if glob.endswith('/') else '')) %}
        {%- endfor %}
        {%- set pattern = '(?i)' ~ feed ~ '/(?:(?:archive|archived|processed|backup|old)/)?(?:' ~ (patterns | join('|') or modules.re.escape(source.name) ~ '/.*') ~ ')' %}
        {%- set claims = path ~ ' = ' ~ sql_text(source.table) if source.table else regex_matches(path, pattern.replace("'", '\\x27')) %}
        {%- do cases.append('when ' ~ claims ~ ' then ' ~ sql_text(source.name)) %}
    {%- endfor -%}
    cast({{ 'case ' ~ cases | join(' ') ~ " else 'default' end" if cases else "'default'" }} as varchar)
{%- endmacro %}

{# The actions that the settings, or else a preset, give to a feed's rules. #}
{% macro rule_actions(feed) %}
    {% set actions = {} %}
    {% for source in feed_sources(feed) if source.rules %}
        {% do actions.update(source.rules) %}
    {% endfor %}
    {{ return(dict(actions, **(setting('rules').get(feed) or {}))) }}
{% endmacro %}

{# Every set of options in the setting `feeds`, as (its place, its feed, the options). #}
{% macro declared_options(feeds) %}
    {% set found = [] %}
    {% for feed, options in (feeds if feeds is mapping else {}).items() if options is mapping %}
        {% do found.append(('feeds.' ~ feed, feed, options)) %}
        {% for name, source in (options.sources if options.sources is mapping else {}).items() if source is mapping %}
            {% do found.append(('feeds.' ~ feed ~ '.sources.' ~ name, feed, source)) %}
        {% endfor %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}

{# The seeds are bronze only while no real input is named, so the two never mix. #}
{% macro uses_sample() %}
    {{ return(not env_var('MEDALLION_LANDING', '') and not declared_options(setting('feeds')) | selectattr('2.table') | list) }}
{% endmacro %}

{# Ready-made settings for well-known exports, by preset and feed. Beside a feed's options and rules, each may have:

   settings      other defaults for top-level settings
   also          further headers for a column
   reads         further columns of the export, with their types
   accounting    a model with a row for each bronze row that counts, whose `amends` columns take the place of the feed's
   whole_orders  true if a file always has all the lines of an order #}
{% macro presets() %}
    {{ return({'shopify': {'orders': {
        'settings': {
            'order_id_type': 'text',
            'known_statuses': [
                'placed', 'pending', 'paid', 'processing', 'shipped', 'delivered', 'completed',
                'authorized', 'partially_paid', 'partially_refunded', 'unpaid', 'expired',
            ],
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
            'lineitem_requires_shipping': 'text', 'lineitem_fulfillment_status': 'text', 'fulfillment_status': 'text',
            'outstanding_balance': {'type': 'number', 'unreadable': 'warn'},
        },
        'accounting': 'int_shopify_orders',
        'amends': [
            'customer_id', 'status', 'quantity', 'unit_price', 'line_total', 'order_discount', 'refunded_amount', 'updated_at',
        ],
    }, 'products': {
        'columns': {'product_id': 'Variant SKU', 'product_name': 'Title', 'brand': 'Vendor', 'category': 'Type', 'list_price': 'Variant Price'},
        'also': {'list_price': ['price']},
        'reads': {'handle': {'type': 'text', 'also': ['url_handle']}},
        'accounting': 'int_shopify_products',
        'amends': ['product_id', 'product_name', 'brand', 'category'],
    }, 'customers': {
        'where': 'email is not null',
        'columns': {'customer_id': {'sql': 'lower(email)'}, 'city': 'Default Address City', 'region': 'Default Address Province Code'},
        'also': {'region': ['province_code']},
    }}}) }}
{% endmacro %}
