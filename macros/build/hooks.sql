{# Runs before any node: refuses bad settings and the wrong database, then reads the clock and the tables' states. #}
{% macro open_build() %}
    {% if not execute or flags.WHICH not in ['build', 'run', 'seed', 'snapshot', 'test', 'retry'] %}
        {{ return('') }}
    {% endif %}
    {% if project_name != 'retail_medallion' %}
        {# dbt calls a package's hooks in every run of its host project. #}
        {% if not selected_resources | map('replace', '.retail_medallion.', '') | reject('in', selected_resources) | list %}
            {{ return('') }}
        {% endif %}
        {% do check_host() %}
    {% endif %}
    {% do check_settings() %}
    {% do adapter.dispatch('open_engine', 'retail_medallion')() %}
    {% set logs = open_database() %}
    {% do this_build().update(started_at=build_time(), logs=logs, idle=[], unlocked=[], questions=[], slices={}, snapshots={}) %}
    {% do this_build().update(tables=states_of_our_tables(), parsers=store_parsers()) %}
    {% do this_build().update(landing=list_landing()) %}
    {% do plan_briefly_if_small() %}
    {{ return('') }}
{% endmacro %}

{# A small shop's build is mostly planning, and over staging's parsers one step of DuckDB's takes half of that. It pays
   only on many rows. A table's size is not known yet, and a host project's models are not ours to tune. #}
{% macro plan_briefly_if_small() %}
    {% if target.type == 'duckdb' and project_name == 'retail_medallion' and not declared_options(setting('feeds')) | selectattr('2.table') | list %}
        {% set rows = run_query('select coalesce(sum(row_count), 0) from ' ~ log_table('deliveries'))[0][0] %}
        {% set new_bytes = this_build().landing.values() | sum(start=[]) | sum(attribute='size') %}
        {% do run_query("set disabled_optimizers = 'projection_pullup'") if rows < 100000 and new_bytes < 2000000 %}
    {% endif %}
{% endmacro %}

{% macro default__open_engine() %}{% endmacro %}

{# A table that another materialization may write, as in a trial of materialized='table', is no longer as we left it. #}
{% macro states_of_our_tables() %}
    {% set states = read_states() %}
    {% set ours = ['refreshed_table', 'refreshed_view', 'checked_view', 'bronze', 'ephemeral', 'snapshot', 'test'] %}
    {% set taken = [] %}
    {% for node in graph.nodes.values() | rejectattr('config.materialized', 'in', ours) | selectattr('alias', 'in', states)
        if node.schema == pipeline_schema() and not node.alias.startswith('bronze_') %}
        {% do taken.append(node.alias) %}
    {% endfor %}
    {% if taken %}
        {% do forget_tables(taken) %}
        {% do adapter.commit() %}
    {% endif %}
    {{ return(read_states() if taken else states) }}
{% endmacro %}

{# Makes the parsers functions of the database, unless it has these already. Returns their fingerprint. It covers
   DuckDB's version, on which staging's indexes depend. #}
{% macro store_parsers() %}
    {% if target.type != 'duckdb' %}
        {{ return('') }}
    {% endif %}
    {% set orders = ([none] + declared_options(setting('feeds')) | map(attribute='2.date_order') | select | list) | unique | list %}
    {% set fingerprint = fingerprint_with_macros('create_parsers') ~ run_query('select version()')[0][0] %}
    {% set made_for = fingerprint ~ orders ~ setting('timezone') %}
    {% if 'parsers' not in this_build().logs or run_query('from ' ~ log_table('parsers'))[0][0] != made_for %}
        {% do write_rows(create_parsers(orders, setting('timezone'))
            ~ 'create or replace table ' ~ log_table('parsers') ~ ' as select ' ~ sql_text(made_for) ~ ' as made_for') %}
        {% do adapter.commit() %}
    {% endif %}
    {{ return(fingerprint) }}
{% endmacro %}

{# Runs after the last node. Returns SQL that fails while there is a question for a person: as the last step, it keeps no
   other file from reaching gold. #}
{% macro close_build(results) %}
    {% set ours = results | selectattr('node.package_name', 'eq', 'retail_medallion') | list if execute and this_build().started_at %}
    {% if not ours or flags.WHICH == 'seed' %}
        {{ return('') }}
    {% endif %}
    {% if this_build().idle %}
        {% do log_refreshes(this_build().idle) %}
        {% do adapter.commit() %}
    {% endif %}
    {% do drop_scratch_tables() %}

    {% do log_mended_files(built_relation('int_deliveries')) if flags.WHICH != 'test' %}
    {% set questions = questions_message() %}
    {% do end_trials() %}
    {% set has_failed = results | selectattr('status', 'in', ['error', 'fail', 'skipped']) | list %}
    {% if flags.WHICH in ['build', 'run'] %}
        {% do print_summary() %}
        {% do export_gold(ours, is_sound=not questions and not has_failed) %}
    {% endif %}
    {{ return(failing_query(questions) if questions else '') }}
{% endmacro %}

{# One of this project's models, from a hook, or none while this release has not built it. #}
{% macro built_relation(name) %}
    {% set node = graph.nodes['model.retail_medallion.' ~ name] %}
    {{ return(adapter.get_relation(node.database, node.schema, node.alias) if node.alias in this_build().tables else none) }}
{% endmacro %}

{# dbt lets a host project's models and configs take the place of a package's. Stops where that happened by accident. #}
{% macro check_host() %}
    {% set ours = graph.nodes.values() | selectattr('package_name', 'eq', 'retail_medallion') | list %}
    {% set names = ours | map(attribute='name') | list %}

    {% for node in ours %}
        {% for id in node.depends_on.get('nodes', []) if id.split('.')[1] == project_name and id.split('.')[2] in names %}
            {% do stop(project_name ~ ' and retail_medallion both have ' ~ id.split('.')[2] ~ ', and the package would read yours.'
                ~ ' Nothing was changed. Add `flags: {require_ref_searches_node_package_before_root: true}` to'
                ~ ' dbt_project.yml.') %}
        {% endfor %}
        {% if node.name == 'int_order_lines' and node.config.materialized != 'refreshed_table' %}
            {% do stop("dbt_project.yml makes retail_medallion's " ~ node.name ~ ' a ' ~ node.config.materialized ~ '. Nothing was'
                ~ ' changed. Move `+materialized` from directly under `models:` to `models: {' ~ project_name ~ ': ...}`.') %}
        {% endif %}
    {% endfor %}

    {% for name in ['currency', 'timezone'] if var(name, none) and not setting(name) %}
        {% do log('retail_medallion does not use the var ' ~ name ~ ' of ' ~ project_name ~ '. To give it one, set `vars:'
            ~ ' {retail_medallion: {' ~ name ~ ': ...}}`.', info=true) %}
    {% endfor %}
{% endmacro %}
