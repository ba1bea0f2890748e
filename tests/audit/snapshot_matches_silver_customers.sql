-- The snapshot's open rows equal silver_customers. It only warns, because `dbt run` leaves the snapshot behind until
-- the next `dbt build` or `dbt snapshot`.
{{ config(severity='warn') }}
{% set columns = 'customer_id, first_name, last_name, email, city, region, signup_date, tier' %}

with both_sides as (
    select
        {{ columns }},
        -1 as surplus
    from {{ ref('silver_customers') }}
    union all
    select
        {{ columns }},
        1 as surplus
    from {{ ref('customers_snapshot') }}
    where dbt_valid_to is null
)

select
    {{ columns }},
    sum(surplus) as surplus_in_snapshot
from both_sides
group by {{ columns }}
having sum(surplus) <> 0
