{# The parsing macro `name` over SQL `arguments` and Jinja `settings`. On DuckDB it is a call of the function that
   create_parsers made of it, which keeps a compiled model short. #}
{% macro call_parser(name, arguments, settings=[]) %}
    {% if target.type != 'duckdb' %}
        {{ return(retail_medallion[name](*(arguments + settings))) }}
    {% endif %}
    {% set function = modules.re.sub('\\W', '_', ([name] + settings) | select | join('_') | replace('+', 'plus') | lower) %}
    {% set schema = target.schema ~ '_medallion_log' %}
    {{ return((schema if schema.isidentifier() else adapter.quote(schema)) ~ '.' ~ function ~ '(' ~ arguments | join(', ') ~ ')') }}
{% endmacro %}

{# The statements that store each parser as a function. A parser of times has one for each setting that is in use. #}
{% macro create_parsers(date_orders, timezone) %}
    {% set number = ['cell', 'mark', 'dot_is_ambiguous'] %}
    {% set functions = [
        ('clean_text', ['cell'], []), ('clean_figure', ['cell'], []),
        ('parse_id', ['cell'], []), ('parse_bigint_id', ['cell'], []), ('parse_boolean', ['cell'], []),
        ('parse_number', number, []), ('parse_percent', number, []), ('parse_whole', number, []),
        ('is_ambiguous_number', number, []), ('has_decimal_comma', ['cell'], []),
        ('parse_currency', ['cell'], []), ('currencies_differ', ['one', 'other'], []),
    ] %}
    {% for order in date_orders %}
        {% do functions.extend([
            ('parse_date', ['cell'], [order, timezone]), ('parse_local_time', ['cell'], [order, timezone]),
            ('parse_instant', ['cell'], [order]), ('is_ambiguous_date', ['cell'], [order]),
        ]) %}
    {% endfor %}
    {% for name, arguments, settings in functions %}
        create or replace macro {{ call_parser(name, arguments, settings) }} as
        {{ retail_medallion[name](*(arguments + settings)) }};
    {% endfor %}
{% endmacro %}
