{# A feed's bronze rows with each of `columns` as its type, NULL where it cannot be read. For the rules, each also has
   `<column>__absent` (its file has no such column) and `<column>__missing` (this row has no value).
   The preset's accounting amends the columns in `amended`, but not a value that could not be read.
   `_may_repeat` is joined before any value is parsed, so that a filter on it spares the other rows that work. #}
{% macro typed_values(feed, columns, amended=[], knows_repeats=false) -%}
    {%- set present = columns | selectattr('sources') | list -%}
    with files as (
        {{ feed_files(feed, present) }}
    ),
    cells as (
        {{ cleaned_cells(feed, present, amended, knows_repeats) }}
    )
    select
        *,
        {%- for column in columns %}
        {%- set name, text = column.name, column.name ~ '__text' %}
        {%- set value = 'cast(null as ' ~ column.sql_type ~ ')' if not column.sources
            else call_parser(column.parser, parser_arguments(column), column.settings or []) if column.parser else text %}
        {%- set is_missing = text ~ ' is null' if column.sources else 'true' %}
        {%- if name in amended %}
        {%- set is_read = '(' ~ is_missing ~ ' or ' ~ value ~ ' is not null)' %}
        {%- set value = 'case when ' ~ is_read ~ ' then ' ~ name ~ '__amended end' %}
        {%- set is_missing = name ~ '__amended is null and ' ~ is_read %}
        {%- endif %}
        {{ value }} as "{{ name }}",
        {%- if column.sources or not column.in_any_feed or name in amended %} {{ is_missing }} as {{ name }}__missing,{% endif %}
        {%- if not column.sources and not column.in_any_feed %} true as {{ name }}__absent,{% endif %}
        {%- endfor %}
        _delivery * 4294967296 + _row_number as _sequence
    from cells
{%- endmacro %}

{% macro parser_arguments(column) %}
    {% set marks = [column.name ~ '__mark', '_dot_is_ambiguous'] if column.settles == 'decimal_mark' else [] %}
    {{ return([column.name ~ '__text'] + marks) }}
{% endmacro %}

{# Bronze rows with each column as `<column>__text`, taken from the source that the row's file has. #}
{% macro cleaned_cells(feed, columns, amended, knows_repeats) -%}
        {%- set clashes = [] -%}
        select
            files.*, _delivery, _row_number, _loaded_at, _source_file, _malformed,
            {%- for column in columns %}
            {%- set raw = [] %}
            {%- for source in column.sources %}
                {%- set text = 'cast((' ~ source.sql ~ ') as varchar)' %}
                {#- A value on which the mapping fails must be unreadable, not missing. #}
                {%- do raw.append(('when ' ~ loop.index ~ ' then ' if loop.length > 1 else '') ~ (
                    source.sql if not source.is_sql else text if column.sql_type == 'varchar'
                    else 'case when try((' ~ source.sql ~ ") is null) is null then '(the mapping failed)' else try(" ~ text ~ ') end'
                )) %}
                {%- for twin in source.twins %}
                    {%- do clashes.append(source.sql ~ ' <> bronze.' ~ adapter.quote(twin)) %}
                {%- endfor %}
            {%- endfor %}
            {%- set raw = 'case files.' ~ column.name ~ '__source ' ~ raw | join(' ') ~ ' end' if raw[1:] else raw[0] %}
            {{ call_parser('clean_figure' if column.settles else 'clean_text', [raw]) }} as {{ column.name }}__text,
            {%- endfor %}
            {%- for name in amended %}
            accounting.{{ name }} as {{ name }}__amended,
            {%- endfor %}
            {%- for column in columns if column.settles == 'decimal_mark' and column.sources[0].is_sql %}
            case when files.{{ column.name }}__source = 1 and lower(typeof({{ column.sources[0].sql }})) not like 'varchar%' then '.'
            else files.{{ column.name }}__file_mark end as {{ column.name }}__mark,
            {%- endfor %}
            {%- if knows_repeats %}
            repeats._sequence is not null as _may_repeat,
            {%- endif %}
            {{ clashes | join(' or ') or 'false' }} as _headers_clash
        from {{ bronze(feed.name) }} as bronze
        inner join files on bronze._delivery = files._file_delivery
        {%- if knows_repeats %}
        left join {{ part_of('stg_' ~ feed.name, 'repeats') }} as repeats
            on _delivery * 4294967296 + _row_number = repeats._sequence
        {%- endif %}
        {%- if amended %}
        inner join (select {{ amended | join(', ') }}, _sequence from {{ ref(feed.options.accounting) }}) as accounting
            on _delivery * 4294967296 + _row_number = accounting._sequence
        {%- endif %}
        {%- if feed.options.table %}
        {#- The count is part of the query, so that what was built from a row that has left is built again. #}
        -- after {{ bronze_state(feed.name).removals }} removals
        where not exists (
            select 1 from {{ source('medallion_log', 'removals') }} as removals
            where removals.feed = {{ sql_text(feed.name) }}
                and removals.delivery = bronze._delivery and removals.row_number = bronze._row_number
        )
        {%- endif %}
{%- endmacro %}

{# A feed's deliveries that are not withdrawn, with the source that each uses for every column, and that column's
   decimal mark. What arrived as a number, not as text, has a decimal point whatever the setting. #}
{% macro feed_files(feed, columns) -%}
        {%- set mark = 'cast(' ~ sql_text(feed.options.decimal_mark) ~ ' as varchar)' -%}
        select
            {%- for column in columns %}
            {%- set lacks, choices, marks = [], [], [] %}
            {%- for source in column.sources %}
                {%- set search = "strpos(headers, ',%s,') = 0" % source.reads | join(",') = 0 and strpos(headers, ',") %}
                {%- do lacks.append(search if source.reads else 'false') %}
                {%- do choices.append('when not (' ~ lacks[-1] ~ ') then ' ~ loop.index) %}
                {%- if not source.is_sql %}
                    {%- do marks.append("when strpos(numbers, ',%s,') > 0 then '.'" % source.reads[0]) %}
                    {%- do marks.append('when not (' ~ lacks[-1] ~ ') then ' ~ mark) if not loop.last %}
                {%- endif %}
            {%- endfor %}
            {%- set is_sql = column.sources[0].is_sql %}
            {{ lacks | join(' and ') }} as {{ column.name }}__absent,
            {%- if lacks[1:] or is_sql %}
            case {{ choices | join(' ') }} end as {{ column.name }}__source,
            {%- endif %}
            {%- if column.settles == 'decimal_mark' %}
            {{ 'case ' ~ marks | join(' ') ~ (' else ' ~ mark if feed.options.decimal_mark) ~ ' end' if marks else mark }} as {{ column.name }}__{{ 'file_' if is_sql }}mark,
            {%- endif %}
            {%- endfor %}
            delivery as _file_delivery, row_count as _file_rows,{{ ' min(loaded_at) over () as _first_loaded_at,' if feed.options.table }}
            coalesce(separator <> ',', false) as _dot_is_ambiguous
        from (
            select *, ',' || column_names || ',' as headers, ',' || typed_columns || ',' as numbers
            from {{ source('medallion_log', 'deliveries') }}
            where feed = {{ sql_text(feed.name) }} and not {{ is_withdrawn([feed.name]) }}
        ) as deliveries
{%- endmacro %}
