{# A feed's rows with their typed columns, and what decides which row wins:

   _time, _batch, _sequence  the source's time, the version at that time, and the order of arrival
   _has_time                 false if the time is the load's; such rows share a version only within one file
   _yields                   true if the time is not the row's own; see lower_times
   _file                     the delivery, for rules about one file
   _may_repeat               false only where the index shows that no other row has this one's `_document` #}
{% macro typed_rows(feed) -%}
    {%- set columns, marks = feed.columns, change_marks(feed) %}
    {%- set order = change_order(feed, marks) %}
    {%- set times = order.times + (['gaps.filled_time'] if columns.updated_at.origins else []) %}
    {%- set ingested = 'nullif(_ingest_timestamp, _loaded_at)' %}
    {%- set has_time = 'coalesce(' ~ (times + [ingested]) | join(', ') ~ ') is not null' %}
    {%- set files, load_times, batches = [], [], [] %}
    {%- for source in feed.sources %}
        {%- set clocks = ['updated_at', '_ingest_timestamp', '_change_time', '_sync_time'] %}
        {%- set place = loop.index0 %}
        {%- set is_one_file = source.table and not source.grows_by
            and not columns.values() | selectattr('name', 'in', clocks) | selectattr('ranked.' ~ place) | list %}
        {%- do files.append('cast(-%d as bigint)' % (loop.revindex0) if is_one_file else 'typed_values._delivery') %}
        {%- do load_times.append('_first_loaded_at' if is_one_file else '_loaded_at') %}
        {%- do batches.append(files[-1] if source.whole_orders else '0' if source.repeated_lines == 'keep'
            else 'case when ' ~ has_time ~ ' then 0 else ' ~ files[-1] ~ ' end') %}
    {%- endfor %}
    {%- set batch = by_source(feed.sources, batches) %}
    {%- set knows_repeats = feed.lines_of and target.type == 'duckdb' %}
    {%- set wanted = [] %}
    {%- for name, column in columns.items() if column.origins or name not in change_columns() %}
        {%- do wanted.append(column) %}
    {%- endfor %}
    {%- set values = typed_values(feed, wanted, is_amended=true, knows_repeats=knows_repeats) %}
    {%- if '_first_loaded_at' in load_times -%}
    -- A table without times is a single version, so each delivery rebuilds this: {{ bronze_state(feed.name).version }}
    {% endif -%}
    select
        typed_values.*,{{ ' true as _may_repeat,' if not knows_repeats }}
        coalesce({{ times | join(', ') }}, {{ ingested }}, {{ by_source(feed.sources, load_times) }}) as _time,
        {{ has_time }} as _has_time,
        coalesce({{ order.times | join(', ') }}, {{ 'case when gaps.filled_time is null then %s end' % ingested if columns.updated_at.origins else ingested }}) is null
            {{- ' or ' ~ order.is_full_load if order.is_full_load }} as _yields,
        {{ by_source(feed.sources, files) }} as _file,
        {{ 'coalesce(' ~ (order.ranks + [batch]) | join(', ') ~ ')' if order.ranks else batch }} as _batch,
        {{ marks.is_delete }} as _is_delete, {{ marks.is_preimage }} as _is_preimage,
        {{ marks.is_change }} as _is_change, {{ marks.is_update }} as _is_update
    from (
    {#- Trino would plan and run the parsers again for each mention of these rows. #}
    {{ stored_step('typed', values, is_standalone=true) if target.type == 'trino' else values }}
    ) as typed_values
    {%- if columns.updated_at.origins %}
    left join (
        {{ stored_step('gaps', filled_times(feed), is_standalone=true) }}
    ) as gaps on typed_values._sequence = gaps.gap_sequence
    {%- endif %}
{%- endmacro %}

{# A time for each row without an updated_at in a file that has some: the greatest above it, or the file's earliest.
   A time in the future is passed over. A row that continues a run of one order's rows takes that run's time,
   or it would replace the lines above it. #}
{% macro filled_times(feed) -%}
    {%- set order = feed.lines_of -%}
    with times as {{ not_materialized() }} (
        {{ typed_values(feed, feed.columns.values() | selectattr('name', 'in', ['updated_at', order]) | list) }}
    )
    select _delivery, _sequence as gap_sequence, filled_time
    from (
        select _delivery, _sequence, updated_at, coalesce(
            {%- if order %}
            max(updated_at) over (partition by _delivery, {{ order }}, run order by _row_number),
            case when not updated_at__missing then min(updated_at) over (partition by _delivery, {{ order }}, run) end,
            {%- endif %}
            max(past_time) over (partition by _delivery order by _row_number), min(past_time) over (partition by _delivery)
        ) as filled_time
        from (
            select *, case when updated_at <= _loaded_at + interval '1' day then updated_at end as past_time
                {%- if order %}, row_number() over (partition by _delivery order by _row_number)
                    - row_number() over (partition by _delivery, {{ order }} order by _row_number) as run{% endif %}
            from times
            where _delivery in (select _delivery from times where updated_at is null and not updated_at__absent)
        ) as files_with_gaps
    ) as filled
    where updated_at is null and filled_time is not null
{%- endmacro %}

{# Marks the whole of a CTE in a staging model as a step whose rows are worked out once for each delivery and stored,
   so that the view only joins them. It suits what is sparse and looks across rows. The query must give `_delivery`.
   One that `is_standalone` reads no other CTE, and may stand anywhere. See store_steps. #}
{% macro stored_step(name, query=none, is_standalone=false) -%}
    /* stored step: {{ name }}{{ ', standalone' if is_standalone }} */
    {{ query or caller() | trim }}
    /* end of stored step */
{%- endmacro %}
