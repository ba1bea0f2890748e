{# Names joined by commas, as a list without repeats. NULL is the empty list. #}
{% macro as_list(names) %}
    {{ return(adapter.dispatch('as_list', 'retail_medallion')(names)) }}
{% endmacro %}

{% macro default__as_list(names) -%}
    case when {{ names }} is null then cast([] as varchar[]) else list_sort(list_distinct(split({{ names }}, ','))) end
{%- endmacro %}

{% macro trino__as_list(names) -%}
    coalesce(array_sort(array_distinct(split({{ names }}, ','))), cast(array[] as array(varchar)))
{%- endmacro %}

{# The least of the timestamps that are not NULL. #}
{% macro earliest(times) %}
    {{ return(adapter.dispatch('earliest', 'retail_medallion')(times)) }}
{% endmacro %}

{% macro default__earliest(times) -%}
    least({{ times | join(', ') }})
{%- endmacro %}

{# Trino's least is NULL if any value is. #}
{% macro trino__earliest(times) -%}
    array_min(filter(array[{{ times | join(', ') }}], _candidate -> _candidate is not null))
{%- endmacro %}

{# An aggregate: the values that are not NULL, joined by commas in order. #}
{% macro joined(value) %}
    {{ return(adapter.dispatch('joined', 'retail_medallion')(value)) }}
{% endmacro %}

{% macro default__joined(value) -%}
    string_agg({{ value }}, ',' order by {{ value }})
{%- endmacro %}

{% macro trino__joined(value) -%}
    nullif(array_join(array_sort(array_agg({{ value }})), ','), '')
{%- endmacro %}

{# An aggregate: the value on the row with the greatest `rank`, even if it is NULL. #}
{% macro value_at_max(value, rank) %}
    {{ return(adapter.dispatch('value_at_max', 'retail_medallion')(value, rank)) }}
{% endmacro %}

{% macro default__value_at_max(value, rank) -%}
    arg_max_null({{ value }}, {{ rank }})
{%- endmacro %}

{% macro trino__value_at_max(value, rank) -%}
    max_by({{ value }}, {{ rank }})
{%- endmacro %}

{% macro row_as_json(table, columns) %}
    {{ return(adapter.dispatch('row_as_json', 'retail_medallion')(table, columns)) }}
{% endmacro %}

{% macro default__row_as_json(table, columns) -%}
    json_object({% for name in columns %}{{ sql_text(name) }}, {{ table }}.{{ adapter.quote(name) }}{{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}

{% macro trino__row_as_json(table, columns) -%}
    json_format(cast(map(
        array[{{ sql_texts(columns) }}],
        array[{% for name in columns %}{{ table }}.{{ adapter.quote(name) }}{{ ', ' if not loop.last }}{% endfor %}]
    ) as json))
{%- endmacro %}

{# Follows the `as` of a CTE that is cheaper to work out twice than to keep. Trino never keeps one. #}
{% macro not_materialized() %}
    {{ return('not materialized' if target.type == 'duckdb' else '') }}
{% endmacro %}
