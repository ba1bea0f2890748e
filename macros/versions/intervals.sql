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
