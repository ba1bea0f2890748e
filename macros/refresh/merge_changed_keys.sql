{# Works out each changed key again from all its versions, so arrival order cannot matter, and replaces its rows. #}
{% macro merge_changed_keys(plan) %}
    {% set key = plan.how.key %}
    {% set changed = scratch_table('keys', changed_keys(plan)) %}
    {% set keys = changed.name %}
    {% set ranges = key_ranges(keys, key) %}
    {% set or_null = ' or ' ~ key ~ ' is null' if run_query('select 1 from ' ~ keys ~ ' where ' ~ key ~ ' is null') else '' %}
    {% set listed = 'select ' ~ key ~ ' from ' ~ keys ~ ' where ' ~ key ~ ' is not null' %}
    {% set slice = covering_slice(plan, plan.inputs[plan.how.inputs[0]], key, listed) if not or_null %}
    {% set witnesses = witness_keys(plan, changed, ranges, slice) %}
    {# As in the report of a feed that the shop does not have. #}
    {% if not changed.rows and not witnesses.rows %}
        {% do plan.state.update(version=plan.last.version) %}
        {{ return(0) }}
    {% endif %}
    {% set is_changed = '(' ~ key ~ ' in (' ~ listed ~ ')' ~ or_null ~ ')' %}
    {% set is_needed = '(' ~ key ~ ' in (' ~ listed ~ ' union all select ' ~ key ~ ' from ' ~ witnesses.name ~ ')'
        ~ in_ranges(key, ranges) ~ or_null ~ ')' %}

    {% set fresh = scratch_table('fresh', rows_for_keys(plan, is_needed, slice)).name %}
    {% set stored = scratch_table('stored', 'select * from ' ~ this ~ ' where ' ~ is_needed).name %}
    {% if keys_are_entangled(plan, witnesses.name, fresh, stored) %}
        {{ return(rebuild_table(plan)) }}
    {% endif %}
    {% do check_unique_key(fresh) %}

    {% set change_log %}
        create or replace table {{ log_table('changes__' ~ this.identifier) }} as
        select *, -1 as _sign from {{ stored }} where {{ is_changed }}
        union all
        select *, 1 as _sign from {{ fresh }} where {{ is_changed }}
    {% endset %}
    {% do write_rows(change_log) %}

    {# NULL matches nothing in a MERGE. #}
    {% do write_rows('delete from ' ~ this ~ ' where ' ~ key ~ ' is null') if or_null %}
    {% set merge %}
        merge into {{ this }} as stored
        using (
            select {{ key }}{{ ', null' * plan.last.columns | length }} from ({{ listed }}) as listed
            union all
            select null, fresh.* from {{ fresh }} as fresh where {{ is_changed }}
        ) as changes (_replaced_key, "{{ plan.last.columns | join('", "') }}")
        on stored.{{ key }} = changes._replaced_key{{ in_ranges('stored.' ~ key, ranges) }}
        when matched then delete
        when not matched and changes._replaced_key is null
            then insert values (changes."{{ plan.last.columns | join('", changes."') }}")
    {% endset %}
    {% do write_rows(merge) %}
    {% do plan.update(merged=[fresh, stored]) %}
    {{ return(run_query('select count(*) from ' ~ fresh ~ ' where ' ~ is_changed)[0][0] | int) }}
{% endmacro %}
