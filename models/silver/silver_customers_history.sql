{{ config(unique_key=['customer_id', '__START_AT']) }}
{{ refresh_by('customer_id', inputs=['stg_customers']) }}
{% set tracked = ['customer_id', 'first_name', 'last_name', 'email', 'city', 'region', 'signup_date', 'tier'] %}

with changing as (
    select customer_id from {{ ref('stg_customers') }}
    group by 1
    having count(*) > 1
),

versions as (
    select
        *,
        lead(_time) over (partition by customer_id order by _time, _batch, _sequence) as _ended_at
    from {{ ref('stg_customers') }}
    where _is_accepted and customer_id in (select changing.customer_id from changing)
),

spans as (
    select * from versions
    where not _is_delete
),

history as (
    {{ merge_intervals('spans', tracked) }}
)

select
    {{ tracked | join(', ') }},
    __START_AT,
    __END_AT,
    {{ lineage_columns() }}
from history

union all

-- A customer's only row needs no weighing.
select
    {{ tracked | join(', ') }},
    _time as __START_AT,
    null as __END_AT,
    {{ lineage_columns() }}
from {{ ref('stg_customers') }} as customers
where _is_accepted and not _is_delete and not exists (
    select 1 from changing
    where changing.customer_id = customers.customer_id
)
