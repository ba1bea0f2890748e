{# Columns that say what a file's `name` tells of it. `words` is the path without its feed, its extension, archive
   folders and the marks of a copy, so a file and its copy have the same. `series` is that without its numbers. #}
{% macro name_facts() %}
    {% set archive = '/_?(?:archiv[a-z]*|back-?ups?|bak|old|done|processed|loaded|imported|copy|copies)[ _\\d-]*/' %}
    {% set copy_word = '(?:copy|kopie|copie|copia|backup|bak|old)' %}
    {% set copy_marks = '(/)copy of |(?: ?\\(\\d{1,3}\\)|[ _.-]+\\(?' ~ copy_word ~ '(?: \\d{1,3})?\\)?)+(/|$)' %}
    regexp_replace(lower(name), '^[^/]*|\.\w+(\.gz)?$', '', 'g') as stem,
    regexp_matches(stem, '{{ archive }}') as is_archived,
    is_archived or regexp_matches(stem, '{{ copy_marks }}') as is_marked,
    {{ sortable_words("regexp_replace(regexp_replace(stem, '%s', '/', 'g'), '%s', '\\1\\2', 'g')" % (archive, copy_marks)) }}
        as words,
    regexp_replace(words, '\d+', '', 'g') as series,
    {{ sortable_words('stem') }} as all_words
{% endmacro %}

{# The words and numbers of a text, each between spaces, with the numbers padded so that they sort as numbers. #}
{% macro sortable_words(text) -%}
    ' ' || array_to_string([
        if(word < ':', repeat('0', 24 - length(word)), '') || word || ' '
        for word in regexp_extract_all({{ text }}, '\d+|[\pL\pM]+')
    ], '')
{%- endmacro %}

{# The order of the files of one load, over name_facts. AWS DMS numbers its full-load files in hex, and its changes
   follow them: in the whole feed, or in their own folder where that is dated. #}
{% macro arrival_order() -%}
    {%- set full_load = '/LOAD[0-9A-F]{8}\\.[^/]*$' -%}
    not regexp_matches(name, '{{ full_load }}') or regexp_matches(name, '\d{4}.*/'),
    not is_archived,
    if(regexp_matches(name, '{{ full_load }}'), regexp_replace(words, ' load .*$', ' !') || name, words),
    is_marked, all_words, name
{%- endmacro %}

{# The hashed files of a load, less those that are a landed file moved or copied. The same bytes prove nothing alone:
   stock may be 5, 0 and 5 on three days. So the name or the modification time must say so too. #}
{% macro without_copies(feed, state, files) %}
    {% set hashes = files | map(attribute='hash') | list %}
    {% set landed = query_rows('select distinct source_file as name from ' ~ log_table('deliveries')
        ~ ' where feed = ' ~ sql_text(feed) ~ ' and content_hash in (' ~ sql_texts(hashes) ~ ')') if files else [] %}
    {% if not landed and hashes | unique | list == hashes %}
        {{ return(files) }}
    {% endif %}

    {% set copies = query_rows(copies_query(feed, state, files, landed | map(attribute='name'))) %}
    {% for copy in copies if copy.changes_source %}
        {% do refuse(dict(copy, feed=feed), 'is ' ~ copy.original ~ ' moved to another source, and would count in both',
            'Add ' ~ copy.original ~ ' to ignore_deliveries') %}
    {% endfor %}
    {% for copy in copies if not copy.changes_source %}
        {% do log(copy.name ~ ' is ' ~ copy.original ~ ' moved or copied, so it does not land.', info=loop.index <= 20) %}
    {% endfor %}
    {{ return(files | rejectattr('name', 'in', copies | map(attribute='name') | list) | list) }}
{% endmacro %}

{% macro copies_query(feed, state, files, landed_names) %}
    {% set folder = landing_folder() %}
    with arrivals (name, hash, size, modified_us, place) as (
        values {% for file in files %}
            ({{ sql_texts([file.name, file.hash]) }}, {{ file.size }}, {{ file.modified_us }}, {{ state.version + loop.index }}),
        {% endfor %}
    ),

    files as (
        select
            *, {{ name_facts() }}, {{ source_name_of(feed, 'name') }} as source,
            place < max(place) over (partition by name) as is_replaced,
            bool_or(is_landed) over (partition by name) as has_deliveries
        from (
            select
                source_file as name, content_hash as hash, delivery as place, true as is_landed,
                {{ is_withdrawn([feed]) }} as is_withdrawn
            from {{ log_table('deliveries') }} where feed = {{ sql_text(feed) }} and content_hash is not null
            union all by name
            select *, false as is_landed from arrivals
        )
    ),

    sightings as (
        select
            source_file as name, size, modified_us,
            {# Files that were unpacked together share a time, which then tells none of them apart. #}
            count(*) filter (source_file in (select name from files where is_landed))
                over (partition by (modified_us + 1) // 1000) = 1 as has_own_time
        from {{ log_table('file_sightings') }} where feed = {{ sql_text(feed) }}
    ),

    present as (
        select {{ listed_name('file') }} as name from glob([
            {% for name in landed_names %}{{ sql_text(glob_text(folder ~ name)) }}, {% endfor %}
            {{ sql_text(glob_text(files[0].path)) }}
        ])
    ),

    twins as (
        select
            new.name, old.name as original, old.place as original_place, new.all_words, old.is_withdrawn,
            new.source not in (old.source, 'default') as changes_source,
            present.name is null as is_gone,
            new.words = old.words and new.is_marked and (not old.is_marked or old.place < new.place)
                or new.is_archived and not old.is_archived
                and (contains(new.words, old.words) or ends_with(old.words, new.words)) as is_named_as_copy,
            old.is_landed and new.modified_us <= old_seen.modified_us and (
                old.is_replaced
                or old_seen.has_own_time and old_seen.modified_us - new.modified_us <= 1
                or is_gone and (new.series <> old.series or new.words = old.words)
            ) as has_kept_time,
            old.is_landed and not new.has_deliveries and new.size = new_seen.size as was_passed_over
        from files as new
        inner join files as old on new.hash = old.hash and new.name <> old.name
        left join present on old.name = present.name
        left join sightings as old_seen on old.name = old_seen.name
        left join sightings as new_seen on new.name = new_seen.name
        where not new.is_landed
    ),

    copies as (
        select distinct on (name) *, has_kept_time or was_passed_over as is_certain
        from twins
        where if(changes_source, has_kept_time and is_gone and not is_withdrawn,
            is_named_as_copy or has_kept_time or was_passed_over)
        order by name, changes_source, is_certain desc nulls last, original_place desc
    )

    {# After `stock.csv` and another `stock (1).csv`, `stock (2).csv` is the next download, whatever its bytes. #}
    select name, original, changes_source from copies
    where is_certain or not exists (
        from files as between_them
        where (between_them.is_landed or between_them.name not in (select name from copies))
            and between_them.place > original_place and between_them.all_words < copies.all_words
            and regexp_replace(between_them.all_words, '\d+', '', 'g') = regexp_replace(copies.all_words, '\d+', '', 'g')
            and regexp_extract_all(copies.name, '\d+') <> regexp_extract_all(original, '\d+')
    )
    order by name
{% endmacro %}
