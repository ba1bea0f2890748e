{{ config(materialized='refreshed_view') }}
{% set columns = 'feed, _delivery, _row_number, _sequence, _loaded_at, _file_rows, _unread_value, '
    ~ '_warnings, _reasons, _holds' %}

{% for feed in feed_names() %}
    select {{ columns }} from {{ findings_of(feed) }}
    union all
{% endfor %}
select {{ columns }} from {{ ref('int_line_findings') }}
