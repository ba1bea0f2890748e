{# A feed's bronze rows with each of `columns` as its type, NULL where it cannot be read. For the rules, each also has
   `<column>__absent` (its file has no such column) and `<column>__missing` (this row has no value).
   Where it `is_amended`, a preset's accounting amends the columns that the user has not mapped, but not a value that
   could not be read. A price is amended wherever it is read, or its tax would pass for a discount. A row that the accounting
   lacks is left out. `_may_repeat` is joined before any value is parsed, so that a filter on it spares the other rows. #}
{% macro typed_values(feed, columns, is_amended=false, knows_repeats=false) -%}
    {%- set present = columns | selectattr('origins') | list %}
    {%- set amended = feed.sources | selectattr('amends') | sum(attribute='amends', start=[]) | unique | list if is_amended else [] -%}
    with files as (
        {{ feed_files(feed, present) }}
    ),
    cells as (
        {{ cleaned_cells(feed, present, amended, knows_repeats) }}
    )
    select
        *,
        {%- for column in columns if column.type != 'doubt' %}
        {%- set name, values, absences = column.name, [], [] %}
        {%- for source in feed.sources %}
            {%- set value = parsed_value(column, source) %}
            {%- set is_missing = name ~ '__text is null' if column.origins else 'true' %}
            {%- if name in amended and name in source.get('amends', []) and (name not in source.mapped or name == 'unit_price') %}
                {%- set is_read = '(' ~ is_missing ~ ' or ' ~ value ~ ' is not null)' %}
                {%- set value = 'case when ' ~ is_read ~ ' then ' ~ name ~ '__amended end' %}
                {%- set is_missing = name ~ '__amended is null and ' ~ is_read %}
            {%- endif %}
            {%- set prefix = source.get(column.prefix) if column.prefix and column.origins %}
            {%- do values.append((sql_text(prefix) ~ ' || ' if prefix) ~ value) %}
            {%- do absences.append(is_missing) %}
        {%- endfor %}
        {{ by_source(feed.sources, values) }} as "{{ name }}",
        {%- if column.origins or not column.in_any_feed or name in amended %} {{ by_source(feed.sources, absences) }} as {{ name }}__missing,{% endif %}
        {%- if not column.origins and not column.in_any_feed %} true as {{ name }}__absent,{% endif %}
        {%- endfor %}
        _delivery * 4294967296 + _row_number as _sequence
    from cells
{%- endmacro %}

{% macro parsed_value(column, source) %}
    {% if not column.origins %}
        {{ return('cast(null as ' ~ column.sql_type ~ ')') }}
    {% endif %}
    {% set settings = [source.date_order] + column.zone if column.settles == 'date_order' else [] %}
    {{ return(call_parser(column.parser, parser_arguments(column), settings) if column.parser else column.name ~ '__text') }}
{% endmacro %}

{% macro parser_arguments(column) %}
    {% set marks = [column.name ~ '__mark', '_dot_is_ambiguous'] if column.settles == 'decimal_mark' else [] %}
    {{ return([column.name ~ '__text'] + marks) }}
{% endmacro %}

{# Bronze rows with each column as `<column>__text`, taken from the origin that the row's file has. #}
{% macro cleaned_cells(feed, columns, amended, knows_repeats) -%}
        {%- set clashes, closed = [], closed_rows(columns) -%}
        select
            files.*, _delivery, {{ closed.row_number }}{{ ' as _row_number' if closed.ends }}, _loaded_at, _source_file, _malformed,
            {%- for column in columns %}
            {%- set raw, numbers = [], [] %}
            {%- for origin in column.origins %}
                {%- set text = 'cast((' ~ origin.sql ~ ') as varchar)' %}
                {%- set is_used = 'files.' ~ column.name ~ '__origin = ' ~ loop.index %}
                {#- A value on which the mapping fails must be unreadable, not missing. #}
                {%- do raw.append(('when ' ~ is_used ~ ' then ' if column.is_chosen else '') ~ (
                    origin.sql if not origin.is_sql else text if column.sql_type == 'varchar'
                    else 'case when try((' ~ origin.sql ~ ") is null) is null then '(the mapping failed)' else try(" ~ text ~ ') end'
                )) %}
                {%- do numbers.append(is_used ~ ' and lower(typeof(' ~ origin.sql ~ ")) not like 'varchar%'") if origin.is_sql %}
                {%- for twin in origin.twins %}
                    {%- do clashes.append((is_used ~ ' and ' if feed.sources[1:]) ~ origin.sql ~ ' <> bronze.' ~ adapter.quote(twin)) %}
                {%- endfor %}
            {%- endfor %}
            {%- set raw = 'case ' ~ raw | join(' ') ~ ' end' if column.is_chosen else raw[0] %}
            {{ call_parser('clean_figure' if column.settles else 'clean_text', [raw]) }} as {{ column.name }}__text,
            {%- if numbers and column.settles == 'decimal_mark' %}
            case when {{ numbers | join(' or ') }} then '.' else files.{{ column.name }}__file_mark end as {{ column.name }}__mark,
            {%- endif %}
            {%- endfor %}
            {%- for column in feed.columns.values() if column.suspects %}
            {{ suspect_cell(feed, column) }} as {{ column.name }}__suspect,
            {%- endfor %}
            {%- for name in amended %}
            accounting.{{ name }}__amended,
            {%- endfor %}
            {%- if knows_repeats %}
            repeats._sequence is not null as _may_repeat,
            {%- endif %}
            {{ clashes | join(' or ') or 'false' }} as _headers_clash
        from {{ bronze(feed.name) }} as bronze
        inner join files on bronze._delivery = files._file_delivery {{- ' ' ~ closed.ends if closed.ends }}
        {%- if knows_repeats %}
        left join {{ part_of('stg_' ~ feed.name, 'repeats') }} as repeats
            on _delivery * 4294967296 + {{ closed.row_number }} = repeats._sequence
        {%- endif %}
        {%- if amended %}
        {#- Its columns are renamed, so that a mapping's SQL means bronze's. #}
        left join (select _sequence, {{ amended | join(', ') }} from {{ ref(feed.accounting) }})
            as accounting (_sequence, {{ amended | join('__amended, ') }}__amended)
            on _delivery * 4294967296 + bronze._row_number = accounting._sequence
        {%- endif %}
        where {{ is_wanted(feed) }} {{- ' ' ~ closed.condition if closed.ends }}
        {%- if amended %}
        and (accounting._sequence is not null or _malformed is not null
            or files._source_name not in ({{ sql_texts(feed.sources | selectattr('accounting') | map(attribute='name')) }}))
        {%- endif %}
        {%- if feed.sources | selectattr('table') | list %}
        {#- The count is part of the query, so that what was built from a row that has left is built again. #}
        -- after {{ bronze_state(feed.name).removals }} removals
        and not exists (
            select 1 from {{ source('medallion_log', 'removals') }} as removals
            where removals.feed = {{ sql_text(feed.name) }}
                and removals.delivery = bronze._delivery and removals.row_number = bronze._row_number
        )
        {%- endif %}
{%- endmacro %}

{# The rows of the sources that have a preset, for its accounting. The preset maps the feed's columns, and adds its own. #}
{% macro preset_rows(feed) -%}
    {%- if feed.accounting -%}
    select * from ({{ typed_values(feed, feed.columns.values() | list) }}) as typed
    where {{ source_option(feed.name, 'preset') }} is not null
    {%- else -%}
    select 1 as unused
    {%- endif %}
{%- endmacro %}
