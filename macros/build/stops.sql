{# What stops a build, apart from a held file. The two post-hooks run before the commit, so what they refuse never
   reaches a report. #}

{% macro stop_on_mixed_currencies() %}
    {% if execute and this_build().started_at %}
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

{# Names each kind of conflict with an example, both its files and the way out. Empty when none fails the build. #}
{% macro conflicts_message() %}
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
    {% set lines = [] %}
    {% for conflict in (run_query(query) if conflicts else []) %}
        {% set files = [conflict.earlier_source_file, conflict['_source_file']] | unique | join(' and ') %}
        {% do lines.append('\n' ~ files ~ ': ' ~ conflict.rule ~ ', as for "' ~ conflict.key | string | truncate(80) ~ '"'
            ~ (' (' ~ conflict.cases ~ ' cases in all)' if conflict.cases > 1) ~ '.\n  ' ~ way_out_of_conflict(conflict)) %}
    {% endfor %}
    {{ return('Rows conflict, so silver and gold may have lost a sale or kept one that is gone.\n' ~ lines | join('\n')
        ~ '\n\nSettings go under `vars:` in dbt_project.yml. The table conflicts has every case.' if lines else '') }}
{% endmacro %}

{% macro way_out_of_conflict(conflict) %}
    {% set feed, rule, path = conflict.feed, conflict.rule, conflict['_source_file'] %}
    {% set option = option_template(feed, conflict.source_name | string) %}
    {% set let_win = '`rules: {' ~ feed ~ ': {' ~ rule ~ ': warn}}`' %}
    {% if rule == 'id_reused' %}
        {% set prefix = 'customer_id_prefix' if feed == 'customers' else 'id_prefix' %}
        {% set folders = path.split('/')[1:-1] %}
        {% set name = (folders | first or modules.re.sub('[\\W\\d_]*\\..*', '', path.split('/')[-1]) or 'other') %}
        {% set is_apart = conflict.source_name != conflict.earlier_source_name %}
        {% set name = conflict.source_name | string if is_apart else name %}
        {% set own = {prefix: name | upper ~ '-'} if is_apart or folders else {'files': name ~ '*', prefix: name | upper ~ '-'} %}
        {% set id = {'orders': 'order_id', 'order_items': 'order_item_id', 'pos_transactions': 'transaction_id'}.get(feed) %}
        {{ return('One id stands for two things, which differ in ' ~ conflict.detail ~ '. If they come from two systems, tell those apart, as in `'
            ~ 'feeds: {' ~ feed ~ ': {sources: ' ~ tojson({name: own}) | replace('"' ~ prefix ~ '"', prefix) | replace('"files"', 'files') ~ '}}`'
            ~ {'orders': ', and put its items and shipments in subfolders of that name', 'customers': ', and give its orders the same prefix'}.get(feed, '')
            ~ ('. If one system uses its numbers again, add the day to the id: ' ~ option % ('columns: {' ~ id ~ ': {sql: "ID_HEADER || \'-\' || left(DATE_HEADER, 10)"}}')
                if id and not is_apart else '') ~ '. If the later one is a correction, set ' ~ let_win ~ '.') }}
    {% elif rule == 'transaction_id_in_two_stores' %}
        {{ return('A row names no store, and several stores have its receipt number. Map its store_id, or withdraw its file. To count it as'
            ~ ' a sale of no store, set ' ~ let_win ~ '.') }}
    {% elif rule == 'change_without_line_id' %}
        {{ return("A change names only some of an order's products, and has no line id, so it would take the others with it. If it is about"
            ~ ' those lines alone, name their key, or else the product, with ' ~ option % 'columns: {line_id: YOUR_HEADER}'
            ~ '. If it is the whole order, set ' ~ option % 'repeated_lines: last' ~ '.') }}
    {% elif rule == 'rows_left_out' %}
        {% set meant = ['revisions', 'a file saved again replaces its earlier self'] if path == conflict.earlier_source_file
            and feed not in ['customers', 'products', 'inventory'] else ['everything', 'each file is the whole source'] %}
        {{ return('The later file repeats rows of the earlier, and lacks ' ~ conflict.detail ~ '. If ' ~ meant[1] ~ ', set '
            ~ option % ('delivers: ' ~ meant[0]) ~ (', or `delivers: revisions` if it is only its own earlier self' if meant[0] == 'everything'
            and path == conflict.earlier_source_file) ~ '. If what a file lacks still stands, set `delivers: changes` there.') }}
    {% endif %}
    {{ return('With no line id, the later rows could be further lines, or take the place of the earlier. Set '
        ~ option % 'repeated_lines: keep' ~ ' for lines, or `repeated_lines: last` for corrections.') }}
{% endmacro %}
