{# Overrides dbt's macro, so that a snapshot with refresh_by compares only the keys that changed. Others are untouched. #}
{% macro snapshot_staging_table(strategy, source_sql, target_relation) %}
    {% set plan = plan_refresh('table') if 'refresh' in model.config.meta else {'refresh': 'full'} %}
    {% if plan.refresh == 'full' and not (plan.how and flags.EMPTY) %}
        {{ return(dbt.snapshot_staging_table(strategy, source_sql, target_relation)) }}
    {% endif %}

    {# Under --empty the source has no rows, which must not close every version for good. #}
    {% set is_changed = 'false' if plan.refresh != 'incremental'
        else plan.how.key ~ ' in (' ~ changed_keys(plan) ~ ')' %}
    {# dbt asks for this query twice, and it reads each side three times. #}
    {% set sides = this_build().snapshots.setdefault(model.unique_id, {}) %}
    {% do sides.update(
        source=scratch_table('source', 'select * from (\n' ~ source_sql ~ '\n) as source_rows where ' ~ is_changed).name,
        stored=scratch_table('stored', 'select * from ' ~ target_relation ~ ' where ' ~ is_changed).name
    ) if not sides %}
    {{ return(dbt.snapshot_staging_table(strategy, 'select * from ' ~ sides.source, sides.stored)) }}
{% endmacro %}
