{# Tests the promise of add_up: the totals of a sample of the facts must be those of its two halves together. Once that
   has held for a full sample, it is not tested again until the SQL changes. #}
{% macro totals_add_up(plan, facts) %}
    {% set size = 50000 %}
    {% set key = facts.state.key %}
    {% set unit = plan.how.per or key %}
    {% set columns = columns_used(plan, facts, [key, unit]) %}
    {% set query %}
        select *, dense_rank() over (order by {{ unit }}, case when {{ unit }} is null then {{ key }} end) % 2 as _half
        from (select {{ columns }} from {{ facts.relation }} limit {{ size }}) as sampled
    {% endset %}
    {% set sample = scratch_table('sample', query) %}

    {% set rows = '(select ' ~ columns ~ ' from ' ~ sample.name %}
    {% set parts = [(-1, plan.sql.replace(facts.relation, rows ~ ')'))] %}
    {% for half in [0, 1] %}
        {% do parts.append((1, totals_of(plan, facts, rows ~ ' where _half = ' ~ half ~ ')', 1))) %}
    {% endfor %}
    {% set holds = not run_query('select 1 from (' ~ signed_totals(plan, parts) ~ ') as differences where '
        ~ (plan.how.sums + ['row_count']) | join(' <> 0 or ') ~ ' <> 0 limit 1') %}
    {% do plan.state.update(additive=plan.state.fingerprint) if holds and sample.rows == size %}
    {{ return(holds) }}
{% endmacro %}
