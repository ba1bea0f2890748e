{# Checks the settings' names and values. A feed's column names are checked by the staging model that declares them. #}
{% macro check_settings() %}
    {% for name in ['order_id_type', 'currency', 'known_statuses', 'cancelled_statuses', 'feeds', 'rules'] if '"CHOOSE"' in tojson(setting(name)) %}
        {% do stop('The setting ' ~ name ~ ' still has a CHOOSE. Put one of the choices in its comment in its place.') %}
    {% endfor %}
    {% do check_names('order_id_type', [setting('order_id_type')], ['bigint', 'text']) %}
    {% if setting('timezone') and setting('timezone') not in modules.pytz.all_timezones_set %}
        {% do stop('The setting timezone is "' ~ setting('timezone') ~ '", not a name such as Europe/London.') %}
    {% endif %}

    {% do check_names('rules', setting('rules'), feed_names()) %}
    {% for feed, rules in setting('rules').items() if rules %}
        {% set conflicts = conflict_rules(feed) %}
        {% do check_names('rules.' ~ feed, rules, declared_rules(feed) | list + conflicts) %}
        {% for rule, action in rules.items() %}
            {% do check_names('rules.' ~ feed ~ '.' ~ rule, [action], ['warn', 'fail'] if rule in conflicts else ['warn', 'quarantine', 'fail']) %}
        {% endfor %}
    {% endfor %}

    {% set choices = {
        'preset': presets(), 'date_order': ['dmy', 'mdy'], 'decimal_mark': ['.', ','], 'repeated_lines': ['keep', 'last'],
        'delivers': ['changes', 'revisions', 'everything'], 'price_from': ['products'],
    } %}
    {% do check_names('feeds', setting('feeds'), feed_names()) %}
    {% for place, feed, options in declared_options(setting('feeds')) %}
        {% set is_feed = place == 'feeds.' ~ feed %}
        {% do check_names(place, options, source_options() | reject('eq', 'files') | list + ['sources'] if is_feed else source_options()) %}
        {% if options.get('grows_by') is not none and (options.grows_by is not string or not options.table) %}
            {% do stop('The setting ' ~ place ~ ".grows_by must name one column of the feed's `table`.") %}
        {% endif %}
        {% for option in ['files', 'delivers'] if options.get(option) and options.table %}
            {% do stop('The setting ' ~ place ~ '.' ~ option ~ ' is for files, and cannot stand beside `table`.') %}
        {% endfor %}
        {% if options.id_prefix and feed in feeds_with_order_ids() and setting('order_id_type') != 'text' %}
            {% do stop('The setting ' ~ place ~ '.id_prefix makes order ids text. Remove `order_id_type: bigint`.') %}
        {% endif %}
        {% for option, value in options.items() if option in choices and value is not none %}
            {% do check_names(place ~ '.' ~ option, [value], choices[option]) %}
        {% endfor %}
        {% if options.preset %}
            {% do check_names('feeds (with preset: ' ~ options.preset ~ ')', [feed], presets()[options.preset]) %}
        {% endif %}
        {% for column, mapping in (options.get('columns') or {}).items() if mapping is not none and mapping is not string
            and mapping is not false and (mapping is not mapping or mapping | list != ['sql'] or mapping.sql is not string) %}
            {% do stop('The setting ' ~ place ~ '.columns.' ~ column ~ ' must be a header in quotes, false, or {sql: "..."}, not '
                ~ tojson(mapping) ~ '.') %}
        {% endfor %}
    {% endfor %}

    {# dbt cannot list its vars, so this asks for the likely ones. A host project may have vars of these names. #}
    {% set meant = {'canceled_statuses': 'cancelled_statuses', 'ignored_deliveries': 'ignore_deliveries', 'time_zone': 'timezone'} %}
    {% for name in meant | list + ['columns', 'encoding', 'sources', 'id_prefix'] + choices | list + feed_names()
        if target.profile_name == 'retail_medallion' and var.has_var(name) %}
        {% set place = 'feeds: {%s: ...}' if name in feed_names() else 'feeds: {orders: {%s: ...}}' %}
        {% do stop('"' ~ name ~ '" is not a setting. Did you mean `' ~ meant.get(name, place % name) ~ '`?') %}
    {% endfor %}
{% endmacro %}

{# Stops on a name in `given` that is not in `known`: a misspelt setting must not pass for the default. #}
{% macro check_names(path, given, known) %}
    {% for name in given if name not in known %}
        {% do stop('The setting ' ~ path ~ ' has "' ~ name ~ '", which is not one of: ' ~ known | join(', ') ~ '.') %}
    {% endfor %}
{% endmacro %}

{# A feed's rules by name, as the models declare them and the settings change them. #}
{% macro declared_rules(feed) %}
    {% set rules = {} %}
    {% for name in ['stg_' ~ feed, 'int_line_findings'] if execute and 'model.retail_medallion.' ~ name in graph.nodes %}
        {% do rules.update(graph.nodes['model.retail_medallion.' ~ name].config.meta.get('rules_of_' ~ feed, {})) %}
    {% endfor %}
    {{ return(rules) }}
{% endmacro %}

{# The names of the rules that the model `conflicts` declares for a feed. #}
{% macro conflict_rules(feed) %}
    {% set node = graph.nodes.get('model.retail_medallion.conflicts') %}
    {{ return(node.config.meta.rules.get(feed, ['rows_left_out']) if node else []) }}
{% endmacro %}
