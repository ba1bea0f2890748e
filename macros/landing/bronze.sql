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
    {% if not stored %}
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
    {% do loads.append(land_files(feed, loads[-1].state, files)) %}
    {{ return({
        'state': loads[-1].state, 'rows': loads | sum(attribute='rows'),
        'reason': loads | map(attribute='reason') | select | join(', '),
    }) }}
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
