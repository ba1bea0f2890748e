{{ config(materialized='refreshed_view') }}
{% set columns = 'feed, _delivery, _row_number, _sequence, _loaded_at, _file_rows, _unread_value, '
    ~ '_warnings, _reasons, _holds' %}

{% for feed in feed_names() %}
    select {{ columns }} from {{ findings_of(feed) }}
    {%- if sources_that_deliver(feed, 'everything') %}
    -- A full refresh does not weigh a replaced dump again.
    where _row_number <> 0 or _delivery not in (select _delivery from ({{ replaced_deliveries(feed, findings_of(feed)) }}))
    {%- endif %}
    union all
{% endfor %}
select {{ columns }} from {{ ref('int_line_findings') }}
