{% macro default_settings() %}
    {{ return({
        'order_id_type': 'bigint',
        'timezone': none,
        'currency': none,
        'max_quarantine_pct': 5,
        'max_missing_pct': 20,
        'cancelled_statuses': ['cancelled', 'canceled', 'voided', 'failed', 'refunded', 'returned'],
        'known_statuses': ['placed', 'pending', 'paid', 'processing', 'shipped', 'delivered', 'completed'],
        'max_quantity': 1000,
        'ignore_deliveries': [],
        'known_categories': ['Running', 'Trail', 'Basketball', 'Casual', 'Training', 'Sandals'],
        'rules': {},
        'feeds': {},
        'extra_feeds': [],
    }) }}
{% endmacro %}

{# A top-level setting, or its default, which a preset may change. A value of null counts as not set. #}
{% macro setting(name) %}
    {% set defaults = default_settings() %}
    {% if project_name != 'retail_medallion' and name in ['currency', 'timezone'] %}
        {# A host project may well have vars of these names for its own ends, so only those scoped to us count. #}
        {% set value = (var('retail_medallion', none) or {}).get(name) %}
        {% set value = render(value) if value is string else value %}
    {% else %}
        {% set value = var(name, none) %}
    {% endif %}
    {% if value is not none %}
        {% do check_shape(name, value, defaults[name]) %}
        {{ return(value) }}
    {% endif %}
    {% for _, feed, options in (declared_options(var('feeds', none)) if name in ['order_id_type', 'known_statuses'] else []) %}
        {% do defaults.update(presets().get(options.preset, {}).get(feed, {}).get('settings', {})) if options.preset is string %}
        {% do defaults.update(order_id_type='text') if options.id_prefix and feed in feeds_with_order_ids() %}
    {% endfor %}
    {{ return(defaults[name]) }}
{% endmacro %}

{# Stops on a setting of the wrong shape. Models read settings while dbt parses them, before any hook can check. #}
{% macro check_shape(name, value, default) %}
    {% if default is mapping %}
        {% if value is not mapping or value.values() | select | reject('mapping') | list %}
            {% do stop('The setting ' ~ name ~ ' must map feeds to options, as in `' ~ name ~ ': {orders: {'
                ~ ('missing_customer_id: warn' if name == 'rules' else 'date_order: dmy') ~ '}}`.') %}
        {% endif %}
        {% for place, _, options in declared_options(value) if name == 'feeds' %}
            {% do check_option_shapes(place, options) %}
        {% endfor %}
    {% elif default is number %}
        {% if value is not number or value is boolean or value < 0 %}
            {% do stop('The setting ' ~ name ~ ' must be a number of zero or more, not "' ~ value ~ '".') %}
        {% endif %}
    {% elif default is none or default is string %}
        {% if value is not string %}
            {% do stop('The setting ' ~ name ~ ' must be one name, not ' ~ value ~ '.') %}
        {% endif %}
    {% elif value is string or value is mapping or value is not sequence %}
        {% do stop('The setting ' ~ name ~ ' must be a list, as in `' ~ name ~ ': [' ~ value ~ ']`.') %}
    {% endif %}
{% endmacro %}

{% macro check_option_shapes(place, options) %}
    {% for option, given in options.items() if given is not none %}
        {% set must = 'map our columns to yours, as in `columns: {order_id: InvoiceNo}`' if option == 'columns' and given is not mapping
            else 'map names to options, as in `sources: {uk: {id_prefix: UK-}}`' if option == 'sources'
                and (given is not mapping or given.values() | select | reject('mapping') | list)
            else 'be a pattern in quotes, or a list of them' if option == 'files' and given is not string
                and (given is mapping or given is not sequence or given | reject('string') | list)
            else 'be a name' if option in ['table', 'encoding', 'preset', 'currency'] and given is not string
            else 'be true or false' if option == 'quoted' and given is not boolean
            else 'be text, in quotes' if option in ['sheet', 'where', 'id_prefix', 'customer_id_prefix'] and given is not string %}
        {% do stop('The setting ' ~ place ~ '.' ~ option ~ ' must ' ~ must ~ '.') if must %}
    {% endfor %}
{% endmacro %}

{# The one test of what net revenue leaves out. #}
{% macro is_cancelled(status) -%}
    coalesce({{ status }} in ({{ sql_texts(setting('cancelled_statuses') | map('lower')) }}), false)
{%- endmacro %}

{# The business date of an instant in UTC. #}
{% macro local_date(instant) -%}
    cast({{ utc_to_timezone(instant, setting('timezone') or none) }} as date)
{%- endmacro %}
