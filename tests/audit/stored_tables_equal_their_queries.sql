-- Each table that builds have kept up step by step has the rows of its model's query, run over all history.
-- A model that is not locked is built from that query every time, and may read the clock.
{% set differing = [] %}
{% for node in (graph.nodes.values() if execute and this_build().started_at else [])
    if node.config.materialized in ['refreshed_table', 'checked_view'] %}
    {% set state = this_build().tables.get(node.alias) %}
    {% if state and state.source == locked_models().get(node.name) and not have_same_rows(
        'select * from ' ~ node.relation_name, full_query(node.alias, state), column_names(node.relation_name)
    ) %}
        {% do differing.append(node.name) %}
        {% do log(node.name ~ ' differs from its query. Take it out of models/_lock.yml, and build.', info=true) %}
    {% endif %}
{% endfor %}

-- In a build, it runs after {{ ref('gold_daily_revenue') }}, {{ ref('gold_customer_360') }} and their inputs.
select table_name
from unnest(array[{{ sql_texts(differing) }}]) as tables (table_name)
where table_name <> ''
