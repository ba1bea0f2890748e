{# Each feed's new or changed files, in their order of arrival. #}
{% macro list_landing() %}
    {# `dbt retry` leaves selected_resources empty. #}
    {% set is_selected = bronze_nodes() | selectattr('unique_id', 'in', selected_resources) | list
        or (not selected_resources and flags.WHICH not in ['seed', 'snapshot', 'test']) %}
    {% if not env_var('MEDALLION_LANDING', '') or not is_selected %}
        {{ return({}) }}
    {% endif %}

    {% set found = find_files(landing_limits().recheck_bytes) %}
    {% do check_landing(found) %}
    {% set edited = edited_files(found.files | selectattr('looks_unchanged') | list) %}
    {% set files = [] %}
    {% for file in found.files if not file.looks_unchanged or file.name in edited %}
        {% do files.append(file) %}
    {% endfor %}
    {{ return(dict(files | groupby('feed', case_sensitive=true))) }}
{% endmacro %}

{% macro bronze_nodes() %}
    {{ return(graph.nodes.values() | selectattr('config.materialized', 'eq', 'bronze')
        | selectattr('config.meta.feed') | list) }}
{% endmacro %}

{# Of files whose size and time are as they were, those whose content is not: each name with its hash. #}
{% macro edited_files(files) %}
    {% set edited = {} %}
    {% for file in (query_contents(files, 'md5(content) as hash') if files else []) if file.hash != file.landed_hash %}
        {% do edited.update({file.name: file.hash}) %}
    {% endfor %}
    {{ return(edited) }}
{% endmacro %}

{# The names of all files whose content has not landed, though a build would take them for unchanged.
   One with the bytes of another path's delivery is a copy that was passed over. #}
{% macro unseen_edits() %}
    {% set paths = dict(query_rows('select content_hash as hash, source_file as name from ' ~ log_table('deliveries')
        ~ ' where content_hash is not null') | groupby('hash')) %}
    {% set names = [] %}
    {% for _, batch in find_files(recheck_bytes=none).files | selectattr('looks_unchanged') | groupby('batch') %}
        {% for name, hash in edited_files(batch).items() if not paths.get(hash, []) | rejectattr('name', 'eq', name) | list %}
            {% do names.append(name) %}
        {% endfor %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{# What the landing folder holds. Its `files` are those that are new or touched, and of those that look unchanged the
   latest small ones up to `recheck_bytes`, or all if that is none. #}
{% macro find_files(recheck_bytes) %}
    {% set sources, stored_feeds = {}, [] %}
    {% for node in bronze_nodes() %}
        {% set feed = node.config.meta.feed %}
        {% set of_files = feed_sources(feed) | rejectattr('table') | list %}
        {% do sources.update({feed: of_files}) if of_files %}
        {% do stored_feeds.append(feed) if adapter.get_relation(node.database, node.schema, node.alias) %}
    {% endfor %}
    {% set found = query_rows(landing_query(sources, stored_feeds, recheck_bytes))[0] %}
    {{ return(dict(found, files=found.files or [], feeds=sources | list)) }}
{% endmacro %}

{% macro landing_query(sources, stored_feeds, recheck_bytes) %}
    {% set batch_bytes = landing_limits().batch_bytes %}
    {% set root = sql_text(glob_text(landing_folder())) %}
    with found as (
        {# `**` follows no link, so the second pattern finds what is in a linked subfolder. #}
        select filename as path, size, last_modified from read_blob([
            {% for feed in sources or ['.none'] %}
                {{ root }} || {{ sql_text(feed ~ '/**/*') }}, {{ root }} || {{ sql_text(feed ~ '/*/**/*') }},
            {% endfor %}
        ])
        union all
        select file, null, null from glob([{{ root }} || '*', {{ root }} || '*/**/*'])
    ),

    entries as (
        select
            {{ listed_name('path') }} as name,
            split_part(name, '/', 1) as feed, path, size, epoch_us(last_modified) as modified_us,
            {# A file written this close to the listing could change again and keep its time. #}
            abs(epoch(last_modified) - epoch(now())) > 2.5 as is_settled,
            name ilike '%.gz' as is_gzipped,
            case
                when regexp_matches(name, '(?i)\.(csv|tsv|txt)(\.gz)?$') then 'csv'
                when regexp_matches(name, '(?i)\.(jsonl?|ndjson)(\.gz)?$') then 'json'
                when name ilike '%.parquet' then 'parquet'
                when name ilike '%.xlsx' then 'xlsx'
            end as format,
            case feed when '' then ''
                {%- for feed in sources %} when {{ sql_text(feed) }} then {{ source_name_of(feed, 'name') }}{% endfor %}
            end as source
        from found
        where not regexp_matches(name, '(?i)(^|/)(\.|~\$|_temporary/|(_SUCCESS|thumbs\.db|desktop\.ini)$)')
            and not regexp_matches(name, '(?i)\.(tmp|part|crdownload)$')
    ),

    sources (feed, source, encoding, options_at, sheet, is_quoted) as (
        values ('', '', '', '', '', false),
        {%- for feed, of_files in sources.items() %}{% for source in of_files %}
            ({{ sql_texts([feed, source.name, source.encoding | lower, options_path(feed, source)]) }},
                {{ sql_text(source.get('sheet')) }}, {{ tojson(source.get('quoted')) }}),
        {%- endfor %}{% endfor %}
    ),

    landed as (
        select source_file as name, max_by(content_hash, delivery) as landed_hash, max(loaded_at) as landed_at
        from {{ log_table('deliveries') }}
        where feed in ({{ sql_texts(stored_feeds) }})
        group by name
    ),

    compared as (
        select distinct on (name)
            entries.*, sources.* exclude (feed, source), landed_hash, landed_at, seen.size is not null as looks_unchanged
        from entries
        inner join sources using (feed, source)
        left join landed using (name)
        left join {{ log_table('file_sightings') }} as seen
            on name = seen.source_file and entries.size = seen.size and entries.modified_us = seen.modified_us
            and seen.feed in ({{ sql_texts(stored_feeds) }})
        where entries.size is not null
    ),

    wanted as (
        select *, {{ name_facts() }} from compared
        {% if recheck_bytes %}
        where not looks_unchanged or name in (
            select name from compared
            where looks_unchanged and landed_hash is not null and size <= {{ recheck_bytes // 16 }}
            qualify sum(greatest(size, {{ recheck_bytes // 500 }})) over (order by landed_at desc, name desc) <= {{ recheck_bytes }}
        )
        {% endif %}
    ),

    {# A batch fits in memory, and has at most 500 files. A larger file comes first in its batch. #}
    batched as (
        select
            name, feed, path, size, modified_us, is_settled, is_gzipped, format, landed_hash, looks_unchanged,
            source, encoding, options_at, sheet, is_quoted, row_number() over arrival as place,
            (sum(greatest(size * if(is_gzipped or format in ('parquet', 'xlsx'), 8, 1), {{ batch_bytes // 500 }})) over arrival - 1)
                // {{ batch_bytes }} as batch
        from wanted
        window arrival as (order by feed, {{ arrival_order() }})
    )

    select
        count(size) > 0 as has_files,
        exists (from {{ log_table('deliveries') }}) as has_deliveries,
        (select list(batched order by place) from batched) as files,
        list(distinct name order by name) filter (
            encoding is null and (format is not null or regexp_matches(name, '(?i)\.(gz|zip|xls)$'))
        ) as strays
    from entries left join sources using (feed, source)
{% endmacro %}

{# SQL for a listed path as bronze spells it: from the landing folder down. #}
{% macro listed_name(path) -%}
    regexp_replace(replace({{ path }}, '\', '/'), '^\./', '')[{{ landing_folder() | length + 1 }}:]
{%- endmacro %}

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
{% macro check_landing(found) %}
    {% set has_tables = declared_options(setting('feeds')) | selectattr('2.table') | list %}
    {% set folder, strays = env_var('MEDALLION_LANDING'), found.strays or [] %}
    {% set empty = 'The landing folder ' ~ folder ~ " is missing, or has no files in any feed's folder."
        ~ ' Check MEDALLION_LANDING. ' %}
    {% set unread = 'No feed reads these files in ' ~ folder ~ ': ' ~ strays[:20] | join(', ')
        ~ (' and ' ~ strays[20:] | length ~ ' more' if strays[20:]) ~ '. ' %}
    {% set message = (empty if not found.has_files) ~ (unread if strays)
        ~ 'Each file belongs in one of its folders ' ~ found.feeds | sort | join('/, ') ~ '/.' %}
    {% if not (found.has_files or found.has_deliveries or has_tables) %}
        {% do stop(message) %}
    {% elif strays or not found.has_files %}
        {% do exceptions.warn(message) %}
    {% endif %}
{% endmacro %}
