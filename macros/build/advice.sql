{# What a row of held_files means, as a `text` and the `choices` of settings that settle it. `files` has the same cause.
   Headers to map are chosen by layout_choices. #}
{% macro advice_on_held_file(cause, files) %}
    {% set feed, rule, rules = cause.feed, cause.rule, declared_rules(cause.feed) %}
    {% set source = feed_sources(feed) | selectattr('name', 'eq', cause.source_name | string) | first %}
    {% set own = path_of_source(feed, source.name) %}
    {% set headers = cause.column_names.split(',') %}
    {% set column = modules.re.sub('^(no_column:|unmapped_|missing_)', '', rule) %}
    {% set warn = inline_setting(['rules', feed], rule.replace('no_column:', 'missing_') ~ ': warn') %}
    {# Doing without a quantity or a price would load the sale as worth nothing. #}
    {% set is_needed = rules.get('missing_' ~ column, {}).get('is_about_key') or column in ['quantity', 'unit_price'] %}
    {% set settled_by = rules.get(rule, {}).get('setting') %}
    {% set lines_or_last = [choice(own + ['repeated_lines'], 'CHOOSE', 'keep if such rows all count, last if the last corrects the others')] %}

    {% if preset_of(feed, headers) and not source.preset %}
        {% set text = 'This looks like an export from Shopify. Set ' ~ inline_setting(own, 'preset: shopify') ~ '.' %}
    {% elif rule.startswith(('no_column:', 'unmapped_')) %}
        {% set text = 'The file has no column for ' ~ column ~ (', and one that looks like it' if rule.startswith('unmapped_'))
            ~ '. Its columns are: ' ~ headers | join(', ') ~ '. Name the right one with ' ~ inline_setting(own + ['columns'], column ~ ': YOUR_HEADER')
            ~ (', or say `' ~ column ~ ': false` there' if rule.startswith('unmapped_') else '' if is_needed else ', or do without it with ' ~ warn) ~ '.' %}
    {% elif rule == 'order_id_not_a_number' %}
        {% set text = 'Order ids are read as plain numbers. Set `order_id_type: text` to keep them as they are written.' %}
        {% set choices = [choice(['order_id_type'], 'text')] %}
    {% elif settled_by == 'date_order' %}
        {% set text = 'Day and month could be either way round. Set ' ~ inline_setting(own, 'date_order: dmy') ~ ', or mdy if the month comes first.' %}
        {% set choices = [date_order_choice(own, files)] %}
    {% elif settled_by == 'decimal_mark' %}
        {% set text = 'The mark could separate thousands or decimals. Set ' ~ inline_setting(own, 'decimal_mark: "."') ~ ', or "," for a decimal comma.' %}
        {% set choices = [choice(own + ['decimal_mark'], 'CHOOSE', '"." or ",": the mark before the decimals, in numbers such as ' ~ cause.example_value)] %}
    {% elif rule in ['repeated_count', 'repeated_line_id'] %}
        {% set text = 'Two rows have one key and one time. Set ' ~ inline_setting(own, 'repeated_lines: keep')
            ~ ' if both count, or `repeated_lines: last` if the last corrects the first.' %}
        {% set choices = lines_or_last %}
    {% elif rule == 'repeated_product' %}
        {% set text = ('With' if header_of(feed, source, 'product_id', headers) else 'The file has no column for product_id, so all its lines look like'
            ~ ' one product. Its columns are: ' ~ headers | join(', ') ~ '. Name the right one with '
            ~ inline_setting(own + ['columns'], 'product_id: YOUR_HEADER') ~ '. If there is none: with')
            ~ ' no line id, these rows could be further lines of their order, or corrections. Set '
            ~ inline_setting(own, 'repeated_lines: keep') ~ ' for lines, or `repeated_lines: last` for corrections.' %}
        {% set choices = lines_or_last %}
    {% elif rule == 'unknown_status' %}
        {{ return(advice_on_statuses(feed, files)) }}
    {% elif rule == 'cancelled_elsewhere' %}
        {% set status = header_of(feed, source, 'status', headers) %}
        {% set value = lookalikes().cancellation.value %}
        {% set other = filled_headers(cause, headers_like('cancellation', headers | reject('eq', status) | list), value) | first %}
        {% set both = {'sql': 'case when ' ~ regex_matches(adapter.quote(other), value) ~ " then 'cancelled'"
            ~ (' else ' ~ adapter.quote(status) if status is string) ~ ' end'} %}
        {% set text = 'Its column ' ~ other ~ ' says that a sale is cancelled, and its status does not. Map status with SQL over both, as'
            ~ ' below, or say ' ~ inline_setting(own + ['columns'], 'cancellation: false') ~ ' to count such sales.' %}
        {% set choices = [choice(own + ['columns', 'status'], both, 'cancelled also where ' ~ other ~ ' says so')] if status is not true else [] %}
    {% elif rule == 'ambiguous_discount' %}
        {% set text = 'A column that looks like a discount can mean several things. For a percentage, set '
            ~ inline_setting(own + ['columns'], 'discount_pct: YOUR_HEADER') ~ '; for a fraction, `discount_pct: {sql: "cast(discount as decimal(9, 4)) * 100"}`;'
            ~ ' for an amount off the line, map line_discount' ~ ('; for an amount off the order, map order_discount' if feed == 'orders')
            ~ '. If the prices already have it taken off, say `discount: false`.' %}
    {% elif rule == 'fractional_discount_pct' %}
        {% set as_fraction = {'sql': 'cast("' ~ header_of(feed, source, 'discount_pct', headers) ~ '" as decimal(9, 4)) * 100'} %}
        {% set text = 'No discount is above 1, so 0.15 could mean 15%. If it does, set ' ~ inline_setting(own + ['columns'], 'discount_pct: '
            ~ tojson(as_fraction)) ~ '. If it means 0.15%, set ' ~ warn ~ '.' %}
        {% set choices = [choice(own + ['columns', 'discount_pct'], as_fraction, 'this reads 0.15 as 15%')] %}
    {% elif rule.endswith('_differs') %}
        {% set amount = rule.removesuffix('_differs') %}
        {% set text = 'The lines of one order have different amounts in ' ~ amount ~ ", which is the whole order's. If each is its line's own, map that header"
            ~ ' to line_discount instead, and say `' ~ amount ~ ': false`. If the last one counts, set ' ~ warn ~ '.' %}
    {% elif rule == 'mixed_row_types' %}
        {% set text = 'The file has rows of other types, such as fees, among its sales. Say which are sales, as in '
            ~ inline_setting(own, 'where: "type = \'Order\'"') ~ '. If all are, say `columns: {row_type: false}` there.' %}
        {% set choices = [row_type_choice(own, cause)] %}
    {% elif rule == 'unknown_event_type' %}
        {% set text = 'An event looks like a step of the funnel under another name. Map it to browse, add_to_cart or purchase with '
            ~ inline_setting(own + ['columns'], 'event_type: {sql: "case event_type when \'YOURS\' then \'browse\' else event_type end"}')
            ~ '. If it is none of them, set ' ~ warn ~ '.' %}
        {% set choices = [choice(own + ['columns', 'event_type'], 'CHOOSE', 'the SQL that the message shows')] %}
    {% elif rule == 'dump_cut_short' %}
        {% set text = 'It may be cut short. Deliver it again whole, or raise `max_missing_pct` if those keys have really gone.' %}
    {% elif rule == 'ambiguous_op' %}
        {% set text = 'Its column op has D, which marks a delete, beside values that mark nothing. If it means something else, set '
            ~ inline_setting(own + ['columns'], 'op: false') ~ '; if D does delete, `op: op`.' %}
        {% set choices = [choice(own + ['columns', 'op'], 'CHOOSE', 'op if D marks a delete, else false')] %}
    {% elif rule == 'order_item_id_in_two_orders' %}
        {% set within_order = {'sql': '"%s" || \'-\' || "%s"' % (header_of(feed, source, 'order_id', headers), header_of(feed, source, 'order_item_id', headers))} %}
        {% set text = 'If the id only counts within an order, set ' ~ inline_setting(own + ['columns'], 'order_item_id: ' ~ tojson(within_order))
            ~ '. If the item moved, set ' ~ warn ~ '.' %}
        {% set choices = [choice(own + ['columns', 'order_item_id'], within_order, 'the id counts within its order')] %}
    {% elif rule == 'other_currency' %}
        {% set text = 'The file has sales in another currency than ' ~ setting('currency') ~ '. To leave them out, set '
            ~ inline_setting(['rules', feed], rule ~ ': quarantine') ~ '.' %}
    {% elif rule == 'repeated_header' %}
        {% set text = 'Two columns have the same name and different values: ' ~ headers | join(', ')
            ~ '. Name the right one with ' ~ inline_setting(own + ['columns'], 'COLUMN: YOUR_HEADER') ~ '.' %}
    {% elif cause.holds_by_itself %}
        {% set text = 'The action of this rule is fail. Set ' ~ inline_setting(['rules', feed], rule ~ ': quarantine') ~ ' to load the other rows.' %}
    {% elif rule.startswith('missing_') and not is_needed %}
        {% set text = 'Such rows are quarantined, and over ' ~ setting('max_quarantine_pct') ~ '% of them hold a file. To keep them, set ' ~ warn ~ '.' %}
        {% set choices = [choice(['rules', feed, rule], 'warn', 'rows with no ' ~ column ~ ' then count')] %}
    {% else %}
        {% set spelt_by = rules.get(rule.replace('unreadable_', 'ambiguous_'), {}).get('setting') %}
        {% set text = 'More than ' ~ setting('max_quarantine_pct') ~ '% of the rows are invalid. '
            ~ ('Check that ' ~ (own + [spelt_by]) | join('.') ~ ' fits the file; docs/values.md has the spellings. ' if spelt_by)
            ~ ('These rows are valid, but another line of their order is not. ' if rule == 'incomplete_order')
            ~ 'If some rows are no sales, leave them out with `where`. To load the file without them, raise `max_quarantine_pct`.' %}
    {% endif %}
    {{ return({'text': text, 'choices': choices or []}) }}
{% endmacro %}

{# Each status that is in neither list, with its revenue. The block guesses the list only from a word that says so. #}
{% macro advice_on_statuses(feed, files) %}
    {% set query %}
        select status, count(*), cast(sum(coalesce(line_total, quantity * unit_price)) as double)
        from {{ built_relation('stg_' ~ feed) }}
        where {{ of_deliveries(files) }} and {{ is_unknown_status() }}
        group by 1 order by 3 desc, 1 limit 30
    {% endset %}
    {% set found, lost, kept, open = [], [], [], [] %}
    {% for status, rows, revenue in run_query(query) %}
        {% set status = status | string %}
        {% do found.append('"{}" ({:,} row{}{})'.format(status, rows | int, '' if rows == 1 else 's', '' if revenue is none else ' worth {:,.2f}'.format(revenue))) %}
        {% set list = open if modules.re.search('partial|\\bnot\\b|\\bun|\\bin(?!voic)|await|request|wait', status)
            else lost if modules.re.search('cancel|void|fail|refund|return|declin|reject|fraud', status)
            else kept if modules.re.search('complet|ship|deliver|paid|process|fulfil|invoic|approv|succe|captur|confirm|picked', status) else open %}
        {% do list.append(status) %}
    {% endfor %}
    {% set choices = [] %}
    {% do choices.append(choice(['cancelled_statuses'], setting('cancelled_statuses') + lost, 'no revenue: ' ~ lost | join(', '))) if lost %}
    {% do choices.append(choice(['known_statuses'], setting('known_statuses') + kept + (['CHOOSE'] if open else []),
        ['revenue: ' ~ kept | join(', ') if kept, 'in place of CHOOSE, or in cancelled_statuses, put each of: ' ~ tojson(open) if open] | select | join('; '))) if kept or open %}
    {% do choices.append(choice(['cancelled_statuses'], setting('cancelled_statuses'))) if open %}
    {{ return({'choices': choices, 'text': 'These statuses are in neither `known_statuses`, which are revenue, nor `cancelled_statuses`, which are not: '
        ~ found | join(', ') ~ '. Add each to one of them. To count any such status as revenue, set ' ~ inline_setting(['rules', feed], 'unknown_status: warn') ~ '.'}) }}
{% endmacro %}

{# As advice_on_held_file, for a row of conflicts. #}
{% macro advice_on_conflict(conflict) %}
    {% set feed, rule, path = conflict.feed, conflict.rule, conflict['_source_file'] %}
    {% set own = path_of_source(feed, conflict.source_name) %}
    {% set let_win = inline_setting(['rules', feed], rule ~ ': warn') %}
    {% if rule == 'id_reused' %}
        {% set prefix = 'customer_id_prefix' if feed == 'customers' else 'id_prefix' %}
        {% set is_apart = conflict.source_name != conflict.earlier_source_name %}
        {% set source = {'name': conflict.source_name | string} if is_apart else source_for(path, conflict.earlier_source_file) %}
        {% set options = dict({'files': source.files} if source.files else {}, **{prefix: source.name | upper ~ '-'}) if source else {} %}
        {% set id = {'orders': 'order_id', 'order_items': 'order_item_id', 'pos_transactions': 'transaction_id'}.get(feed) %}
        {% set written, choices = [], [] %}
        {% for option, value in options.items() %}
            {% do written.append(option ~ ': ' ~ tojson(value)) %}
            {% do choices.append(choice(['feeds', feed, 'sources', source.name, option], value, 'these files are of another system')) %}
        {% endfor %}
        {% set text = 'One id stands for two things, which differ in ' ~ conflict.detail ~ '. If they come from two systems, tell those apart'
            ~ (', as in ' ~ inline_setting(['feeds', feed, 'sources', yaml_text(source.name)], written | join(', ')) if source else ' as `sources`, each with its ' ~ prefix)
            ~ {'orders': ', and put its items and shipments in subfolders of that name', 'customers': ', and give its orders the same prefix'}.get(feed, '')
            ~ ('. If one system uses its numbers again, add the day to the id: '
                ~ inline_setting(own + ['columns'], id ~ ': {sql: "ID_HEADER || \'-\' || left(DATE_HEADER, 10)"}') if id and not is_apart)
            ~ '. If the later one is a correction, set ' ~ let_win ~ '.' %}
        {% do choices.append(choice(own + ['columns', id], 'CHOOSE', 'SQL for an id that is used once, as the message shows')) if id and not source %}
    {% elif rule == 'transaction_id_in_two_stores' %}
        {% set text = 'A row names no store, and several stores have its receipt number. Map its store_id, or withdraw its file. To count it as'
            ~ ' a sale of no store, set ' ~ let_win ~ '.' %}
    {% elif rule == 'change_without_line_id' %}
        {% set text = "A change names only some of an order's products, and has no line id, so it would take the others with it. If it is about"
            ~ ' those lines alone, name their key, or else the product, with ' ~ inline_setting(own + ['columns'], 'line_id: YOUR_HEADER')
            ~ '. If it is the whole order, set ' ~ inline_setting(own, 'repeated_lines: last') ~ '.' %}
        {% set choices = [choice(own + ['columns', 'line_id'], 'CHOOSE', "the header of the line's key, or of its product")] %}
    {% elif rule == 'rows_left_out' %}
        {% set is_saved_again = path == conflict.earlier_source_file %}
        {% set meant = ['revisions', 'a file saved again replaces its earlier self'] if is_saved_again and feed not in ['customers', 'products', 'inventory']
            else ['everything', 'each file is the whole source'] %}
        {% set text = 'The later file repeats rows of the earlier, and lacks ' ~ conflict.detail ~ '. If ' ~ meant[1] ~ ', set '
            ~ inline_setting(own, 'delivers: ' ~ meant[0]) ~ (', or `delivers: revisions` if it replaces only its earlier self'
            if meant[0] == 'everything' and is_saved_again) ~ '. If what a file lacks still stands, set `delivers: changes` there.' %}
        {% set choices = [choice(own + ['delivers'], 'CHOOSE', meant | join(' if ') ~ ', or changes if what a file lacks still stands')] %}
    {% elif rule == 'mixed_currency_signs' %}
        {% set text = "Prices have different currency signs, and cannot be added up. Give each row's currency, with a source's `currency` or as in "
            ~ inline_setting(own + ['columns'], 'currency: {sql: "case when PRICE_HEADER like \'$%\' then \'USD\' else \'JPY\' end"}')
            ~ '. If they are one currency, set ' ~ let_win ~ '.' %}
        {% set choices = [choice(['rules', feed, rule], 'CHOOSE', 'warn if the signs are one currency; else drop this line and map currency')] %}
    {% elif rule == 'mixed_decimal_marks' %}
        {% set text = 'Beside a decimal comma, a dot probably separates thousands. If so, set ' ~ inline_setting(own, 'decimal_mark: ","')
            ~ '. If both marks stand before decimals, set ' ~ let_win ~ '.' %}
        {% set choices = [choice(own + ['decimal_mark'], ',', 'this reads 1.299 as 1299')] %}
    {% else %}
        {% set text = 'With no line id, the later rows could be further lines, or take the place of the earlier. Set '
            ~ inline_setting(own, 'repeated_lines: keep') ~ ' for lines, or `repeated_lines: last` for corrections.' %}
        {% set choices = [choice(own + ['repeated_lines'], 'CHOOSE', 'keep if such rows all count, last if the last corrects the others')] %}
    {% endif %}
    {{ return({'text': text, 'choices': choices or []}) }}
{% endmacro %}

{# A source that would have the file at `path` and not the one at `other`: its `name` and any `files`. Else none. #}
{% macro source_for(path, other='') %}
    {% set parts = path.split('/') %}
    {% set stem = modules.re.sub('[\\W\\d_]*(\\..*)?$', '', parts[-1].split('.')[0]) %}
    {% if parts | length > 2 and not parts[1].isdigit() and not other.startswith(parts[:2] | join('/') ~ '/') %}
        {{ return({'name': parts[1]}) }}
    {% endif %}
    {{ return({'name': bronze_name(stem), 'files': stem ~ '*'} if stem and not other.split('/')[-1].lower().startswith(stem | lower) else none) }}
{% endmacro %}
