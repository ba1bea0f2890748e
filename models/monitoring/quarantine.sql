{% for feed in feed_names() %}
    select
        '{{ feed }}' as feed,
        bronze._source_file,
        bronze._row_number,
        {{ as_list('found._reasons') }} as reasons,
        {{ row_as_json('bronze', bronze_columns(feed) + ['_malformed']) }} as raw_row,
        '{{ feed }}-' || cast(found._delivery as varchar) as delivery_id,
        found._loaded_at
    from {{ ref('int_findings') }} as found
    inner join {{ bronze(feed) }} as bronze
        on found._delivery = bronze._delivery and found._row_number = bronze._row_number
    where found.feed = '{{ feed }}' and found._reasons is not null
    {{ 'union all' if not loop.last }}
{% endfor %}
