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
            {#- A change feed's own time takes the place of an updated_at that is only a placeholder. #}
            case when "{{ column.name }}" is null and not {{ column.name }}__missing
                {{- ' and _change_time is null' if column.name == 'updated_at' and feed.columns._change_time.origins }} then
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
    {% for name, column in feed.columns.items() %}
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
            {% do rules.update({'missing_' ~ label: dict(about, action='quarantine', column=name,
                when=name ~ '__missing' ~ (' and (' ~ column.required ~ ')' if column.required is string else ''))}) %}
        {% endif %}
        {% if column.type == 'order_id' %}
            {% do rules.update(order_id_not_a_number=dict(about, action='fail', if_otherwise_valid=true,
                when=is_unreadable if column.sql_type == 'bigint' else 'false')) %}
        {% endif %}
        {% if column.parser %}
            {% do rules.update({'unreadable_' ~ label: dict(about, action=column.get('unreadable', 'quarantine'),
                when='false' if column.sql_type == 'bigint' else is_unreadable)}) %}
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
            {%- do cases.no_column.append(('no_column:' ~ rule.column, rule.column ~ '__absent and ' ~ condition)) %}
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

{# The rules that a sold line has in every feed, by action. A till's lines have no discount or total. #}
{% macro line_rules(is_till=false) %}
    {% set size = 'abs(cast(quantity as double) * cast(unit_price as double))' %}
    {% set rules = {
        'warn': {
            'invalid_price': 'unit_price <= 0',
            'excessive_quantity': 'abs(cast(quantity as double)) > ' ~ setting('max_quantity'),
        },
        'quarantine': {
            'line_value_out_of_range': size ~ ' >= 1e12' ~ ('' if is_till else ' or abs(line_total) >= 1e12'),
        },
    } %}
    {% if not is_till %}
        {% do rules.warn.update(missing_product_id='_is_line and product_id__missing') %}
        {% do rules.quarantine.update(invalid_discount_pct='discount_pct not between 0 and 100') %}
    {% endif %}
    {{ return(rules) }}
{% endmacro %}
