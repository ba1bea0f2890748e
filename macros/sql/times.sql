{# Microseconds since 1970 as a timestamp in UTC. #}
{% macro from_epoch_micros(micros) %}
    {{ return(adapter.dispatch('from_epoch_micros', 'retail_medallion')(micros)) }}
{% endmacro %}

{% macro default__from_epoch_micros(micros) -%}
    make_timestamp({{ micros }})
{%- endmacro %}

{% macro trino__from_epoch_micros(micros) -%}
    cast(from_unixtime_nanos(({{ micros }}) * 1000) at time zone 'UTC' as timestamp(6))
{%- endmacro %}

{# A timestamp in UTC as the clock in `timezone` shows it, whatever the session's own zone. None leaves it in UTC. #}
{% macro utc_to_timezone(utc, timezone) %}
    {% if timezone in (none, 'UTC') %}
        {{ return(utc) }}
    {% endif %}
    {{ return(adapter.dispatch('utc_to_timezone', 'retail_medallion')(utc, retail_medallion.sql_text(timezone))) }}
{% endmacro %}

{% macro default__utc_to_timezone(utc, zone) -%}
    timezone({{ zone }}, make_timestamptz(epoch_us({{ utc }})))
{%- endmacro %}

{% macro trino__utc_to_timezone(utc, zone) -%}
    cast(at_timezone(with_timezone({{ utc }}, 'UTC'), {{ zone }}) as timestamp(6))
{%- endmacro %}

{# Whether a date had not yet begun anywhere on Earth when its row was loaded. #}
{% macro is_after_load(date, loaded_at='_loaded_at') -%}
    coalesce({{ date }} > cast({{ loaded_at }} + interval '14' hour as date), false)
{%- endmacro %}
