{# Names every held file with its causes, commonest first, and the ways out. Empty when none is held. #}
{% macro held_files_message() %}
    {% set held_files = built_relation('held_files') %}
    {% set query %}
        select * from (
            select *, row_number() over (partition by delivery_id order by rows_failed desc, rule) as place
            from {{ held_files }}
        ) as causes
        where holds_by_itself or place = 1 and not exists (
            select 1 from {{ held_files }} as others where others.delivery_id = causes.delivery_id and others.holds_by_itself
        ) or rows_failed > 20 and rows_failed * 100 > row_count * {{ setting('max_quarantine_pct') }}
        order by rows_failed desc, _source_file, rule
    {% endset %}
    {% if not held_files or not run_query('select 1 from ' ~ held_files ~ ' limit 1') %}
        {{ return('') }}
    {% endif %}

    {% set causes = {} %}
    {% set files = [] %}
    {% for row in run_query(query) %}
        {% do causes.setdefault((row.feed, row.source_name, row.rule), []).append(row) %}
        {% do files.append(row.delivery_id) %}
    {% endfor %}
    {% set count = files | unique | list | length %}
    {% set lines = [count ~ (' file is' if count == 1 else ' files are') ~ ' held, and none of their rows are in silver or gold.'] %}

    {% for rows in causes.values() %}
        {% set first = rows[0] %}
        {% set others = rows[1:] | map(attribute='_source_file') | list %}
        {% set where = 'it lacks ' ~ first.example_value ~ ' of the dump before' if first.rule == 'dump_cut_short'
            else first.rows_failed ~ ' of ' ~ first.row_count ~ ' rows, first in data row ' ~ first.first_row
                ~ (' ("' ~ first.example_value | truncate(80) ~ '")' if first.example_value else '') %}
        {% do lines.append('\n' ~ first['_source_file'] ~ ': ' ~ first.rule.replace('no_column:', 'missing_')
            ~ (', since ' if first.rule == 'dump_cut_short' else ' in ') ~ where ~ '.') %}
        {% if others %}
            {% do lines.append('  Also in ' ~ others[:10] | join(', ') ~ (' and ' ~ (others | length - 10) ~ ' more' if others[10:] else '') ~ '.') %}
        {% endif %}
        {% do lines.append('  ' ~ way_out(first)) %}
    {% endfor %}

    {# A path stands for all its deliveries, and the others may be good. #}
    {% set example = (causes.values() | first)[0] %}
    {% set is_alone = run_query('select count(*) from ' ~ log_table('deliveries')
        ~ ' where source_file = ' ~ sql_text(example['_source_file']))[0][0] == 1 and example['_source_file'].startswith(example.feed ~ '/') %}
    {% do lines.append('\nSettings go under `vars:` in dbt_project.yml, all in one `feeds:` and one `rules:`. Or save the file'
        ~ ' again, mended, at the same path, or withdraw one with `ignore_deliveries: [' ~ tojson(example['_source_file'] if is_alone else example.delivery_id) ~ ']`.'
        ~ ' The tables held_files and quarantine have the details.') %}
    {{ return(lines | join('\n')) }}
{% endmacro %}

{# What a row of held_files means, and the setting that settles it. #}
{% macro way_out(cause) %}
    {% set feed, rule = cause.feed, cause.rule %}
    {% set rules = declared_rules(feed) %}
    {% set source = feed_sources(feed) | selectattr('name', 'eq', cause.source_name | string) | first %}
    {% set option = option_template(feed, source.name) %}
    {% set action = '`rules: {' ~ feed ~ ': {%s: %s}}`' %}
    {% set settled_by = rules.get(rule, {}).get('setting') %}
    {% set column = rule.removeprefix('no_column:') %}
    {# Doing without a quantity or a price would load the sale as worth nothing. #}
    {% set is_needed = rules.get(rule.replace('no_column:', 'missing_'), {}).get('is_about_key')
        or column.removeprefix('missing_') in ['quantity', 'unit_price'] %}
    {% set headers = cause.column_names.split(',') %}

    {% if column != rule and feed == 'orders' and 'lineitem_quantity' in headers and not source.preset %}
        {{ return('This looks like an export from Shopify. Set ' ~ option % 'preset: shopify' ~ '.') }}
    {% elif column != rule %}
        {{ return('The file has no column for ' ~ column ~ '. Its columns are: ' ~ headers | join(', ')
            ~ '. Name the right one with ' ~ option % ('columns: {' ~ column ~ ': YOUR_HEADER}')
            ~ ('' if is_needed else ', or do without it with ' ~ action % ('missing_' ~ column, 'warn')) ~ '.') }}
    {% elif rule == 'order_id_not_a_number' %}
        {{ return('Order ids are read as plain numbers. Set `order_id_type: text` to keep them as they are written.') }}
    {% elif settled_by == 'date_order' %}
        {{ return('Day and month could be either way round. Set ' ~ option % 'date_order: dmy' ~ ', or mdy if the month comes first.') }}
    {% elif settled_by == 'decimal_mark' %}
        {{ return('The mark could separate thousands or decimals. Set ' ~ option % 'decimal_mark: "."' ~ ', or "," for a decimal comma.') }}
    {% elif rule == 'dump_cut_short' %}
        {{ return('It may be cut short. Deliver it again whole, or raise `max_missing_pct` if those keys have really gone.') }}
    {% elif rule == 'ambiguous_op' %}
        {{ return('Its column op has D, which marks a delete, beside values that mark nothing. If it means something else, set '
            ~ option % 'columns: {op: false}' ~ '; if D does delete, `op: op`.') }}
    {% elif rule in ['repeated_count', 'repeated_line_id'] %}
        {{ return('Two rows have one key and one time. Set ' ~ option % 'repeated_lines: keep'
            ~ ' if both count, or `repeated_lines: last` if the last corrects the first.') }}
    {% elif settled_by == 'repeated_lines' %}
        {% set is_unmapped = rule == 'repeated_product' and not source.columns.product_id
            and not headers | map('replace', '_', '') | select('in', ['productid', 'materialid']) | list %}
        {{ return(('The file has no column for product_id, so all its lines look like one product. Its columns are: '
            ~ headers | join(', ') ~ '. Name the right one with ' ~ option % 'columns: {product_id: YOUR_HEADER}'
            ~ '. If there is none: with' if is_unmapped else 'With')
            ~ ' no line id, these rows could be further lines of their order, or corrections. Set '
            ~ option % 'repeated_lines: keep' ~ ' for lines, or `repeated_lines: last` for corrections.') }}
    {% elif rule == 'ambiguous_discount' %}
        {{ return('A column named discount or discount_amount can mean several things. For a percentage, set '
            ~ option % 'columns: {discount_pct: YOUR_HEADER}'
            ~ '; for a fraction, `discount_pct: {sql: "cast(discount as decimal(9, 4)) * 100"}`; for an amount off the line, map'
            ~ ' line_total with SQL' ~ ('; for an amount off the order, map order_discount.' if feed == 'orders' else '.')) }}
    {% elif rule == 'order_item_id_in_two_orders' %}
        {{ return('If the id only counts within an order, set '
            ~ option % 'columns: {order_item_id: {sql: "order_id || \'-\' || order_item_id"}}'
            ~ '. If the item moved, set ' ~ action % (rule, 'warn') ~ '.') }}
    {% elif rule == 'repeated_header' %}
        {{ return('Two columns have the same name and different values: ' ~ headers | join(', ')
            ~ '. Name the right one with ' ~ option % 'columns: {COLUMN: YOUR_HEADER}' ~ '.') }}
    {% elif cause.holds_by_itself %}
        {{ return('The action of this rule is fail. Set ' ~ action % (rule, 'quarantine') ~ ' to load the other rows.') }}
    {% endif %}

    {% set spelt_by = rules.get(rule.replace('unreadable_', 'ambiguous_'), {}).get('setting') %}
    {{ return('More than ' ~ setting('max_quarantine_pct') ~ '% of the rows are invalid. '
        ~ ('To keep such rows, set ' ~ action % (rule, 'warn') ~ '. ' if rule.startswith('missing_') and not is_needed else '')
        ~ ('Check that feeds.' ~ feed ~ '.' ~ spelt_by ~ ' fits the file; docs/values.md has the spellings. ' if spelt_by else '')
        ~ ('These rows are valid, but another line of their order is not. ' if rule == 'incomplete_order' else '')
        ~ 'To load the file without them, raise `max_quarantine_pct`.') }}
{% endmacro %}

{# Where a source's option goes, with %s for the option. #}
{% macro option_template(feed, source) %}
    {{ return('`feeds: {' ~ feed ~ ': {' ~ ('%s' if source == 'default' else 'sources: {' ~ source.replace('%', '%%') ~ ': {%s}}') ~ '}}`') }}
{% endmacro %}

{# Logs each held file that a later one has mended, so that no later setting brings it back. A dump is mended by the next
   that loads, unless it was held for its lines: those that the next only repeats would be lost with it. #}
{% macro log_mended_files() %}
    {% set deliveries = built_relation('int_deliveries') %}
    {% if not deliveries or not env_var('MEDALLION_LANDING', '') %}
        {{ return('') }}
    {% endif %}
    {% set dumps = [] %}
    {% for feed in feed_names() %}
        {% for name in sources_that_deliver(feed, 'everything') %}
            {% do dumps.append(feed ~ '/' ~ name) %}
        {% endfor %}
    {% endfor %}
    {% set search %}
        with files as materialized (select *, feed || '/' || source_name in ({{ sql_texts(dumps) }}) as is_dump from {{ deliveries }})
        select held.feed, held._delivery as delivery, held.is_dump, list(later._delivery order by later._delivery) as later
        from files as held
        inner join files as later on held.feed = later.feed and held.source_name = later.source_name and held._delivery < later._delivery
        where held.status = 'held' and starts_with(held._source_file, held.feed || '/') and later.row_count > 0 and if(
            held.is_dump, later.status = 'loaded', later.status <> 'withdrawn' and held._source_file = later._source_file
        )
        group by all
    {% endset %}
    {% for held in query_rows(search) %}
        {% set staged, landed = built_relation('stg_' ~ held.feed), this_build().tables['bronze_' ~ held.feed] %}
        {% set mend = 'select ' ~ held.later[0] ~ ' from (' ~ held_deliveries(part_of(staged.identifier, 'findings')) ~ ') where _delivery = ' ~ held.delivery
            if held.is_dump else mending_delivery(held.feed, staged, staged.replace_path(identifier='bronze_' ~ held.feed), landed.columns, held.delivery, held.later) %}
        {% do write_rows('insert into ' ~ log_table('replacements') ~ ' select ' ~ sql_text(held.feed) ~ ', ' ~ held.delivery
            ~ ', *, ' ~ load_time() ~ ' from (' ~ mend ~ ')') %}
        {% do adapter.commit() %}
    {% endfor %}
{% endmacro %}
