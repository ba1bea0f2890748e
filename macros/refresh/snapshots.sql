{# Overrides dbt's macro: our snapshot goes by the build's clock, which cannot be set back. #}
{% macro snapshot_get_time() %}
    {% if execute and this_build().started_at and 'refresh' in model.config.meta %}
        {{ return("timestamp '" ~ this_build().started_at ~ "'") }}
    {% endif %}
    {{ return(dbt.snapshot_get_time()) }}
{% endmacro %}

{# The snapshot's pre-hook: plans its refresh, once for all the steps below. #}
{% macro begin_snapshot() %}
    {% if execute and this_build().started_at %}
        {% do this_build().snapshots.update({model.unique_id: {'plan': plan_refresh('table')}}) %}
        {# The snapshot changes in one MERGE, which is safe to repeat. A kill can only leave dbt's work table in the way. #}
        {% do run_query('drop table if exists ' ~ make_temp_relation(this)) if target.type == 'trino' %}
    {% endif %}
    {{ return('') }}
{% endmacro %}

{# Overrides dbt's macro, so that a snapshot with refresh_by compares only the keys that changed. Others are untouched. #}
{% macro snapshot_staging_table(strategy, source_sql, target_relation) %}
    {% set snapshot = this_build().get('snapshots', {}).get(model.unique_id) %}
    {% if not snapshot or snapshot.plan.refresh == 'full' and not flags.EMPTY %}
        {{ return(dbt.snapshot_staging_table(strategy, source_sql, target_relation)) }}
    {% endif %}

    {# Under --empty the source has no rows, which must not close every version for good. #}
    {% set plan = snapshot.plan %}
    {% set is_changed = plan.how.key ~ ' in (' ~ changed_keys(plan) ~ ')' if plan.refresh == 'incremental' else 'false' %}
    {# dbt asks for this query twice, and it reads each side three times. #}
    {% do snapshot.update(
        source=scratch_table('source', 'select * from (\n' ~ source_sql ~ '\n) as source_rows where ' ~ is_changed).name,
        stored=scratch_table('stored', 'select * from ' ~ target_relation ~ ' where ' ~ is_changed).name
    ) if not snapshot.source %}
    {{ return(dbt.snapshot_staging_table(strategy, 'select * from ' ~ snapshot.source, snapshot.stored)) }}
{% endmacro %}

{# The snapshot's post-hook: logs its refresh in its own transaction, as a model's materialization does. #}
{% macro log_snapshot() %}
    {% if execute and this_build().started_at %}
        {% set plan = this_build().snapshots[model.unique_id].plan %}
        {% set written = 0 if plan.refresh == 'no_op'
            else run_query('select count(*) from ' ~ this ~ ' where dbt_valid_from = ' ~ snapshot_get_time())[0][0] %}
        {% do commit_refresh(plan.refresh, plan.reason, written, dict(plan.state, parts=[]), plan.sql if plan.is_new_query else none) %}
    {% endif %}
    {{ return('') }}
{% endmacro %}
