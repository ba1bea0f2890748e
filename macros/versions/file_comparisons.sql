{# Counts how many keys each new file keeps of an earlier one, in sources that have not said what they deliver. The model
   `conflicts` judges the counts. The earlier file is the last at the same path and, in a feed that `may_be_dump`, also
   the last one and the last of a like name, if they are about as large and the new one is no small batch of changes. #}
{% macro compare_files(feed, columns, after, held, may_be_dump) %}
    {% set search %}
        with files as (
            select
                *, regexp_replace(source_file, '\d{2,}', '', 'g') as kind,
                max(row_count) over (partition by _source_name order by delivery) as largest
            from ({{ standing_deliveries(feed) }})
            where row_count > 0 and content_hash is not null and _source_name in ({{ sql_texts(sources_that_deliver(feed, none)) }})
                and delivery not in (select _delivery from ({{ held_deliveries(part_of(this.identifier, 'findings')) }}))
                and delivery not in ({{ (held or [0]) | join(', ') }})
                and (feed, delivery) not in (select (feed, delivery) from {{ log_table('replacements') }})
        ),

        pairs as (
            select *, unnest([
                lag(delivery) over (partition by source_file order by delivery),
                lag(delivery) over (partition by _source_name, kind order by delivery),
                lag(delivery) over (partition by _source_name order by delivery)
            ]) as earlier
            from files
        )

        select distinct
            pairs.delivery, pairs.earlier, pairs.source_file = files.source_file as is_saved_again,
            {{ may_be_dump }} and pairs.row_count * 10 >= pairs.largest
                and pairs.row_count between files.row_count / 2 and files.row_count * 2 as may_be_dump
        from pairs inner join files on pairs.earlier = files.delivery
        where pairs.delivery > {{ after }} and (is_saved_again or may_be_dump)
    {% endset %}
    {% set pairs = query_rows(search) %}
    {% if not after %}
        {% do write_rows('create or replace table ' ~ part_of(this.identifier, 'comparisons') ~ ' (_delivery bigint,'
            ~ ' earlier_delivery bigint, is_saved_again boolean, may_be_dump boolean, earlier_keys bigint,'
            ~ ' kept_keys bigint, unchanged_keys bigint, left_out varchar)') %}
    {% endif %}

    {% set line = ['line_id', 'product_id'] | select('in', columns) | list if model.config.meta.has_lines else [] %}
    {% set counts %}
        with keys as materialized (
            select
                _delivery, {{ row_identity(feed, line) }} as identity, any_value({{ row_identity(feed) }}) as whole,
                sum({{ row_content(columns) }}) as content,
                bool_or(_is_accepted and not _is_delete) as is_live, bool_or(_is_change or _is_delete) as is_change
            from {{ this }}
            where _delivery in ({{ (pairs | map(attribute='delivery') | list + pairs | map(attribute='earlier') | list) | unique | join(', ') }})
            group by 1, 2
        ),

        {# A line of an order that has changed is no row kept as it was. #}
        matched as (
            select
                pairs.*, earlier.identity, later.identity is not null as is_kept, later.is_change,
                is_kept and bool_and(earlier.content = later.content) over (partition by pairs.delivery, pairs.earlier, earlier.whole) as is_unchanged
            from (values
                {%- for pair in pairs %} ({{ pair.delivery }}, {{ pair.earlier }}, {{ pair.is_saved_again }}, {{ pair.may_be_dump }}),{% endfor %}
            ) as pairs (delivery, earlier, is_saved_again, may_be_dump)
            inner join keys as earlier on pairs.earlier = earlier._delivery and earlier.is_live
            left join keys as later on pairs.delivery = later._delivery and earlier.identity = later.identity
        )

        select
            delivery, earlier, is_saved_again, may_be_dump and not coalesce(bool_or(is_change), false),
            count(*), count(*) filter (is_kept), count(*) filter (is_unchanged),
            trim(regexp_replace(min(identity) filter (not is_kept), chr(31) || '+', ' ', 'g'))
        from matched
        group by 1, 2, 3, may_be_dump
    {% endset %}
    {% do write_part('comparisons', counts, is_full=false) if pairs %}
{% endmacro %}

{# A query for the first of the deliveries `later` that mends a held one: it has most of its rows, or half and all
   the valid ones. A row is the same if a valid one has its key or its cells, or all its cells but one in the same place. #}
{% macro mending_delivery(feed, staged, bronze, columns, held, later) %}
    {% set wanted = '_delivery in (' ~ ([held] + later) | join(', ') ~ ')' %}
    with file_rows as materialized (
        select _delivery, _row_number, identity, is_valid, list_sort(list_filter(cells, lambda cell: cell <> '')) as cells
        from (
            select _delivery, _row_number, {{ row_identity(feed) }} as identity, _reasons is null as is_valid
            from {{ staged }} where {{ wanted }}
        )
        inner join (
            select _delivery, _row_number, regexp_split_to_array(concat_ws(',', {{ quoted(columns) }}), '\s*[,;|\t]\s*') as cells
            from {{ bronze }} where {{ wanted }}
        ) using (_delivery, _row_number)
    ),

    held as (select * from file_rows where _delivery = {{ held }}),

    later as (select * from file_rows where _delivery > {{ held }} and is_valid),

    kept as (
        select later._delivery, held._row_number, held.is_valid from held inner join (select distinct _delivery, identity from later) as later using (identity)
        union
        select later._delivery, held._row_number, held.is_valid from held inner join (select distinct _delivery, cells from later) as later using (cells)
        union
        select later._delivery, held._row_number, held.is_valid from held inner join later using (_row_number)
        where not held.is_valid and len(held.cells) > 1
            and len(list_filter(held.cells, lambda cell: not list_contains(later.cells, cell))) <= 1
    )

    select _delivery from kept, (select count(*) as all_rows, count_if(is_valid) as valid_rows from held)
    group by _delivery, all_rows, valid_rows
    having count(*) * 2 > all_rows or count(*) * 2 = all_rows and count_if(is_valid) = valid_rows and valid_rows > 0
    order by 1 limit 1
{% endmacro %}

{# Logs each held file that a later one has mended, so that no later setting brings it back. A dump is mended by the next
   that loads, unless it was held for its lines: those that the next only repeats would be lost with it. #}
{% macro log_mended_files(deliveries) %}
    {% if not deliveries or not env_var('MEDALLION_LANDING', '') %}
        {{ return('') }}
    {% endif %}
    {% set dumps = [] %}
    {% for feed in feed_names() %}
        {% for name in sources_that_deliver(feed, 'everything') %}
            {% do dumps.append(feed ~ '/' ~ name) %}
        {% endfor %}
    {% endfor %}
    {% set search %}
        with files as materialized (select *, feed || '/' || source_name in ({{ sql_texts(dumps) }}) as is_dump from {{ deliveries }})
        select held.feed, held._delivery as delivery, held.is_dump, list(later._delivery order by later._delivery) as later
        from files as held
        inner join files as later on held.feed = later.feed and held.source_name = later.source_name and held._delivery < later._delivery
        where held.status = 'held' and starts_with(held._source_file, held.feed || '/') and later.row_count > 0 and if(
            held.is_dump, later.status = 'loaded', later.status <> 'withdrawn' and held._source_file = later._source_file
        )
        group by all
    {% endset %}
    {% for held in query_rows(search) %}
        {% set staged, columns = deliveries.replace_path(identifier='stg_' ~ held.feed), this_build().tables['bronze_' ~ held.feed].columns %}
        {% set mend = 'select ' ~ held.later[0] ~ ' from (' ~ held_deliveries(part_of(staged.identifier, 'findings')) ~ ') where _delivery = ' ~ held.delivery
            if held.is_dump
            else mending_delivery(held.feed, staged, deliveries.replace_path(identifier='bronze_' ~ held.feed), columns, held.delivery, held.later) %}
        {% do write_rows('insert into ' ~ log_table('replacements') ~ ' select ' ~ sql_text(held.feed) ~ ', ' ~ held.delivery
            ~ ', *, ' ~ load_time() ~ ' from (' ~ mend ~ ')') %}
        {% do adapter.commit() %}
    {% endfor %}
{% endmacro %}
