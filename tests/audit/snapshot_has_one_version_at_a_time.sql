-- No two of a customer's rows in the snapshot overlap, so the customer and dbt_valid_from are its key.
with versions as (
    select
        customer_id,
        dbt_valid_to,
        lead(dbt_valid_from) over (partition by customer_id order by dbt_valid_from) as next_from
    from {{ ref('customers_snapshot') }}
)

select customer_id from versions
where customer_id is null or (next_from is not null and coalesce(dbt_valid_to > next_from, true))
