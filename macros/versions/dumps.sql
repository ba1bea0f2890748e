{# Under `delivers: everything`, each file is its whole source. Staging then shows only how a dump differs from the one
   before: the rows of each new or changed key, and a delete for each key that it lacks. So a night costs one dump,
   however many are stored. The part `dumps` has a row for each, and `differences` has those rows. #}

{# A staging model's `checked` rows, with the differences in place of the dumps. #}
{% macro with_dumps(feed, checked, columns) %}
    {% set names = sources_that_deliver(feed, 'everything') %}
    {% set differences = 'select ' ~ quoted(columns) ~ ' from ' ~ part_of('stg_' ~ feed, 'differences') %}
    {% if names and names | length < feed_sources(feed) | length %}
        {{ return('select * from (' ~ checked ~ ') where _source_name not in (' ~ sql_texts(names) ~ ') union all ' ~ differences) }}
    {% endif %}
    {{ return(differences if names else checked) }}
{% endmacro %}

{# Stores the dumps past the delivery `after`, and returns that. If one belongs before a stored one, it starts again
   from the first, and returns 0. #}
{% macro store_dumps(feed, checked, columns, after) %}
    {% set dumps, findings = part_of(this.identifier, 'dumps'), part_of(this.identifier, 'findings') %}
    {% do write_part('dumps', new_dumps(feed, checked, after), is_full=not after) %}
    {% set in_order = query_rows(ordered_dumps(dumps)) | sort(attribute='place') %}
    {% set done = in_order | selectattr('delivery', 'le', after) | list %}
    {% set is_kept = after and done | map(attribute='stored_place') | list == done | map(attribute='place') | list
        and in_order[:done | length] == done %}
    {% if not is_kept %}
        {% do write_rows('delete from ' ~ findings ~ ' where _row_number = 0') %}
        {% do write_part('differences', "select *, '' as _identity, cast(0 as hugeint) as _content, false as _is_gone,"
            ~ ' 0 as _place from (' ~ checked ~ ') where false', is_full=true) %}
    {% endif %}

    {# Dumps are typed a few million rows at a time: a statement over the view costs more to plan than a small dump to run. #}
    {% for _, batch in in_order[done | length if is_kept else 0:] | groupby('batch') %}
        {% set rows = scratch_table('dumped', 'select *, ' ~ row_identity(feed) ~ ' as _identity from (' ~ checked
            ~ ') where _delivery in (' ~ batch | join(', ', attribute='delivery') ~ ')').name %}
        {% for dump in batch %}
            {% set repeats = store_dump(feed, dump, '(select * from ' ~ rows ~ ' where _delivery = ' ~ dump.delivery ~ ')', checked, columns) %}
            {% do write_rows('update ' ~ dumps ~ ' set stored_place = ' ~ dump.place ~ ', repeats = ' ~ repeats ~ ' where delivery = ' ~ dump.delivery) %}
        {% endfor %}
    {% endfor %}
    {{ return(after if is_kept else 0) }}
{% endmacro %}

{# The new dumps that count. One whose rows all have one time `is_timed`, and is of that time; any other is of its load's. #}
{% macro new_dumps(feed, checked, after) %}
    {% set findings, names = part_of(this.identifier, 'findings'), sql_texts(sources_that_deliver(feed, 'everything')) %}
    select
        delivery, _source_name, loaded_at, row_count, is_timed, if(is_timed, last_time, loaded_at) as dumped_at,
        0 as stored_place, cast(0 as bigint) as repeats
    from ({{ standing_deliveries(feed) }})
    left join (
        select _delivery as delivery, bool_and(_has_time) and min(_time) = max(_time) as is_timed, max(_time) as last_time
        from ({{ checked }})
        where _delivery > {{ after }} and _source_name in ({{ names }}) and _reasons is null
        group by 1
    ) using (delivery)
    where delivery > {{ after }} and _source_name in ({{ names }}) and column_names <> ''
        and delivery not in (select _delivery from ({{ held_deliveries(findings) }}))
        and delivery not in (select _delivery from ({{ replaced_deliveries(feed, findings) }}))
{% endmacro %}

{# Dumps count in the order of arrival. If all of a source's are timed, they take each other's places by their times. #}
{% macro ordered_dumps(dumps) %}
    with ranked as (
        select
            *,
            row_number() over (order by delivery) as arrival,
            row_number() over (partition by _source_name order by delivery) as by_arrival,
            row_number() over (partition by _source_name order by if(all_timed, dumped_at, null), delivery) as by_time
        from (select *, bool_and(is_timed) over (partition by _source_name) as all_timed from {{ dumps }})
    )
    select dump.*, slot.arrival as place, sum(dump.row_count) over (order by slot.arrival) // 2000000 as batch
    from ranked as dump
    inner join ranked as slot on dump._source_name = slot._source_name and dump.by_time = slot.by_arrival
{% endmacro %}

{# Stores how one dump's `rows` differ, or holds it if it may be cut short. Returns how many rows only repeat. #}
{% macro store_dump(feed, dump, rows, checked, columns) %}
    {% set keys = scratch_table('dumped_keys', compared_keys(feed, dump, rows, checked, columns)).name %}
    {% set lacking, before, repeats = run_query('select count(*) filter (was_live and row_count is null), count(*) filter (was_live),'
        ~ ' coalesce(sum(row_count) filter (not differs), 0) from ' ~ keys)[0] | map('int') | list %}
    {% if lacking > 20 and lacking * 100 > before * setting('max_missing_pct') %}
        {% do write_part('findings', "by name select '" ~ feed ~ "' as feed, " ~ dump.delivery ~ ' as _delivery, 0 as _row_number,'
            ~ " timestamp '" ~ dump.loaded_at ~ "' as _loaded_at, 'dump_cut_short' as _reasons, 'dump_cut_short' as _holds,"
            ~ " 'dump: " ~ lacking ~ ' of ' ~ before ~ " keys' as _unread_value", is_full=false) %}
        {{ return(0) }}
    {% endif %}

    {# A changed order is deleted first, so that the lines which it has lost go too. A delete is no row of the file. #}
    {% set has_lines = model.config.meta.has_lines %}
    {% set differences %}
        select
            dumped.* replace (changed.new_time as _time, {{ dump.delivery }} as _batch, true as _may_repeat),
            changed.content, changed.is_gone, {{ dump.place }}
        from {{ rows }} as dumped
        inner join {{ keys }} as changed on dumped._identity = changed._identity and changed.differs
        union all
        select old.* replace (
            {% for name in ['line_id', 'product_id'] if has_lines and name in columns %}null as {{ name }}, {% endfor %}
            true as _is_delete, null as _warnings, null as _content, true as _is_gone, {{ dump.place }} as _place,
            {{ dump.delivery }} as _delivery, {{ dump.delivery }} as _file, {{ dump.delivery }} as _batch, 0 as _row_number,
            {{ dump.delivery * 4294967296 }} - row_number() over (order by old._sequence) as _sequence,
            timestamp '{{ dump.loaded_at }}' as _loaded_at, changed.new_time as _time, {{ not dump.is_timed }} as _yields
        )
        from {{ part_of(this.identifier, 'differences') }} as old
        inner join {{ keys }} as changed on old._sequence = changed.last_sequence
        where changed.was_live and (changed.row_count is null {{ 'or changed.differs and changed.is_valid' if has_lines }})
    {% endset %}
    {% do write_part('differences', differences, is_full=false) %}
    {{ return(repeats) }}
{% endmacro %}

{# Each key of a dump or of its source so far. It `differs` if its rows have changed or are invalid, or if another source
   has sent it since. Its `new_time` is never before its last, so that a dump always wins over the one before. #}
{% macro compared_keys(feed, dump, rows, checked, columns) %}
    {% set source = sql_text(dump._source_name) %}
    with now as (
        select
            _identity, count(*) filter (_row_number > 0) as row_count, max(_time) as own_time, bool_and(_is_accepted) as is_valid, bool_and(_is_delete) as is_gone,
            sum(hash({{ row_content(columns) }}{{ ', updated_at' if not dump.is_timed }})) as content
        from {{ rows }}
        group by 1
    ),

    before as (
        select _identity, unnest(max_by({
            'last_content': _content, 'last_time': _time, 'last_sequence': _sequence, 'last_delivery': _delivery, 'was_live': not _is_gone
        }, cast(_place as hugeint) * 18446744073709551616 + _sequence))
        from {{ part_of(this.identifier, 'differences') }}
        where _source_name = {{ source }} and _is_accepted
        group by 1
    ),

    elsewhere as (
        select {{ row_identity(feed) }} as _identity, max(_delivery) as other_delivery
        from ({{ with_dumps(feed, checked, columns) }})
        where _source_name <> {{ source }} and _delivery < {{ dump.delivery }} and _is_accepted
        group by 1
    )

    select
        *,
        content is distinct from last_content or not is_valid or coalesce(other_delivery > last_delivery, false) as differs,
        case when own_time > last_time or last_time is null then own_time
            else greatest(last_time, timestamp '{{ dump.dumped_at }}') end as new_time
    from now
    full join before using (_identity)
    left join elsewhere using (_identity)
{% endmacro %}
