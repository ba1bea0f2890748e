{# The columns in which change feeds give a row's order and its deletion. docs/change-feeds.md says who writes which. #}
{% macro change_columns() %}
    {% set extra = {'exact': true, 'unreadable': 'warn'} %}
    {{ return({
        '_change_time': dict(extra, type='instant', also=[
            '_commit_timestamp', '__source_ts_ms', '_ab_cdc_updated_at', '_fivetran_start', '__ts_ms',
        ]),
        '_change_number': dict(extra, type='text', also=['_commit_version', '__lsn', '__source_lsn', '_ab_cdc_cursor', '_ab_cdc_lsn']),
        '_sync_time': dict(extra, type='instant', also=['_fivetran_synced', '_airbyte_extracted_at', '_airbyte_emitted_at']),
        '_change_type': 'text',
        'op': 'text',
        '_fivetran_deleted': 'boolean',
        '_fivetran_active': dict(extra, type='boolean'),
        '_fivetran_end': dict(extra, type='instant'),
        '_ab_cdc_deleted_at': dict(extra, type='text'),
        '__deleted': {'type': 'boolean', 'exact': true},
    }) }}
{% endmacro %}

{# What a row is by its feed's change columns, as SQL. Only the columns that the feed has are named. #}
{% macro change_marks(feed) %}
    {% set has = feed.columns.values() | selectattr('origins') | map(attribute='name') | list %}
    {% set words = ['_change_type', 'op'] | select('in', has) | list %}
    {% set key = feed.columns.values() | rejectattr('in_any_feed') | selectattr('key') | map(attribute='name') %}
    {% set same_key = 'partition by typed_values._delivery, ' ~ quoted(key) %}
    {% set deletes, updates, preimages = ['_fivetran_deleted', '__deleted'] | select('in', has) | list, [], [] %}
    {% do deletes.append('_ab_cdc_deleted_at is not null') if '_ab_cdc_deleted_at' in has %}
    {% for word in words %}
        {% do deletes.append("lower(%s) in ('delete', 'd')" % word) %}
        {% do updates.append("lower(%s) in ('update', 'u', 'update_postimage')" % word) %}
        {% do preimages.append("lower(%s) = 'update_preimage'" % word) %}
    {% endfor %}

    {% set is_end = '_row_number < 0' if '_fivetran_active' in has %}
    {# An update that changes a key leaves only its old image under the old one. #}
    {% set is_moved = any_of(preimages) ~ ' and _change_number is not null and not bool_or(' ~ any_of(updates) ~ ') over ('
        ~ same_key ~ ', _change_number)' if words and '_change_number' in has %}
    {% set given = words + ['_change_time', '_sync_time'] | select('in', has) | list %}
    {{ return({
        'has': has, 'is_end': is_end, 'same_key': same_key, 'is_marked_delete': any_of(deletes), 'is_update': any_of(updates),
        'is_delete': any_of(deletes + [is_end, is_moved]),
        'is_preimage': any_of(preimages) ~ (' and not (' ~ is_moved ~ ')' if is_moved),
        'is_change': '(' ~ given | join(' is not null or ') ~ ' is not null)' if given else 'false',
    }) }}
{% endmacro %}

{# How a feed's rows are ordered, as SQL.

   times         a row's own, best first; a delete's updated_at of 1970 is only a placeholder
   ranks         order the changes of one time: an overwrite's deletes go before its inserts, and a sync's go last
   is_full_load  whether the row loses to every change that arrives after it #}
{% macro change_order(feed, marks) %}
    {% set has = marks.has %}
    {# AWS DMS has the time of its changes in their file's name. #}
    {% set is_dms = 'op' in has and target.type == 'duckdb' and not feed.sources | selectattr('columns.updated_at') | list %}
    {% set named_time = "try_strptime(regexp_extract(_source_file, '/(\\d{8}-\\d{9})\\d?\\.', 1), '%Y%m%d-%H%M%S%g')" %}
    {% set end_time = 'coalesce(min(_change_time) over (' ~ marks.same_key ~ ' order by _change_time groups between 1 following and'
        ~ ' unbounded following), ' ~ ('_fivetran_end, ' if '_fivetran_end' in has) ~ "_change_time + interval '0.001' second)" %}
    {% set synced = "coalesce(%s, 0)" % dbt.datediff("timestamp '1970-01-01 00:00:00'", 'updated_at', 'millisecond') %}
    {{ return({
        'times': [
            'case when ' ~ marks.is_end ~ ' then ' ~ end_time ~ ' end' if marks.is_end and '_change_time' in has,
            '_change_time' if '_change_time' in has,
            '_sync_time' if '_sync_time' in has,
            'case when op is not null then ' ~ named_time ~ ' end' if is_dms,
            'updated_at' if marks.is_marked_delete == 'false'
                else "case when not (" ~ marks.is_marked_delete ~ " and year(updated_at) <= 1970) then updated_at end",
        ] | select | list,
        'ranks': [
            'case when _fivetran_active is not null then case when ' ~ marks.is_end ~ ' then 0 else 1 end end' if marks.is_end,
            '2 * try_cast(_change_number as bigint) + case when ' ~ marks.is_delete ~ ' then 0 else 1 end' if '_change_number' in has,
            'case when _sync_time is not null' ~ (' and _change_time is null' if '_change_time' in has)
                ~ ' then 2 * ' ~ synced ~ ' + case when ' ~ marks.is_delete ~ ' then 1 else 0 end end' if '_sync_time' in has,
        ] | select | list,
        'is_full_load': regex_matches('_source_file', '.*/LOAD[0-9A-F]{8}\\..*') if is_dms else none,
    }) }}
{% endmacro %}

{# Fivetran's history mode closes a version and writes no delete, so each closed row is read twice: as itself, and with
   a number below zero as its end. Returns the join for those `ends`, its `condition`, and the SQL for the `row_number`. #}
{% macro closed_rows(columns) %}
    {% set origins = columns | selectattr('name', 'eq', '_fivetran_active') | map(attribute='origins') | first %}
    {{ return({'row_number': '_row_number'} if not origins else {
        'ends': 'cross join (values (false), (true)) as readings (_is_end)',
        'condition': 'and (not _is_end or not ' ~ call_parser('parse_boolean', [origins[0].sql]) ~ ')',
        'row_number': 'case when _is_end then -1073741824 - bronze._row_number else bronze._row_number end',
    }) }}
{% endmacro %}

{% macro any_of(conditions) %}
    {{ return('coalesce(' ~ conditions | select | join(' or ') ~ ', false)' if conditions | select | list else 'false') }}
{% endmacro %}

{# The rules about a row's time and its change marks. `Op` may as well hold an operator's initial. #}
{% macro change_rules(feed) %}
    {% set marks = ['i', 'u', 'd', 'c', 'r', 'insert', 'update', 'delete', 'update_preimage', 'update_postimage'] %}
    {% set is_guessed = [] %}
    {% for source in feed.sources %}
        {% do is_guessed.append('false' if 'op' in source.mapped else 'true') %}
    {% endfor %}
    {{ return({
        'future_updated_at': {'action': 'quarantine', 'for_deletes': true, 'when': "_time > _loaded_at + interval '1' day"},
        'ambiguous_op': {'action': 'fail', 'when': 'false' if not feed.columns.op.origins else by_source(feed.sources, is_guessed)
            ~ ' and lower(op) not in (' ~ sql_texts(marks) ~ ") and _delivery in (select _delivery from unread where lower(op) = 'd')"},
    }) }}
{% endmacro %}
