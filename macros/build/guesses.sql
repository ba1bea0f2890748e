{# The settings that files' headers and cells call for. It looks a step ahead, at what the next build would ask once
   these columns are read. A layout gets a source of its own where its mappings would change how other files are read. #}
{% macro layout_choices(files) %}
    {% set choices, taken = [], {} %}
    {% for file in files[:20] %}
        {% set source = feed_sources(file.feed) | selectattr('name', 'eq', file.source_name | string) | first %}
        {% set own = path_of_source(file.feed, source.name) %}
        {% set found = choices_for(file, source) %}
        {% set others = other_layouts(file) %}
        {% set clashes = [] %}
        {% for path, value, _ in found %}
            {% set before = taken.get((own + path) | join('.'), {'value': value}) %}
            {% do clashes.append(before.file) if path[0] == 'columns' and before.value != value %}
            {% for other, headers in others.items() if not preset_of(file.feed, headers) and (
                path[0] == 'preset' or path[0] == 'columns' and header_of(file.feed, source, path[1], headers)) %}
                {% do clashes.append(other) %}
            {% endfor %}
        {% endfor %}
        {% set apart = source_for(file['_source_file'], clashes[0]) if clashes else none %}
        {% set own = ['feeds', file.feed, 'sources', apart.name] if apart else own %}
        {% do choices.append(choice(own + ['files'], apart.files, 'these files have a layout of their own')) if apart and apart.files %}
        {% for path, value, why in found %}
            {% do choices.append(choice(path if path[0] in ['rules', 'order_id_type'] else own + path, value, why)) %}
            {% do taken.setdefault((own + path) | join('.'), {'value': value, 'file': file['_source_file']}) %}
        {% endfor %}
    {% endfor %}
    {{ return(choices) }}
{% endmacro %}

{# The other layouts of a file's source, each as the path of one file and its headers. #}
{% macro other_layouts(file) %}
    {% set layouts = {} %}
    {% for path, headers in run_query("select min(source_file), column_names || ',' from (" ~ standing_deliveries(file.feed)
        ~ ') as standing where row_count > 0 and _source_name = ' ~ sql_text(file.source_name) ~ ' and column_names <> '
        ~ sql_text(file.column_names) ~ ' group by 2 order by 1 limit 20') %}
        {% do layouts.update({path: headers.split(',')}) %}
    {% endfor %}
    {{ return(layouts) }}
{% endmacro %}

{# One file's choices, each as (path, value, why). #}
{% macro choices_for(file, source) %}
    {% set feed, headers = file.feed, file.column_names.split(',') %}
    {% if source.preset or preset_of(feed, headers) %}
        {{ return([] if source.preset else [(['preset'], preset_of(feed, headers), none)]) }}
    {% endif %}
    {% set columns = graph.nodes['model.retail_medallion.stg_' ~ feed].config.meta.columns %}
    {% set filled, read = filled_headers(file, headers), {} %}
    {% for name in columns %}
        {% set header = header_of(feed, source, name, headers) %}
        {% do read.update({name: header}) if header and (name != 'product_id' or header is true or header in filled) %}
    {% endfor %}
    {% set sql = source.columns.values() | select('mapping') | join(' ', attribute='sql') %}
    {% set unused = filled | reject('in', read.values() | list + columns_named_in(sql, headers) + ['updated_at']) | list %}
    {# A file of headers alone needs no price while its lines come as items. #}
    {% set has_items = feed == 'orders' and this_build().tables.get('bronze_order_items', {}).get('version')
        and not ['product_id', 'quantity', 'unit_price', 'line_total'] | select('in', read) | list %}

    {% set choices = [] %}
    {% for name, column in columns.items() if column.looks_like and name not in read and source.columns.get(name) is not false
        and name not in ['row_type', 'cancellation', 'line_total'] and not (has_items and name in ['product_id', 'quantity', 'unit_price', 'discount']) %}
        {% set free = unused | reject('in', read.values() | list) | list %}
        {% set like, sure = headers_like(column.looks_like, free), headers_like(column.looks_like, free, is_sure=true) %}
        {% set like = filled_headers(file, like, lookalikes()[column.looks_like].value) if name in ['discount', 'refunded_amount'] else like %}
        {% if name == 'discount' %}
            {% do choices.extend(discount_choices(file, columns, like)) if like and not ['discount_pct', 'order_discount', 'line_discount'] | select('in', read) | list %}
        {% elif name == 'unit_price' and ('line_total' in read or source.price_from) %}
        {% elif sure | length == 1 or like | length == 1 and name in ['order_id', 'transaction_id', 'product_id'] %}
            {% set sure = sure or like %}
            {% do read.update({name: sure[0]}) %}
            {% do choices.append((['columns', name], sure[0], 'by its name' ~ ('; or ' ~ like | reject('in', sure) | join(', ') if like[1:]))) %}
        {% elif name == 'unit_price' %}
            {% do choices.extend(price_choices(file, like, headers_like('line_total', free), has_products='product_id' in read)) %}
        {% elif name == 'quantity' and not like %}
            {% set counts = filled_headers(file, free, '-?[1-9][0-9]?') %}
            {% do choices.append((['columns', name], 'CHOOSE', '{"sql": "1"} if each row is one unit, or one of: ' ~ counts | join(', ')) if counts
                else (['columns', name], {'sql': '1'}, 'no column has a count, so each row is one unit')) %}
        {% elif like or column.is_required and name not in ['customer_id', 'email'] %}
            {% do choices.append((['columns', name], 'CHOOSE', 'one of: ' ~ (with_examples(file, like, name == 'refunded_amount') if name in ['status', 'refunded_amount', 'currency'] else like or free) | join(', ')
                ~ (', or false' if not column.is_required or name in ['customer_id', 'email']))) %}
            {% do read.update({name: like[0]}) if like and name in ['order_id', 'product_id'] %}
        {% endif %}
    {% endfor %}
    {{ return(choices + next_choices(file, source, columns, read)) }}
{% endmacro %}

{% macro price_choices(file, prices, totals, has_products) %}
    {% if not prices and not totals and has_products %}
        {{ return([(['price_from'], 'products', "no header looks like a price, so a line takes its product's list_price")]) }}
    {% endif %}
    {% set price = 'the price of one unit, before discounts: ' ~ (with_examples(file, prices) + ['or false']) | join(', ') %}
    {% set total = "the whole line's value, without tax or shipping: "
        ~ (with_examples(file, totals) + (['or false if unit_price is given'] if prices else [])) | join(', ') %}
    {{ return(([(['columns', 'unit_price'], 'CHOOSE', price)] if prices else []) + [(['columns', 'line_total'], 'CHOOSE', total)]) }}
{% endmacro %}

{% macro discount_choices(file, columns, headers) %}
    {% set meanings = {
        'discount_pct': 'a percentage off the line', 'line_discount': 'an amount off the whole line', 'order_discount': 'an amount off the whole order',
    } %}
    {% set choices = [(['columns', 'discount'], false, 'the discounts below are all false if the prices or totals already have it taken off')] %}
    {% for name, meaning in meanings.items() if name in columns %}
        {% do choices.append((['columns', name], 'CHOOSE', meaning ~ ': ' ~ with_examples(file, headers, name != 'line_discount') | join(', ') ~ ', or false')) %}
    {% endfor %}
    {{ return(choices) }}
{% endmacro %}

{# Headers of amounts or statuses, each with a few of its cells. One that has amounts below zero is offered as SQL that
   drops the sign, where the column `is_unsigned`. #}
{% macro with_examples(file, headers, is_unsigned=false) %}
    {% set described = [] %}
    {% for header in headers %}
        {% set cells = run_query('select ' ~ adapter.quote(header) ~ " || ' ' from " ~ bronze_of(file) ~ ' where ' ~ of_deliveries([file])
            ~ ' and ' ~ regex_matches(adapter.quote(header), '.*[1-9A-Za-z].*') ~ ' group by 1 order by min(_row_number) limit 3') | map('first') | map('trim') | list %}
        {% set name = tojson({'sql': 'replace(' ~ header ~ ", '-', '')"}) if is_unsigned and '-' in cells | join else header %}
        {% do described.append(name ~ ' (' ~ cells | map('truncate', 20) | join('; ') ~ ')') %}
    {% endfor %}
    {{ return(described) }}
{% endmacro %}

{# What the cells under the headers in `read` would be asked about next. #}
{% macro next_choices(file, source, columns, read) %}
    {% set cell, choices = {}, [] %}
    {% for name, header in read.items() if header is string %}
        {% do cell.update({name: adapter.quote(header)}) %}
    {% endfor %}
    {% set id = cell.order_id or cell.transaction_id %}
    {% if cell.order_id and setting('order_id_type') == 'bigint'
        and has_row(file, call_parser('parse_bigint_id', ['trim(' ~ id ~ ')']) ~ " is null and trim(" ~ id ~ ") <> ''") %}
        {% do choices.append((['order_id_type'], 'text', none)) %}
    {% endif %}
    {% for name in ['customer_id', 'email'] if file.feed ~ '.' ~ name in ['orders.customer_id', 'customers.email']
        and 'missing_' ~ name not in rule_actions(file.feed) and read.get(name) is not true
        and (name not in cell or has_row(file, cell[name] ~ ' is null')) %}
        {% do choices.append((['rules', file.feed, 'missing_' ~ name], 'warn', 'rows with no ' ~ name ~ ' then count')) %}
    {% endfor %}
    {% set line = [id, cell.store_id, cell.product_id, 'updated_at' if 'updated_at' in file.column_names.split(',')] | select | join(', ') %}
    {% if id and 'quantity' in columns and not source.repeated_lines and not (cell.line_id or cell.order_item_id)
        and has_row(file, id ~ ' is not null group by ' ~ line ~ ' having count(*) > 1') %}
        {% do choices.append((['repeated_lines'], 'CHOOSE', 'a product is twice in a sale: keep if both rows count, last if the last corrects the first')) %}
    {% endif %}
    {{ return(choices) }}
{% endmacro %}

{# The header that a file's column is read from, true if it is read through SQL, or none. #}
{% macro header_of(feed, source, column, headers) %}
    {% set mapping = source.columns.get(column) %}
    {% if mapping is false or mapping is mapping %}
        {{ return(true if mapping else none) }}
    {% endif %}
    {% for name in ([bronze_name(mapping)] if mapping else []) + graph.nodes['model.retail_medallion.stg_' ~ feed].config.meta.columns[column].names %}
        {% for header in headers if header.replace('_', '') == name.replace('_', '') %}
            {{ return(header) }}
        {% endfor %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{% macro preset_of(feed, headers) %}
    {% set signs = [
        ('orders', 'name', 'lineitem_quantity'), ('products', 'handle', 'variant_sku'), ('products', 'url_handle', 'sku'),
        ('customers', 'email', 'accepts_email_marketing'),
    ] %}
    {{ return('shopify' if signs | selectattr(0, 'eq', feed) | selectattr(1, 'in', headers) | selectattr(2, 'in', headers) | list else none) }}
{% endmacro %}

{# The order that the files' other dates prove, or else a choice. #}
{% macro date_order_choice(own, files) %}
    {% set dates = headers_like('date', files[0].column_names.split(',')) %}
    {% set proven = [] %}
    {% for order, pattern in {'dmy': '(1[3-9]|2\\d|3[01])[-/.]\\d\\d?[-/.]\\d{4}.*', 'mdy': '\\d\\d?[-/.](1[3-9]|2\\d|3[01])[-/.]\\d\\d.*'}.items() %}
        {% for header in dates if has_row(files[0], regex_matches(adapter.quote(header), pattern), files) %}
            {% do proven.append(order) if loop.first %}
        {% endfor %}
    {% endfor %}
    {{ return(choice(own + ['date_order'], proven[0], 'other dates in the file can only be this way round') if proven | length == 1
        else choice(own + ['date_order'], 'CHOOSE', 'dmy or mdy, for dates such as ' ~ files[0].example_value)) }}
{% endmacro %}

{% macro row_type_choice(own, file) %}
    {% set header = headers_like('row_type', file.column_names.split(',')) | first %}
    {% set types = run_query('select distinct ' ~ adapter.quote(header) ~ " || ' ' from " ~ bronze_of(file) ~ ' where ' ~ of_deliveries([file])
        ~ ' order by 1 limit 20') | map('first') | select | map('trim') | list %}
    {% set sales = [] %}
    {% for type in types if modules.re.fullmatch('(?i)orders?|sales?|charge|payment|items?|product|line.?item', type) %}
        {% do sales.append(type) %}
    {% endfor %}
    {% set is_plain = sales and not modules.re.search('(?i)refund|return', types | join) %}
    {{ return(choice(own + ['where'], adapter.quote(header) ~ ' in (' ~ sql_texts(sales) ~ ')' if is_plain else 'CHOOSE',
        'SQL for the rows that are sales or returns; ' ~ header ~ ' has ' ~ types | join(', '))) }}
{% endmacro %}

{# Those of `headers` under which a file has a cell, or one that matches `pattern`. #}
{% macro filled_headers(file, headers, pattern='.*\\S.*') %}
    {% set tests = [] %}
    {% for header in headers %}
        {% do tests.append('count_if(' ~ regex_matches(adapter.quote(header), pattern) ~ ')') %}
    {% endfor %}
    {% set counts = run_query('select ' ~ tests | join(', ') ~ ' from (select * from ' ~ bronze_of(file) ~ ' where ' ~ of_deliveries([file])
        ~ ' limit 1000000) as some_rows')[0] if tests else [] %}
    {{ return(zip(headers, counts) | selectattr(1) | map('first') | list) }}
{% endmacro %}

{% macro has_row(file, condition, files=none) %}
    {{ return(run_query('select 1 from ' ~ bronze_of(file) ~ ' where ' ~ of_deliveries(files or [file]) ~ ' and ' ~ condition ~ ' limit 1') | length > 0) }}
{% endmacro %}

{% macro bronze_of(file) %}
    {{ return(api.Relation.create(target.database, pipeline_schema(), 'bronze_' ~ file.feed)) }}
{% endmacro %}

{% macro of_deliveries(files) %}
    {% set numbers = [] %}
    {% for file in files %}
        {% do numbers.append(file.delivery_id.rpartition('-')[2]) %}
    {% endfor %}
    {{ return('_delivery in (' ~ numbers | join(', ') ~ ')') }}
{% endmacro %}
