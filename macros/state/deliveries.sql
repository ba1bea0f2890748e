{# The public name of a row of the deliveries log, such as orders-3. #}
{% macro delivery_id() -%}
    feed || '-' || cast(delivery as varchar)
{%- endmacro %}

{# ignore_deliveries, with paths spelt as bronze spells them. #}
{% macro withdrawn_entries() %}
    {% set entries = [] %}
    {% for entry in setting('ignore_deliveries') %}
        {% do entries.append((entry | string).replace('\\', '/').removeprefix('./')) %}
    {% endfor %}
    {{ return(entries) }}
{% endmacro %}

{# Whether ignore_deliveries names a row of the deliveries log. Entries of other feeds than `feeds` are left out of the
   SQL, so that withdrawing a file rebuilds only its own feed. #}
{% macro is_withdrawn(feeds) %}
    {% set entries = [] %}
    {% for entry in withdrawn_entries() %}
        {% set feed = modules.re.split('[/-]', entry)[0] %}
        {% if feed in feeds or feed not in feed_names() %}
            {% do entries.append(entry) %}
        {% endif %}
    {% endfor %}
    {% if not entries %}
        {{ return('false') }}
    {% endif %}
    {{ return('(source_file in (' ~ sql_texts(entries) ~ ') or ' ~ delivery_id() ~ ' in (' ~ sql_texts(entries) ~ '))') }}
{% endmacro %}
