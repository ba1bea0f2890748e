{# The winning row for each key of a staging model, unless it is a delete. #}
{% macro latest_rows(staged, key) %}
    select * from (
        select *, row_number() over (partition by {{ key }} order by _time desc, _sequence desc) as _recency
        from {{ staged }}
        where _is_accepted
    ) as versions
    where _recency = 1 and not _is_delete
{%- endmacro %}

{# An aggregate: the last value to arrive that is not missing, among the rows that meet `condition`. #}
{% macro last_given(value, condition=none) -%}
    max_by({{ value }}, case when {{ condition ~ ' and ' if condition }}{{ value }} is not null then _sequence end)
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

{# The key of a feed that has one silver row a key: its silver model's unique_key. #}
{% macro silver_key(feed) %}
    {% set key = graph.nodes['model.retail_medallion.silver_' ~ feed].config.unique_key if execute else '' %}
    {{ return(quoted([key] if key is string else key)) }}
{% endmacro %}
