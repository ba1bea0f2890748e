{# Works out each changed key again from all its versions, so arrival order cannot matter, and replaces its rows. #}
{% macro merge_changed_keys(plan) %}
    {% set how, key = plan.how, adapter.quote(plan.how.key) %}
    {% set keys = scratch_table('keys', changed_keys(plan)) %}
    {# As in the report of a feed that the shop does not have. #}
    {% if not keys.rows %}
        {{ return({'rows': 0, 'state': {'version': plan.last.version}}) }}
    {% endif %}
    {% set ranges = adapter.dispatch('key_ranges', 'retail_medallion')(keys.name, key) %}
    {% set has_null = not how.skips_null and run_query('select 1 from ' ~ keys.name ~ ' where ' ~ key ~ ' is null') %}
    {% set listed = 'select ' ~ key ~ ' from ' ~ keys.name %}
    {% set is_changed = key ~ ' in (' ~ listed ~ ')' ~ in_ranges(key, ranges) ~ (' or ' ~ key ~ ' is null' if has_null else '') %}

    {% set slices = {} %}
    {% for name, input in plan.inputs.items() if name in how.inputs %}
        {% set columns = columns_used(how, input, [how.key]) %}
        {% do slices.update({input.relation: scratch_table(name, 'select ' ~ quoted(columns) ~ ' from '
            ~ rows_to_search(input, how.key, listed, columns) ~ ' where ' ~ is_changed).name}) %}
    {% endfor %}
    {% set fresh = scratch_table('fresh', query_over(plan.sql, slices) ~ ' where ' ~ is_changed) %}
    {% do check_unique_key(fresh.name) %}
    {% do write_rows('create or replace table ' ~ part_of(this.identifier, 'changes') ~ ' as select *, -1 as _sign from ' ~ this
        ~ ' where ' ~ is_changed ~ ' union all select *, 1 as _sign from ' ~ fresh.name) %}

    {# NULL matches nothing in a MERGE. #}
    {% do write_rows('delete from ' ~ this ~ ' where ' ~ key ~ ' is null') if has_null %}
    {% set merge %}
        merge into {{ this }} as stored
        using (
            select {{ key }}{{ ', null' * plan.last.columns | length }} from {{ keys.name }} where {{ key }} is not null
            union all
            select null, fresh.* from {{ fresh.name }} as fresh
        ) as changes (_replaced_key, {{ quoted(plan.last.columns) }})
        on stored.{{ key }} = changes._replaced_key{{ in_ranges('stored.' ~ key, ranges) }}
        when matched then delete
        when not matched and changes._replaced_key is null
            then insert values (changes."{{ plan.last.columns | join('", changes."') }}")
    {% endset %}
    {% do write_rows(merge) %}
    {{ return({'rows': fresh.rows, 'state': {'merged_at': this_build().started_at}}) }}
{% endmacro %}

{# A query for the values of the model's refresh_by key whose rows may have changed. #}
{% macro changed_keys(plan) %}
    {% set key = adapter.quote(plan.how.key) %}
    select distinct {{ key }} from (
        {% for name in plan.changed if name not in plan.how.appended %}
            {% set input = plan.inputs[name] %}
            {{ 'union all' if not loop.first }}
            {% if name in plan.how.lookups %}
                select {{ key }} from {{ plan.inputs[plan.how.inputs | first].relation }}
                where "{{ input.state.key }}" in ({{ keys_changed_in(name, input.state.key, columns_used(plan.how, input)) }})
            {% else %}
                select {{ key }} from {{ changed_rows(plan, input) }} as changes
            {% endif %}
        {% else %}
            select {{ key }} from {{ this }} where false
        {% endfor %}
    ) as touched
    {{ 'where ' ~ key ~ ' is not null' if plan.how.skips_null }}
{% endmacro %}

{# Starts a refresh_by model's change log, and says whether it has one. A view's is its own query over its input's. #}
{% macro start_change_log(plan, type) %}
    {% set changes = part_of(this.identifier, 'changes') %}
    {% set input = plan.inputs.values() | first %}
    {% if type == 'table' %}
        {% set query = 'select *, 1 as _sign from ' ~ this ~ ' where false' %}
    {% elif plan.inputs | length == 1 and input.state and input.state.changes == 'log' %}
        {% set sides = [] %}
        {% for sign in [-1, 1] %}
            {% set rows = '(select ' ~ quoted(input.state.columns) ~ ' from ' ~ part_of(input.name, 'changes') ~ ' where _sign = ' ~ sign ~ ')' %}
            {% do sides.append('select *, ' ~ sign ~ ' as _sign from (' ~ query_over(plan.sql, {input.relation: rows}) ~ ') as side') %}
        {% endfor %}
        {% set query = sides | join(' union all ') %}
    {% else %}
        {{ return(false) }}
    {% endif %}
    {% set old_type = this_build().logs.get('changes__' ~ this.identifier) %}
    {% do write_rows('drop ' ~ old_type ~ ' ' ~ changes) if old_type and old_type != type %}
    {% do write_rows('create or replace ' ~ type ~ ' ' ~ changes ~ ' as\n' ~ query) %}
    {{ return(true) }}
{% endmacro %}

{# DuckDB's joins skip data unaided. #}
{% macro default__key_ranges(keys, key) %}{% endmacro %}

{# A further condition, starting with `and`, that holds `column` to what key_ranges gave. #}
{% macro in_ranges(column, ranges) %}
    {{ return(' and (' ~ column ~ ' between ' ~ ranges | join(' or ' ~ column ~ ' between ') ~ ')' if ranges else '') }}
{% endmacro %}
