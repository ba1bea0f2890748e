{# The whole of a bronze model. It takes the seed's table name, and only one of the two is ever enabled. #}
{% macro landed_feed(feed) %}
    {% do config(materialized='bronze', alias='bronze_' ~ feed, enabled=not uses_sample(), meta={'feed': feed}) %}
    {{ return('select ' ~ sql_text(feed) ~ ' as feed') }}
{% endmacro %}

{# A feed's bronze table: its seed in the sample, else its landed rows. #}
{% macro bronze(feed) %}
    {{ return(ref(('bronze_' if uses_sample() else 'land_') ~ feed)) }}
{% endmacro %}

{# It ignores --full-refresh: bronze cannot be rebuilt once its files are archived.
   Each way of landing returns a load: the new `state`, the `rows` written, and a `reason` if it changed anything. #}
{% materialization bronze, default %}
    {% set feed = model.config.meta.feed %}
    {% set relation = this.incorporate(type='table') %}
    {% set files = this_build().landing.get(feed, []) %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}

    {% set stored = stored_bronze_state() %}
    {% if not stored or stored.is_trial %}
        {% set state, refresh, reason = create_bronze(feed), 'full', 'no rows yet' %}
    {% elif stored.unfinished %}
        {% set state = undo_unfinished_load(feed, stored) %}
        {% set refresh, reason = 'incremental', 'its last load did not finish' %}
    {% else %}
        {% set state, refresh, reason = stored, 'no_op', 'nothing new' %}
    {% endif %}
    {% set load = land_sources(feed, state, files) %}
    {% set refresh = 'incremental' if refresh == 'no_op' and load.reason else refresh %}

    {% if refresh != 'no_op' %}
        {% do apply_grants(relation, config.get('grants'), should_revoke=refresh != 'full') %}
        {% do persist_docs(relation, model) %}
    {% endif %}
    {{ run_hooks(post_hooks, inside_transaction=true) }}
    {% if refresh == 'no_op' and (files or pre_hooks or post_hooks) %}
        {# Sightings and hooks need a commit too, and dbt commits only what has begun. #}
        {% do write_rows('select 1') %}
        {% do adapter.commit() %}
    {% endif %}
    {% do commit_refresh(refresh, load.reason or reason, load.rows, load.state) %}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}

{# Lands a feed's tables in the order of their sources, and then its files, as one load. #}
{% macro land_sources(feed, state, files) %}
    {% set tables = feed_sources(feed) | selectattr('table') | list %}
    {% do check_table_sources(feed, tables) if tables | rejectattr('name', 'eq', 'default') | list %}
    {% set loads = [{'state': state, 'rows': 0}] %}
    {% for options in tables %}
        {% do loads.append((land_growing_table if options.grows_by else land_table)(feed, loads[-1].state, options)) %}
    {% endfor %}
    {% do loads.append(reread_files(feed, loads[-1].state)) %}
    {% do loads.append(land_files(feed, loads[-1].state, files)) %}
    {{ return({
        'state': loads[-1].state, 'rows': loads | sum(attribute='rows'),
        'reason': loads | map(attribute='reason') | select | join(', '),
    }) }}
{% endmacro %}

{# Takes out the rows that landed on trial. No report has them, and the next build starts their feed afresh. #}
{% macro end_trials() %}
    {% for name, state in this_build().tables.items() if state.is_trial %}
        {% do write_rows('delete from ' ~ api.Relation.create(target.database, pipeline_schema(), name)) %}
        {% do write_rows('delete from ' ~ log_table('deliveries') ~ ' where feed = ' ~ sql_text(name.removeprefix('bronze_'))) %}
        {% do adapter.commit() %}
    {% endfor %}
{% endmacro %}

{% macro stored_bronze_state() %}
    {{ return(this_build().tables.get(this.identifier) if load_cached_relation(this) else none) }}
{% endmacro %}

{# Starts a feed afresh, with an empty table and nothing in its logs. Returns its state. #}
{% macro create_bronze(feed) %}
    {% set is_ours = this.identifier in this_build().tables %}
    {% if not is_ours and load_cached_relation(this) and run_query('select 1 from ' ~ this ~ ' limit 1') | length %}
        {% do stop(this ~ ' has rows that retail_medallion has no record of landing, so it was left alone.'
            ~ ' Rename that table, or set MEDALLION_DATABASE to another file.') %}
    {% endif %}
    {% set state = {'generation': invocation_id, 'version': 0, 'changes': 'deliveries', 'columns': []} %}
    {% do mark_unfinished(state) %}
    {% do write_rows('drop table ' ~ this) if load_cached_relation(this) %}
    {% do write_rows('create table ' ~ this ~ ' (_source_file varchar, _row_number bigint, _loaded_at timestamp(6),'
        ~ ' _ingest_timestamp varchar, _delivery bigint, _malformed varchar)' ~ table_layout()) %}
    {% for log in ['deliveries', 'file_sightings', 'removals'] if is_ours %}
        {% do write_rows('delete from ' ~ log_table(log) ~ ' where feed = ' ~ sql_text(feed)) %}
    {% endfor %}
    {{ return(state) }}
{% endmacro %}

{# Trino has no transaction to roll back. Nothing has read the load's rows, and they land again from their table.
   Columns that it added stay, and removals that it logged are still true. Returns the state to go on from. #}
{% macro undo_unfinished_load(feed, state) %}
    {% do write_rows('delete from ' ~ this ~ ' where _delivery > ' ~ state.version) %}
    {% for log in ['deliveries', 'removals'] %}
        {% do write_rows('delete from ' ~ log_table(log)
            ~ ' where feed = ' ~ sql_text(feed) ~ ' and delivery > ' ~ state.version) %}
    {% endfor %}
    {% set added = column_names(this) | reject('in', reserved_names() + ['_ingest_timestamp'] + state.columns) | list %}
    {{ return(dict(state.items() | rejectattr(0, 'eq', 'unfinished'), columns=state.columns + added)) }}
{% endmacro %}

{# The bronze column that a header becomes. #}
{% macro bronze_name(header) %}
    {{ return(modules.re.sub('\\W+', '_', (header | string).strip().lower())) }}
{% endmacro %}

{% macro reserved_names() %}
    {{ return(['_source_file', '_row_number', '_loaded_at', '_delivery', '_malformed', 'rowid']) }}
{% endmacro %}

{# One source's bronze columns, in its headers' order. No two are alike, and none is reserved. #}
{% macro bronze_names(headers) %}
    {% set uses = dict.fromkeys(reserved_names(), 1) %}
    {% set names = [] %}
    {% for header in headers %}
        {% set plain = bronze_name(header) or 'column_' ~ loop.index %}
        {% for number in range(uses.get(plain, 0) + 1, uses | length + 2) %}
            {% set name = plain if number == 1 else plain ~ '__' ~ number %}
            {% if name not in uses %}
                {% do uses.update({name: 1, plain: number}) %}
                {% do names.append(name) %}
                {% break %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{# The SQL for each bronze column of a source whose text columns are c0, c1 and so on. An empty cell is NULL,
   and `_ingest_timestamp` is there if the source has its own under any spelling. #}
{% macro bronze_cells(names, left_out=[]) %}
    {% set cells = {} %}
    {% set own_times = {'ingesttimestamp': [], 'ingestedat': []} %}
    {% for name in names if name not in left_out %}
        {% do cells.update({name: 'nullif(c' ~ names.index(name) ~ ", '')"}) %}
        {% do own_times.get(name.replace('_', ''), []).append(cells[name]) %}
    {% endfor %}
    {% set times = own_times.ingesttimestamp + own_times.ingestedat %}
    {% set ranked = ([cells.get('_ingest_timestamp')] + times) | select | unique | join(', ') %}
    {{ return(dict(cells, _ingest_timestamp='coalesce(' ~ ranked ~ ', null)') if times else cells) }}
{% endmacro %}

{# Gives the bronze table the columns that it lacks, and returns its state with them.
   Those that only withdrawn deliveries have do not count, or one wrong file would fill its feed for good. #}
{% macro add_bronze_columns(feed, state, cells, source, also_landing=[]) %}
    {% set new = cells | reject('in', state.columns) | list %}
    {% set limit = landing_limits().columns %}
    {% if new and (state.columns + new) | length > limit %}
        {% set in_use = run_query('select distinct column_names from ' ~ log_table('deliveries') ~ ' where feed = '
            ~ sql_text(feed) ~ ' and not ' ~ is_withdrawn([feed])) | join(',', attribute=0) %}
        {% set count = (in_use.split(',') + cells | list + also_landing) | select | unique | list | length %}
        {% do stop(refusal(source, 'would give its feed ' ~ count ~ ' columns, over the limit of ' ~ limit,
            'If an earlier file was wrong, add it to ignore_deliveries. Otherwise export fewer columns')) if count > limit %}
    {% endif %}
    {% for name in new if name != '_ingest_timestamp' %}
        {% do write_rows('alter table ' ~ this ~ ' add column ' ~ adapter.quote(name) ~ ' varchar') %}
    {% endfor %}
    {{ return(dict(state, columns=state.columns + new)) }}
{% endmacro %}

{# Writes the rows of `from_clause` to bronze, and returns their number. The other arguments are SQL over those rows. #}
{% macro insert_bronze_rows(from_clause, cells, source_file, row_number, delivery, malformed='null', with_clause='') %}
    {% set loaded_at = 'cast(' ~ load_time() ~ ' as timestamp(6))' %}
    {% set time = 'coalesce(' ~ cells.get('_ingest_timestamp', 'null') ~ ', cast(' ~ loaded_at ~ ' as varchar))' %}
    {% set values = dict(
        cells, _source_file=source_file, _row_number=row_number, _loaded_at=loaded_at, _ingest_timestamp=time,
        _delivery=delivery, _malformed=malformed
    ) %}
    {{ return(write_rows('insert into ' ~ this ~ ' ("' ~ values | join('", "') ~ '") ' ~ with_clause
        ~ ' select ' ~ values.values() | join(', ') ~ ' from ' ~ from_clause)) }}
{% endmacro %}

{% macro load_time() %}
    {{ return("timestamp '" ~ this_build().started_at ~ "'") }}
{% endmacro %}

{# Records deliveries, in the transaction that wrote their rows. #}
{% macro log_deliveries(feed, deliveries) %}
    {% set insert %}
        insert into {{ log_table('deliveries') }}
        (feed, loaded_at, delivery, row_count, source_file, column_names, typed_columns, content_hash, separator)
        select
            {{ sql_text(feed) }}, {{ load_time() }}, delivery, row_count, source_file, column_names, typed_columns,
            nullif(content_hash, ''), nullif(separator, '')
        from (values
            {%- for source in deliveries %}
                ({{ source.delivery }}, {{ source.rows or 0 }}, {{ sql_texts([
                    source.name, source.columns | join(','), source.typed | join(','), source.hash, source.separator
                ]) }}){{ ',' if not loop.last }}
            {%- endfor %}
        ) as logged (delivery, row_count, source_file, column_names, typed_columns, content_hash, separator)
    {% endset %}
    {% do write_rows(insert) %}
    {% do confirm_logged('deliveries', insert,
        'feed = ' ~ sql_text(feed) ~ ' and delivery = ' ~ deliveries[-1].delivery) %}
{% endmacro %}

{% macro cell_list(count, start=0) %}
    {{ return('c' ~ range(start, count) | join(', c')) }}
{% endmacro %}
