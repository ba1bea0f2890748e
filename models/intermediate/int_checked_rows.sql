{{ config(materialized='refreshed_view') }}

{% for feed in feed_names() %}
    select
        '{{ feed }}' as feed,
        _loaded_at,
        _delivery,
        _row_number,
        _reasons,
        _is_delete,
        _is_preimage
    from {{ ref('stg_' ~ feed) }}
    {{ 'union all' if not loop.last }}
{% endfor %}
