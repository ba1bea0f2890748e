{# Names joined by commas, as a list without repeats. NULL is the empty list. #}
{% macro as_list(names) -%}
    {%- if target.type == 'trino' -%}
        coalesce(array_sort(array_distinct(split({{ names }}, ','))), cast(array[] as array(varchar)))
    {%- else -%}
        case when {{ names }} is null then cast([] as varchar[]) else list_sort(list_distinct(split({{ names }}, ','))) end
    {%- endif -%}
{%- endmacro %}

{# The least of the timestamps that are not NULL. #}
{% macro earliest(times) -%}
    {%- if target.type == 'trino' -%}
        {#- Trino's least is NULL if any value is. -#}
        array_min(filter(array[{{ times | join(', ') }}], _candidate -> _candidate is not null))
    {%- else -%}
        least({{ times | join(', ') }})
    {%- endif -%}
{%- endmacro %}

{# An aggregate, or with `over` a window function: the values that are not NULL, joined by commas in any order. #}
{% macro joined(value, over='') -%}
    {%- if target.type == 'trino' -%}
        nullif(array_join(array_agg({{ value }}) {{ over }}, ','), '')
    {%- else -%}
        string_agg({{ value }}, ',') {{ over }}
    {%- endif -%}
{%- endmacro %}

{# An aggregate: the value on the row with the greatest `rank`, even if it is NULL. #}
{% macro value_at_max(value, rank) -%}
    {%- if target.type == 'trino' -%}
        max_by({{ value }}, {{ rank }})
    {%- else -%}
        arg_max_null({{ value }}, {{ rank }})
    {%- endif -%}
{%- endmacro %}

{% macro row_as_json(table, columns) -%}
    {%- if target.type == 'trino' -%}
        json_format(cast(map(
            array[{{ sql_texts(columns) }}],
            array[{% for name in columns %}{{ table }}.{{ adapter.quote(name) }}{{ ', ' if not loop.last }}{% endfor %}]
        ) as json))
    {%- else -%}
        json_object({% for name in columns %}{{ sql_text(name) }}, {{ table }}.{{ adapter.quote(name) }}{{ ', ' if not loop.last }}{% endfor %})
    {%- endif -%}
{%- endmacro %}

{# Follows the `as` of a CTE that is cheaper to work out twice than to keep. Trino never keeps one. #}
{% macro not_materialized() %}
    {{ return('not materialized' if target.type == 'duckdb' else '') }}
{% endmacro %}

{# Microseconds since 1970 as a timestamp in UTC. #}
{% macro from_epoch_micros(micros) -%}
    {%- if target.type == 'trino' -%}
        cast(from_unixtime_nanos(({{ micros }}) * 1000) at time zone 'UTC' as timestamp(6))
    {%- else -%}
        make_timestamp({{ micros }})
    {%- endif -%}
{%- endmacro %}

{# A timestamp in UTC as the clock in `timezone` shows it, whatever the session's own zone. None leaves it in UTC. #}
{% macro utc_to_timezone(utc, timezone) -%}
    {%- if timezone in (none, 'UTC') -%}
        {{ utc }}
    {%- elif target.type == 'trino' -%}
        cast(at_timezone(with_timezone({{ utc }}, 'UTC'), {{ retail_medallion.sql_text(timezone) }}) as timestamp(6))
    {%- else -%}
        timezone({{ retail_medallion.sql_text(timezone) }}, make_timestamptz(epoch_us({{ utc }})))
    {%- endif -%}
{%- endmacro %}

{# Whether a date had not yet begun anywhere on Earth when its row was loaded. #}
{% macro is_after_load(date, loaded_at='_loaded_at') -%}
    coalesce({{ date }} > cast({{ loaded_at }} + interval '14' hour as date), false)
{%- endmacro %}

{# How many values two lists without repeats have in common. #}
{% macro shared_count(one, other) -%}
    case when {{ other }} is not null then {{ 'cardinality' if target.type == 'trino' else 'len' }}(array_intersect({{ one }}, {{ other }})) end
{%- endmacro %}

{# A window function: the nearest value in an earlier row that is not NULL. #}
{% macro previous_given(value) -%}
    {{ ('lag(%s) ignore nulls' if target.type == 'trino' else 'lag(%s ignore nulls)') % value }}
{%- endmacro %}

{# Columns as one text, to compare them together. #}
{% macro as_one_text(columns) -%}
    concat_ws(chr(31){% for column in columns %}, coalesce(cast({{ column }} as varchar), ''){% endfor %})
{%- endmacro %}
