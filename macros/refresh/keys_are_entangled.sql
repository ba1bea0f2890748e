{# Tests the promise of refresh_by. The witnesses are keys that did not change, so worked out apart from the others they
   must give the rows that are stored. If not, the SQL looks across keys, as a rank does, and must always run whole. #}
{% macro keys_are_entangled(plan, witnesses, fresh, stored) %}
    {% set is_witness = plan.how.key ~ ' in (select ' ~ plan.how.key ~ ' from ' ~ witnesses ~ ')' %}
    {% set fresh = 'select * from ' ~ fresh ~ ' where ' ~ is_witness %}
    {% set stored = 'select * from ' ~ stored ~ ' where ' ~ is_witness %}
    {% set differs = run_query('select 1 from ((' ~ fresh ~ ' except ' ~ stored ~ ') union all (' ~ stored ~ ' except '
        ~ fresh ~ ')) as differences limit 1') | length > 0 %}
    {% do mark_entangled(plan) if differs %}
    {{ return(differs) }}
{% endmacro %}
