{{ config(materialized='refreshed_view') }}

-- A delete that a dump or a closed version implies is no row of a file.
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
    where _row_number > 0
    {{ 'union all' if not loop.last }}
{% endfor %}
