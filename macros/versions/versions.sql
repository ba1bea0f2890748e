{# The winning row for each key of a staging model, unless it is a delete. #}
{% macro latest_rows(staged, key) %}
    select * from (
        select *, row_number() over (partition by {{ key }} order by _time desc, _batch desc, _sequence desc) as _recency
        from {{ staged }}
        where _is_accepted
    ) as versions
    where _recency = 1 and not _is_delete
{%- endmacro %}

{# An aggregate: the last value to arrive that is not missing, among the rows that meet `condition`. #}
{% macro last_given(value, condition=none, order='_sequence') -%}
    max_by({{ value }}, case when {{ condition ~ ' and ' if condition }}{{ value }} is not null then {{ order }} end)
{%- endmacro %}

{# Where a silver row came from. `_sequence` identifies its bronze row. #}
{% macro lineage_columns(rows=none, warnings=none) -%}
    {%- set prefix = rows ~ '.' if rows else '' -%}
    {{ prefix }}updated_at,
    {{ prefix }}_ingest_timestamp,
    {{ prefix }}_source,
    {{ as_list(warnings or prefix ~ '_warnings') }} as _dq_warnings,
    {{ prefix }}_loaded_at,
    {{ prefix }}_sequence
{%- endmacro %}

{# The staged columns that say which thing a row is a version of: its document, or its silver model's unique_key. #}
{% macro row_key(feed) %}
    {% if not execute or graph.nodes['model.retail_medallion.stg_' ~ feed].config.meta.has_lines %}
        {{ return(['_document']) }}
    {% endif %}
    {% set silver = graph.nodes.get('model.retail_medallion.silver_' ~ feed) %}
    {% set key = silver.config.unique_key if silver and silver.config.unique_key else '_sequence' %}
    {{ return([key] if key is string else key) }}
{% endmacro %}

{# As row_key, as one text, and with the store that numbers its own receipts. #}
{% macro row_identity(feed, more=[]) %}
    {{ return(as_one_text(quoted(row_key(feed) + (['store_id'] if feed == 'pos_transactions' else []) + more).split(', '))) }}
{% endmacro %}

{# SQL for a hash of what a staged row says, apart from its times. #}
{% macro row_content(columns) %}
    {% set values = ['_is_delete'] %}
    {% for name in columns if not name.startswith('_') and name != 'updated_at' %}
        {% do values.append(name) %}
    {% endfor %}
    {{ return('hash(' ~ quoted(values) ~ ')') }}
{% endmacro %}

{# A row without a time of its own loses to every later file's row for its key. So where one of those has an earlier
   time, it gets a time just before that. This stores those times for `rows`, which has all the rows of some keys.
   The deliveries in `held` take no part. #}
{% macro lower_times(key, rows, held, is_full) %}
    {% set key = quoted(key) %}
    {% set rows = rows if is_full else scratch_table('weighed', 'select ' ~ key
        ~ ', _delivery, _sequence, _time, _yields, _is_accepted from ' ~ rows ~ ' as changed').name %}
    {% set query %}
        select _sequence, later_time - interval '0.001' second * place as _time
        from (
            select *, dense_rank() over (partition by {{ key }}, file_yields order by _time desc) as place
            from (
                select
                    {{ key }}, _sequence, _time,
                    bool_and(_yields or not _is_accepted) over (partition by {{ key }}, _delivery) as file_yields,
                    min(_time) over (partition by {{ key }} order by _delivery groups between 1 following and unbounded following) as later_time
                from (
                    {#- An invalid row moves with its version, which it may yet take into quarantine. #}
                    select
                        {{ key }}, _delivery, _sequence, _time, _yields, _is_accepted,
                        bool_or(_is_accepted) over (partition by {{ key }}, _delivery, _time) as is_of_version
                    from {{ rows }} as staged
                    where _delivery not in ({{ (held or [0]) | join(', ') }})
                ) as marked
                where is_of_version
            ) as bounded
        ) as ranked
        where file_yields and later_time < _time
    {% endset %}
    {% if not is_full %}
        {% do write_rows('delete from ' ~ part_of(this.identifier, 'times') ~ ' where _sequence in (select _sequence from ' ~ rows ~ ')') %}
    {% endif %}
    {% do write_part('times', query, is_full) %}
{% endmacro %}

{% macro with_lowered_times(name, query, columns) -%}
    select {% for column in columns -%}
        {{ 'coalesce(lowered._time, staged._time) as _time' if column == '_time' else 'staged.' ~ quoted([column]) }}{{ ', ' if not loop.last }}
    {%- endfor %}
    from ({{ query }}) as staged
    left join {{ part_of(name, 'times') }} as lowered on staged._sequence = lowered._sequence
{%- endmacro %}

{# Turns spans from `_time` to `_ended_at` into history: spans of no length go, and those that touch and agree on
   `columns` become one, which keeps the first one's row. #}
{% macro merge_intervals(spans, columns) %}
    {%- set same = 'partition by ' ~ columns | join(', ') ~ ' order by _time' %}
    select * from (
        select
            *,
            _time as __START_AT,
            min(case when is_last then _ended_at end) over ({{ same }} rows between current row and unbounded following) as __END_AT
        from (
            select
                *,
                coalesce(lag(_ended_at) over ({{ same }}) <> _time, true) as is_first,
                coalesce(lead(_time) over ({{ same }}) <> _ended_at, true) as is_last
            from {{ spans }}
            where _ended_at is null or _ended_at > _time
        ) as marked
    ) as intervals
    where is_first
{% endmacro %}
