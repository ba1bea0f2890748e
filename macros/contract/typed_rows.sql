{# A feed's rows with their typed columns, and what decides which row wins:

   _time, _sequence  the source's time, and the order of arrival
   _file             the delivery, for rules about one file
   _batch            with _time, the version: rows with no time of their own share it only within one file
   _may_repeat       false only where the index shows that no other row has this one's `_document` #}
{% macro typed_rows(feed) -%}
    {%- set options, columns = feed.options, feed.columns %}
    {%- set is_one_file = options.table and not options.grows_by
        and not columns.updated_at.sources and not columns._ingest_timestamp.sources %}
    {%- set file = 'cast(0 as bigint)' if is_one_file else 'typed_values._delivery' %}
    {%- set times = 'updated_at, gaps.filled_time' if columns.updated_at.sources else 'updated_at' %}
    {%- set has_time = 'coalesce(' ~ times ~ ', nullif(_ingest_timestamp, _loaded_at)) is not null' %}
    {%- set knows_repeats = feed.lines_of and target.type == 'duckdb' %}
    {%- set amended = options.amends | reject('in', options.mapped) | list %}
    {%- set values = typed_values(feed, columns.values() | list, amended, knows_repeats) %}
    {%- if is_one_file -%}
    -- A table without times is a single version, so each delivery rebuilds this: {{ bronze_state(feed.name).version }}
    {% endif -%}
    select
        typed_values.*,{{ ' true as _may_repeat,' if not knows_repeats }}
        coalesce({{ times }}, {{ '_first_loaded_at' if is_one_file else '_ingest_timestamp, _loaded_at' }}) as _time,
        {{ has_time }} as _has_time,
        {{ file }} as _file,
        {{ file if options.whole_orders else '0' if options.repeated_lines == 'keep'
            else 'case when ' ~ has_time ~ ' then 0 else ' ~ file ~ ' end' }} as _batch,
        coalesce(
            lower(_change_type) in ('delete', 'd') or lower(op) in ('delete', 'd') or _fivetran_deleted or __deleted, false
        ) as _is_delete,
        coalesce('update_preimage' in (lower(_change_type), lower(op)), false) as _is_preimage
    from (
    {#- Trino would plan and run the parsers again for each mention of these rows. #}
    {{ stored_step('typed', values, is_standalone=true) if target.type == 'trino' else values }}
    ) as typed_values
    {%- if columns.updated_at.sources %}
    left join (
        {{ stored_step('gaps', filled_times(feed), is_standalone=true) }}
    ) as gaps on typed_values._sequence = gaps.gap_sequence
    {%- endif %}
{%- endmacro %}

{# A time for each row without an updated_at in a file that has some: the greatest above it, or the file's earliest.
   A row that continues a run of one order's rows takes that run's time, or it would replace the lines above it. #}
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
            max(updated_at) over (partition by _delivery order by _row_number), min(updated_at) over (partition by _delivery)
        ) as filled_time
        from (
            select *{% if order %}, _row_number - row_number() over (partition by _delivery, {{ order }} order by _row_number) as run{% endif %}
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
