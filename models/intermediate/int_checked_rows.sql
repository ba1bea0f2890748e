{{ config(materialized='refreshed_view') }}

-- The delete of a key that a dump lacks is no row of a file, and has no number.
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
