{# The rows that break a rule: those of the feed's contract, or these, each a name and a SQL condition. #}
{% macro check_rules(feed, rows, warn={}, quarantine={}, fail={}) -%}
    {%- set rules = dict(column_rules(feed), **change_rules(feed)) %}
    {%- for action, conditions in [('warn', warn), ('quarantine', quarantine), ('fail', fail)] %}
        {%- for name, condition in conditions.items() %}
            {%- do rules.update({name: {'action': action, 'when': condition if condition == 'false' else '(' ~ condition ~ ')'}}) %}
        {%- endfor %}
    {%- endfor %}
    {%- set parsed = feed.columns.values() | selectattr('origins') | selectattr('parser') | list %}
    {%- set query -%}
    with unread as (
        select
            *,
            {%- for column in parsed if column.settles %}
            {%- set tests = [] %}
            {%- for source in feed.sources %}
                {%- do tests.append(call_parser('is_ambiguous_number', parser_arguments(column)) if column.settles == 'decimal_mark'
                    else call_parser('is_ambiguous_date', parser_arguments(column), [source.date_order])) %}
            {%- endfor %}
            {#- A change feed's updated_at may be only a placeholder. #}
            case when "{{ column.name }}" is null and not {{ column.name }}__missing
                {%- if column.name == 'updated_at' %} and not (_is_delete and updated_at__text = '0')
                {{- ' and _change_time is null' if feed.columns._change_time.origins }}{% endif %} then
                {{ by_source(feed.sources, tests) }}
            end as {{ column.name }}__ambiguous,
            {%- endfor %}
            coalesce(
                'malformed: ' || _malformed,
                {%- for column in parsed %}
                case when "{{ column.name }}" is null then '{{ column.name.lstrip('_') }}: ' || {{ column.name }}__text end,
                {%- endfor %}
                null
            ) as _unread_value
        from {{ rows }}
        where not _is_preimage
    )
    {{ broken_rules(feed.name, 'unread', rules) }}
    {%- endset %}
    {{- stored_step('findings', query) }}
{%- endmacro %}

{# The rules that follow from a feed's contract, each with its action and SQL condition. #}
{% macro column_rules(feed) %}
    {% set rules = {
        'malformed_row': {'action': 'quarantine', 'when': '_malformed is not null', 'for_deletes': true},
        'repeated_header': {'action': 'fail', 'when': '_headers_clash', 'for_deletes': true},
    } %}
    {% for name, column in feed.columns.items() if column.type != 'doubt' %}
        {% set label = name.lstrip('_') %}
        {% set about = {'for_deletes': column.key, 'is_about_key': column.key is true and column.required is true} %}
        {# `<column>__ambiguous` is NULL where the value was read or is missing. #}
        {% set is_unreadable = 'false' if not column.origins else 'not ' ~ name ~ '__ambiguous' if column.settles
            else '"%s" is null and not %s__missing' % (name, name) %}

        {# A spreadsheet's last row of sums would count everything twice. #}
        {% if column.required and column.key and column.type in ['id', 'order_id'] and 'total_row' not in rules %}
            {% do rules.update(total_row={'action': 'quarantine', 'when': 'false' if column.sql_type == 'bigint' else
                '_row_number = _file_rows and lower("' ~ name ~ "\") in ('total', 'total:', 'totals', 'grand total', 'subtotal')"}) %}
        {% endif %}
        {% if column.required %}
            {% do rules.update({'missing_' ~ label: dict(about, action='quarantine', column=name, unless=column.unless,
                when=name ~ '__missing' ~ (' and (' ~ column.required ~ ')' if column.required is string else ''))}) %}
        {% endif %}
        {% if column.type == 'order_id' %}
            {% do rules.update(order_id_not_a_number=dict(about, action='fail', if_otherwise_valid=true,
                when=is_unreadable if column.sql_type == 'bigint' else 'false')) %}
        {% endif %}
        {% if column.decides %}
            {% do rules.update({'unmapped_' ~ label: {'action': 'fail',
                'when': name ~ '__absent and ' ~ name ~ '__suspect is not null' if column.suspects else 'false'}}) %}
        {% endif %}
        {% set synonyms = [] %}
        {% for origin in column.origins %}
            {% do synonyms.append(loop.index) if origin.is_synonym and not column.required %}
        {% endfor %}
        {% set is_synonym = name ~ '__origin in (' ~ synonyms | join(', ') ~ ')' %}
        {% if column.parser %}
            {% do rules.update({'unreadable_' ~ label: dict(about, action=column.get('unreadable', 'quarantine'),
                when='false' if column.sql_type == 'bigint' else is_unreadable ~ (' and not ' ~ is_synonym if synonyms))}) %}
        {% endif %}
        {% if column.parser and column.synonyms and not column.required %}
            {% do rules.update({'unreadable_' ~ column.synonyms[0]: {'action': 'warn',
                'when': is_unreadable ~ ' and ' ~ is_synonym if synonyms else 'false'}}) %}
        {% endif %}
        {% if column.settles %}
            {% do rules.update({'ambiguous_' ~ label: dict(about, action='warn' if column.exact else 'fail', setting=column.settles,
                when=name ~ '__ambiguous' if column.origins else 'false')}) %}
        {% endif %}
    {% endfor %}
    {{ return(rules) }}
{% endmacro %}

{# The rows that break any of `rules`, with the rules' names: `_warnings`, `_reasons` (they keep the row out of silver)
   and `_holds` (they keep its whole file out). The setting `rules` has the last word on each action.
   A rule without a condition is a column of `rows`. #}
{% macro broken_rules(feed, rows, rules) -%}
    {%- set actions = rule_actions(feed) %}
    {%- set declared, cases = {}, {'warn': [], 'quarantine': [], 'fail': [], 'fail_if_valid': [], 'no_column': []} %}
    {%- for name, rule in rules.items() %}
        {%- set action = actions.get(name, rule.action) %}
        {%- if action == 'warn' and rule.is_about_key %}
            {%- do stop('rules.' ~ feed ~ '.' ~ name ~ ' cannot be warn: a row without its key has no place in silver.') %}
        {%- endif %}
        {%- do declared.update({name: {'action': action, 'setting': rule.get('setting'), 'is_about_key': rule.is_about_key is true}}) %}
        {#- The values of a malformed row may be shifted, so they hold no file. #}
        {%- set condition = rule.get('when', name)
            ~ (' and (not _is_delete or ' ~ rule.for_deletes ~ ')' if rule.for_deletes is string
                else '' if rule.for_deletes else ' and not _is_delete')
            ~ (' and _malformed is null' if action == 'fail' and name != 'malformed_row' else '') %}
        {%- if rule.when != 'false' and action in cases %}
            {%- do cases['fail_if_valid' if action == 'fail' and rule.if_otherwise_valid else action].append((name, condition)) %}
        {%- endif %}
        {%- if rule.column and action != 'warn' %}
            {%- do cases.no_column.append(('no_column:' ~ rule.column, rule.column ~ '__absent and '
                ~ (rule.unless ~ '__absent and ' if rule.unless) ~ condition)) %}
        {%- endif %}
    {%- endfor %}
    {{- config(meta={'rules_of_' ~ feed: declared}) -}}
    select
        '{{ feed }}' as feed, _delivery, _row_number, _sequence, _loaded_at, _file_rows, _unread_value,
        _warn as _warnings,
        nullif(concat_ws(',', _quarantine, _fail, _fail_if_valid), '') as _reasons,
        nullif(concat_ws(',', _fail, _no_column, case when _quarantine is null then _fail_if_valid end), '') as _holds
    from (
        select *
        {%- for kind, named in cases.items() %},
            {%- if named %} nullif(concat_ws(','
            {%- for name, condition in named %},
            case when {{ condition }} then '{{ name }}' end
            {%- endfor %}
        ), '')
            {%- else %} cast(null as varchar){% endif %} as _{{ kind }}
        {%- endfor %}
        from {{ rows }}
    ) as checked
    where coalesce(_warn, _quarantine, _fail, _fail_if_valid) is not null
{%- endmacro %}

{# The columns that a sold line has in every feed. `is_needed` is SQL for whether a row is a line. #}
{% macro line_columns(feed, is_needed=none, quantity='whole') %}
    {% set needs_price = 'line_total__missing' ~ (' and ' ~ source_option(feed, 'price_from') ~ ' is null'
        if feed_sources(feed) | selectattr('price_from') | list) %}
    {{ return({
        'product_id': {'type': 'id', 'synonyms': ['sku'], 'looks_like': 'product'},
        'quantity': {'type': quantity, 'required': is_needed or true, 'synonyms': ['qty'], 'looks_like': 'quantity', 'decides': true},
        'unit_price': {
            'type': 'number', 'required': (is_needed ~ ' and ' if is_needed) ~ needs_price, 'unless': 'line_total', 'looks_like': 'unit_price',
        },
        'discount_pct': 'percent',
        'line_discount': {'type': 'number', 'only_mapped': true},
        'line_total': {'type': 'number', 'looks_like': 'line_total'},
        'discount': {'type': 'doubt', 'looks_like': 'discount'},
        'cancellation': {'type': 'doubt', 'looks_like': 'cancellation', 'about': 'status'},
        'row_type': {'type': 'doubt', 'looks_like': 'row_type'},
    }) }}
{% endmacro %}

{# The rules that a sold line has in every feed, by action. #}
{% macro line_rules(feed) %}
    {% set columns, is_total_mapped, is_pct_written = feed.columns, [], [] %}
    {% for source in feed.sources %}
        {% do is_total_mapped.append('true' if 'line_total' in source.mapped else 'false') %}
        {% do is_pct_written.append('false' if source.columns.discount_pct is mapping else 'true') %}
    {% endfor %}
    {% set no_sale = regex_matches('lower(row_type__suspect)', '.*(fee|label|payout|transfer|hold|adjust|dispute|claim|tax|ship|postage|refund).*') %}
    {{ return({
        'warn': {
            'invalid_price': 'unit_price <= 0',
            'excessive_quantity': 'abs(cast(quantity as double)) > ' ~ setting('max_quantity'),
            'missing_product_id': '_is_line and product_id__missing',
        },
        'quarantine': {
            'line_value_out_of_range': 'abs(cast(quantity as double) * cast(unit_price as double)) >= 1e10 or abs(line_total) >= 1e10',
            'invalid_discount_pct': if_given(feed, 'discount_pct', 'discount_pct not between 0 and 100'),
        },
        'fail': {
            'ambiguous_discount': if_given(feed, 'discount', 'discount__suspect is not null and discount_pct__absent and line_discount__absent'
                ~ (' and order_discount__absent' if 'order_discount' in columns)
                ~ ' and (line_total__absent or ' ~ by_source(feed.sources, is_total_mapped) ~ ')'),
            'fractional_discount_pct': if_given(feed, 'discount_pct', 'discount_pct > 0 and discount_pct < 1 and '
                ~ by_source(feed.sources, is_pct_written) ~ " and _delivery not in (select _delivery from unread"
                ~ " where discount_pct > 1 or strpos(discount_pct__text, '%') > 0)"),
            'cancelled_elsewhere': if_given(feed, 'cancellation', 'cancellation__suspect is not null and (status is not null or status__absent) and not '
                ~ is_cancelled('lower(status)')) if 'status' in columns else 'false',
            'mixed_row_types': if_given(feed, 'row_type', no_sale ~ " and (coalesce(quantity, 0) = 0 or coalesce(unit_price, line_total) is null"
                ~ " or coalesce(line_total, unit_price) < 0 or lower(row_type__suspect) like '%refund%' and quantity > 0)"),
        },
    }) }}
{% endmacro %}

{# A staged line's total, less its own discount as an amount. Exports write that with either sign. #}
{% macro discounted_total(feed) %}
    {{ return('line_total' if not feed.columns.line_discount.origins else 'case when coalesce(line_discount, 0) = 0 then line_total else try_cast('
        ~ 'coalesce(line_total, cast(quantity as decimal(28, 4)) * unit_price) - case when quantity < 0 then -1 else 1 end * abs(line_discount)'
        ~ ' as decimal(18, 4)) end') }}
{% endmacro %}

{# The condition of the rule unknown_status. #}
{% macro is_unknown_status(status='status') -%}
    lower({{ status }}) not in ({{ sql_texts((setting('known_statuses') + setting('cancelled_statuses')) | map('lower')) }})
{%- endmacro %}

{# What staging keeps of a price's spelling, for int_price_spellings. #}
{% macro price_text(feed) %}
    {% set texts = [] %}
    {% for name in ['unit_price', 'line_total'] if feed.columns[name].origins %}
        {% do texts.append(name ~ '__text') %}
    {% endfor %}
    {{ return('coalesce(' ~ texts | join(', ') ~ ')' if texts[1:] else texts | first or 'cast(null as varchar)') }}
{% endmacro %}
