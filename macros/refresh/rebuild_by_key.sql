{# Builds a refresh_by table in key order, so that later merges skip most of it. A large one is built a range of keys
   at a time, which keeps its joins and sorts in memory. #}
{% macro rebuild_by_key(plan) %}
    {% set key = plan.how.key %}
    {% set batches = key_batches(plan) if plan.state.entangled != plan.state.fingerprint else [] %}
    {% if not batches %}
        {% set written = replace_relation('table', 'select * from (\n' ~ plan.sql ~ '\n) as model_rows order by ' ~ key) %}
        {% do check_unique_key(this) %}
        {{ return(written) }}
    {% endif %}

    {% do replace_relation('table', 'select * from (\n' ~ plan.sql ~ '\n) as model_rows limit 0') %}
    {% do plan.state.update(columns=column_names(this)) %}
    {% set written = [] %}
    {% for in_batch in batches %}
        {% do written.append(write_rows('insert into ' ~ this ~ ' ' ~ rows_for_keys(plan, in_batch) ~ ' order by ' ~ key)) %}
        {% do check_unique_key('(select * from ' ~ this ~ ' where ' ~ in_batch ~ ') as batch') %}
        {% do log('{}: part {} of {}, {:,} rows'.format(this.identifier, loop.index, loop.length, written | sum), info=true) %}
    {% endfor %}

    {% set witnesses = witness_keys(plan).name %}
    {% set fresh = scratch_table('fresh', rows_for_keys(plan, key ~ ' in (select ' ~ key ~ ' from ' ~ witnesses ~ ')')) %}
    {{ return(rebuild_by_key(plan) if keys_are_entangled(plan, witnesses, fresh.name, this) else written | sum) }}
{% endmacro %}
