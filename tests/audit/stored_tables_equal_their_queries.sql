-- Each table that builds have kept up step by step has the rows of its model's query, run over all history.
-- depends_on: {{ ref('gold_daily_revenue') }} {{ ref('gold_product_performance') }} {{ ref('gold_customer_cohorts') }}
{% set differing = tables_unlike_their_query() if execute and this_build().started_at else [] %}

select table_name from (values ('none'){% for name in differing %}, ('{{ name }}'){% endfor %}) as tables (table_name)
where table_name <> 'none'
