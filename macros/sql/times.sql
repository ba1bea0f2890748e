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
