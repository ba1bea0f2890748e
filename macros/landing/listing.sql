{# Each feed's new or touched files, in name order. #}
{% macro list_landing() %}
    {% set nodes = graph.nodes.values() | selectattr('config.materialized', 'eq', 'bronze')
        | selectattr('config.meta.feed') | list %}
    {# `dbt retry` leaves selected_resources empty. #}
    {% set is_selected = nodes | selectattr('unique_id', 'in', selected_resources) | list
        or (not selected_resources and flags.WHICH not in ['seed', 'snapshot', 'test']) %}
    {% if not env_var('MEDALLION_LANDING', '') or not is_selected %}
        {{ return({}) }}
    {% endif %}

    {% set feeds, stored_feeds = [], [] %}
    {% for node in nodes if not feed_settings(node.config.meta.feed).table %}
        {% do feeds.append(node.config.meta.feed) %}
        {% do stored_feeds.append(feeds[-1]) if adapter.get_relation(node.database, node.schema, node.alias) %}
    {% endfor %}
    {% set found = query_rows(landing_query(feeds, stored_feeds))[0] %}
    {% do check_landing(found, feeds, has_table_feeds=feeds | length < nodes | length) %}
    {{ return(dict((found.unseen or []) | groupby('feed', case_sensitive=true))) }}
{% endmacro %}

{% macro landing_query(feeds, stored_feeds) %}
    {% set folder, batch_bytes = landing_folder(), landing_limits().batch_bytes %}
    {% set root = sql_text(glob_text(folder)) %}
    with found as (
        {# `**` follows no link, so the second pattern finds what is in a linked subfolder. #}
        select filename as path, size, last_modified from read_blob([
            {% for feed in feeds or ['.none'] %}
                {{ root }} || {{ sql_text(feed ~ '/**/*') }}, {{ root }} || {{ sql_text(feed ~ '/*/**/*') }},
            {% endfor %}
        ])
        union all
        select file, null, null from glob([{{ root }} || '*', {{ root }} || '*/**/*'])
    ),

    entries as (
        select
            regexp_replace(replace(path, '\', '/'), '^\./', '')[{{ folder | length + 1 }}:] as name,
            split_part(name, '/', 1) as feed, path, size, epoch_us(last_modified) as modified_us,
            {# A file written this close to the listing could change again and keep its time. #}
            abs(epoch(last_modified) - epoch(now())) > 2.5 as is_settled,
            name ilike '%.gz' as is_gzipped,
            case
                when regexp_matches(name, '(?i)\.(csv|tsv|txt)(\.gz)?$') then 'csv'
                when regexp_matches(name, '(?i)\.(jsonl?|ndjson)(\.gz)?$') then 'json'
                when name ilike '%.parquet' then 'parquet'
            end as format
        from found
        where not regexp_matches(name, '(?i)(^|/)(\.|~\$|_temporary/|(_SUCCESS|thumbs\.db|desktop\.ini)$)')
            and not regexp_matches(name, '(?i)\.(tmp|part|crdownload)$')
    ),

    unseen as (
        select distinct on (name) * from entries
        anti join {{ log_table('file_sightings') }} as seen
            on name = seen.source_file and entries.size = seen.size and entries.modified_us = seen.modified_us
            and seen.feed in ({{ sql_texts(stored_feeds) }})
        where size is not null
    ),

    {# A batch fits in memory, and has at most 500 files. A larger file comes first in its batch. #}
    batched as (
        select
            *, greatest(size * if(is_gzipped or format = 'parquet', 8, 1), {{ batch_bytes // 500 }}) as weight,
            (sum(weight) over (partition by feed order by name) - 1) // {{ batch_bytes }} as batch
        from unseen
    ),

    landed as (
        select source_file as name, max_by(content_hash, delivery) as landed_hash
        from {{ log_table('deliveries') }}
        where source_file in (select name from unseen) and feed in ({{ sql_texts(stored_feeds) }})
        group by name
    )

    select
        count(size) > 0 as has_files,
        exists (from {{ log_table('deliveries') }}) as has_deliveries,
        (select list(file order by file.name) from (from batched left join landed using (name)) as file) as unseen,
        list(name order by name) filter (
            feed not in ({{ sql_texts(feeds) }})
            and (format is not null or regexp_matches(name, '(?i)\.(gz|zip|xlsx?)$'))
        ) as strays
    from entries
{% endmacro %}

{# MEDALLION_LANDING as DuckDB spells it in a listing, ending in a slash, so that it can be cut off each path. #}
{% macro landing_folder() %}
    {% set folder = env_var('MEDALLION_LANDING').replace('\\', '/') %}
    {% set folder = env_var('HOME', '~') ~ folder[1:] if folder.startswith('~/') else folder %}
    {% set root = modules.re.match('(\\w+://|/)?', folder).group() %}
    {% set parts = [] %}
    {% for part in folder[root | length:].split('/') if part not in ['', '.'] %}
        {% do parts.pop() if part == '..' and parts and parts[-1] != '../' else parts.append(part ~ '/') %}
    {% endfor %}
    {{ return(root ~ parts | join) }}
{% endmacro %}

{# Speaks up when the landing folder has nothing for any feed, or data where no feed looks. #}
{% macro check_landing(found, feeds, has_table_feeds) %}
    {% set folder, strays = env_var('MEDALLION_LANDING'), found.strays or [] %}
    {% set empty = 'The landing folder ' ~ folder ~ " is missing, or has no files in any feed's folder."
        ~ ' Check MEDALLION_LANDING. ' %}
    {% set unread = 'No feed reads these files in ' ~ folder ~ ': ' ~ strays[:20] | join(', ')
        ~ (' and ' ~ strays[20:] | length ~ ' more' if strays[20:]) ~ '. ' %}
    {% set message = (empty if not found.has_files) ~ (unread if strays)
        ~ 'Each file belongs in one of its folders ' ~ feeds | sort | join('/, ') ~ '/.' %}
    {% if not (found.has_files or found.has_deliveries or has_table_feeds) %}
        {% do stop(message) %}
    {% elif strays or not found.has_files %}
        {% do exceptions.warn(message) %}
    {% endif %}
{% endmacro %}
