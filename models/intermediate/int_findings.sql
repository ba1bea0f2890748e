{{ config(materialized='refreshed_view') }}

{% for feed in feed_names() %}
    select * from {{ findings_of(feed) }}
    union all
{% endfor %}
select * from {{ ref('int_line_findings') }}
