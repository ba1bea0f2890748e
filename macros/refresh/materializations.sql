{# A model's SQL is always the plain query over all history. An incremental refresh runs that same query over slices of
   its inputs, so there is no second version of the logic to keep in step. #}

{# A table that picks its own refresh: nothing, only what changed, or in full. #}
{% materialization refreshed_table, default %}
    {{ return(refresh_model('table')) }}
{% endmaterialization %}

{# A view that is created again only when its SQL or the shape of an input changes. #}
{% materialization refreshed_view, default %}
    {{ return(refresh_model('view')) }}
{% endmaterialization %}

{# A staging model: a view of bronze, up to the last delivery whose findings are stored. #}
{% materialization checked_view, default %}
    {{ return(refresh_model('view')) }}
{% endmaterialization %}

{% macro refresh_model(type) %}
    {% set plan = plan_refresh(type) %}
    {% if plan.refresh == 'no_op' %}
        {% do commit_refresh(plan.refresh, plan.reason, 0, plan.state) %}
    {% else %}
        {% do mark_unfinished(plan.state) %}
        {% do run_hooks(pre_hooks, inside_transaction=false) %}
        {% do run_hooks(pre_hooks) %}
        {% if plan.how.strategy == 'stage' %}
            {% set written = store_steps(plan) %}
        {% elif plan.refresh == 'full' %}
            {% set written = rebuild(plan, type) %}
        {% elif type == 'view' %}
            {% set changed = run_query('select count(*) from ' ~ part_of(this.identifier, 'changes') ~ ' where _sign = 1') %}
            {% set written = {'rows': changed[0][0] | int, 'state': {}} %}
        {% else %}
            {% set writers = {'append': append_deliveries, 'merge': merge_changed_keys, 'add': add_differences} %}
            {% set written = writers[plan.how.strategy](plan) %}
        {% endif %}
        {% do run_hooks(post_hooks) %}

        {% set state = dict(plan.state, **written.state) %}
        {% do commit_refresh(plan.refresh, plan.reason, written.rows, state, plan.sql if plan.is_new_query else none) %}
        {% do this_build().logs.update(dict.fromkeys(state.parts, 'table')) %}
        {% do run_hooks(post_hooks, inside_transaction=false) %}
        {% do share_slice(model.config.meta.slice) if 'slice' in model.config.meta and plan.refresh == 'incremental' %}
    {% endif %}
    {{ return({'relations': [this.incorporate(type=type)]}) }}
{% endmacro %}

{# Builds the whole table or view. Like each way of writing, it returns the `rows` written and what to add to the `state`. #}
{% macro rebuild(plan, type) %}
    {% set how = plan.how %}
    {% set rows = replace_relation(type, plan.sql, how.get('key')) %}
    {% do check_unique_key(this) if type == 'table' or not plan.is_locked %}
    {% set has_log = how.strategy == 'merge' and start_change_log(plan, type) %}
    {{ return({'rows': rows, 'state': {
        'key': how.get('key'),
        'changes': 'log' if has_log else none,
        'parts': part_names(['changes'] if has_log else []),
        'columns': column_names(this) if how else [],
    }}) }}
{% endmacro %}

{# Creates this model's table or view in place of whatever has its name. #}
{% macro replace_relation(type, query, key=none) %}
    {% set existing = load_cached_relation(this) %}
    {% do adapter.drop_relation(existing) if existing and existing.type != type %}
    {% set rows = write_rows('create or replace ' ~ type ~ ' ' ~ this ~ (table_layout(key) if type == 'table') ~ ' as\n' ~ query) %}
    {% do apply_grants(this, config.get('grants'), should_revoke=false) if config.get('grants') %}
    {% do persist_docs(this.incorporate(type=type), model) if config.get('persist_docs') %}
    {{ return(rows) }}
{% endmacro %}

{# Checks the rows just written against the model's unique_key, before they are committed. Unlike a test after the
   commit, this keeps a repeated row from every later table, in this build and the next. #}
{% macro check_unique_key(rows) %}
    {% set key = config.get('unique_key') %}
    {% set columns = [key] if key is string else key %}
    {% for repeated in (run_query(
        'select ' ~ quoted(columns) ~ ' from ' ~ rows ~ ' group by ' ~ quoted(columns) ~ ' having count(*) > 1 limit 1'
    ) if key else []) %}
        {% do stop(this.identifier ~ ' would have more than one row for ' ~ columns | join(', ') ~ ' = ' ~ repeated | join(', ')
            ~ '. Look in ' ~ model.original_file_path ~ ' for a join that repeats rows, or change its unique_key.') %}
    {% endfor %}
{% endmacro %}
