{# Post-hooks of int_order_lines. They run before the commit, so what they refuse never reaches a report. #}

{% macro stop_on_mixed_currencies() %}
    {% if execute and this_build().started_at %}
        {# Two filters, not a DISTINCT, so that the engine answers from its statistics. #}
        {% set lines = ' from ' ~ this ~ ' where line_count > 0 and currency ' %}
        {% set first = run_query('select currency' ~ lines ~ 'is not null limit 1') %}
        {% if first and run_query('select 1' ~ lines ~ '<> ' ~ sql_text(first[0][0]) ~ ' limit 1') %}
            {% set examples = run_query('select currency, count(distinct order_id), min(_source)' ~ lines
                ~ 'is not null group by 1 order by 2 desc, 1') %}
            {% set message %}Orders come in more than one currency, and cannot be added up:
                {%- for currency, orders, source in examples %} {{ currency }} ({{ orders }} orders, as in {{ source }}){{ ',' if not loop.last }}
                {%- endfor %}. Set `currency: {{ examples[0][0] }}` under vars to report in one; the others are then quarantined.
            {%- endset %}
            {% do stop(message) %}
        {% endif %}
    {% endif %}
    {{ return('') }}
{% endmacro %}

{# Orders that all lack lines are what unmapped columns look like, and would report no revenue. #}
{% macro stop_on_orders_without_lines() %}
    {% if execute and this_build().started_at and not run_query('select 1 from ' ~ this ~ ' where line_count > 0 limit 1')
        and run_query('select 1 from ' ~ this ~ ' limit 1') %}
        {% set file = run_query('select source_file, column_names from ' ~ log_table('deliveries')
            ~ " where feed = 'orders' and row_count > 0 order by delivery desc limit 1")[0] %}
        {% do stop('No order has a line, so there is no revenue to report. ' ~ file[0] ~ ' has the columns '
            ~ file[1].replace(',', ', ') ~ '. If the lines are in it, map quantity and unit_price under vars, as in'
            ~ ' `feeds: {orders: {columns: {quantity: YOUR_HEADER, unit_price: YOUR_HEADER}}}`.'
            ~ ' If they are in other files, put those in order_items/.') %}
    {% endif %}
    {{ return('') }}
{% endmacro %}
