{# A table that picks its own refresh: nothing, only what changed, or in full.
   A model's SQL is always the plain query over all history. An incremental refresh runs that same query over slices of
   its inputs, so there is no second version of the logic to keep in step. #}
{% materialization refreshed_table, default %}
    {% set plan = plan_refresh('table') %}
    {% set written = 0 %}
    {% do begin_refresh(plan) %}

    {% if plan.refresh != 'no_op' %}
        {{ run_hooks(pre_hooks, inside_transaction=false) }}
        {{ run_hooks(pre_hooks) }}
        {% if plan.refresh == 'full' %}
            {% set written = rebuild_table(plan) %}
        {% elif plan.how.strategy == 'append' %}
            {% set written = append_deliveries(plan) %}
        {% elif plan.how.strategy == 'merge' %}
            {% set written = merge_changed_keys(plan) %}
        {% else %}
            {% set written = add_differences(plan) %}
        {% endif %}
        {{ run_hooks(post_hooks) }}
    {% endif %}

    {% do commit_refresh(plan.refresh, plan.reason, written, plan.state) %}
    {% if plan.merged %}
        {% do this_build().merged.append(this.identifier) %}
        {% do store_slice(plan, model.config.meta.slice) if 'slice' in model.config.meta %}
    {% endif %}
    {% if plan.refresh != 'no_op' %}
        {{ run_hooks(post_hooks, inside_transaction=false) }}
    {% endif %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}
