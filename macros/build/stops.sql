{# A post-hook of the tables of sales. It runs before the commit, so that no report adds up two currencies. #}
{% macro stop_on_mixed_currencies() %}
    {% if not execute or not this_build().started_at %}
        {{ return('') }}
    {% endif %}
    {% set is_till = model.name == 'silver_pos_transactions' %}
    {# Two filters, not a DISTINCT, so that the engine answers from its statistics. #}
    {% set lines = ' from ' ~ this ~ ' where ' ~ ('line_count > 0 and ' if not is_till) ~ 'currency ' %}
    {% set first = run_query('select currency' ~ lines ~ 'is not null limit 1') %}
    {% if first and run_query('select 1' ~ lines ~ '<> ' ~ sql_text(first[0][0]) ~ ' limit 1') %}
        {% set sales, id = ('till sales', 'transaction_id') if is_till else ('orders', 'order_id') %}
        {% set examples = run_query('select currency, count(distinct ' ~ id ~ '), min(_source)' ~ lines
            ~ 'is not null group by 1 order by 2 desc, 1') %}
        {% set message %}{{ sales | capitalize }} come in more than one currency, and cannot be added up:
            {%- for currency, count, source in examples %} {{ currency }} ({{ count }} {{ sales }}, as in {{ source }}){{ ',' if not loop.last }}
            {%- endfor %}. Set `currency: {{ examples[0][0] }}` under vars to report in one; the others are then left out.
        {%- endset %}
        {% do this_build().questions.append({'text': message, 'choices': [choice(['currency'], 'CHOOSE',
            'the one to report in, of ' ~ examples | join(', ', attribute=0) ~ '; the others are left out')]}) %}
        {{ return(failing_query(message)) }}
    {% endif %}
    {{ return('') }}
{% endmacro %}

{# A question for each kind of conflict that fails the build, with an example and both its files. #}
{% macro conflict_questions() %}
    {% set conflicts = built_relation('conflicts') %}
    {% set query %}
        select * from (
            select
                *, count(*) over kind as cases,
                row_number() over (partition by feed, rule, source_name order by _source_file, earlier_source_file, key) as place
            from {{ conflicts }}
            where action = 'fail'
            window kind as (partition by feed, rule, source_name)
        ) as numbered
        where place = 1
        order by feed, rule, source_name
    {% endset %}
    {% set questions = [] %}
    {% for conflict in (run_query(query) if conflicts else []) %}
        {% set advice = advice_on_conflict(conflict) %}
        {% do questions.append(dict(advice, text=[conflict.earlier_source_file, conflict['_source_file']] | unique | join(' and ')
            ~ ': ' ~ conflict.rule ~ ', as for "' ~ conflict.key | string | truncate(80) ~ '"'
            ~ (' (' ~ conflict.cases ~ ' cases in all)' if conflict.cases > 1) ~ '.\n  ' ~ advice.text)) %}
    {% endfor %}
    {{ return([{'text': 'Rows conflict, so silver and gold may be wrong. The table conflicts has every case.'}] + questions if questions else []) }}
{% endmacro %}

{# Orders that all lack lines, and lines without a price, would be reported as worth nothing. A held file explains both. #}
{% macro worthless_sale_questions() %}
    {% set lines, questions = built_relation('int_order_lines'), [] %}
    {% if lines and run_query('select 1 from ' ~ lines ~ ' limit 1') and not run_query('select 1 from ' ~ lines ~ ' where line_count > 0 limit 1') %}
        {% set file = run_query('select * from ' ~ built_relation('int_deliveries')
            ~ " where feed = 'orders' and status = 'loaded' and row_count > 0 order by _delivery desc limit 1")[0] %}
        {% do questions.append({'layouts': [file], 'text': 'No order has a line, so there is no revenue to report. ' ~ file['_source_file']
            ~ ' has the columns ' ~ file.column_names.replace(',', ', ') ~ '. If the lines or the totals are in it, map quantity, and'
            ~ ' unit_price or line_total. If they are in other files, put those in order_items/.'}) %}
    {% endif %}
    {% for feeds, name in [(['orders', 'order_items'], 'silver_order_items'), (['pos_transactions'], 'silver_pos_transactions')]
        if declared_options(setting('feeds')) | selectattr(1, 'in', feeds) | selectattr('2.price_from') | list and built_relation(name) %}
        {% for count, product, file in run_query('select count(*), min(product_id), min_by(_source, product_id) from '
            ~ built_relation(name) ~ ' where unit_price is null and line_total is null') if count %}
            {% do questions.append({'text': count ~ ' lines have no price, and products has no list_price for them, as for "' ~ product
                ~ '" in ' ~ file ~ '. Deliver those products with their prices.'}) %}
        {% endfor %}
    {% endfor %}
    {{ return(questions) }}
{% endmacro %}
