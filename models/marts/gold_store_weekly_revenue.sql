{{ config(unique_key=['store_id', 'week_start']) }}
{{ refresh_by('week_start', inputs=['silver_pos_transactions']) }}

with till_lines as (
    select * from {{ ref('silver_pos_transactions') }}
    where not {{ is_cancelled('status') }}
)

select
    store_id,
    week_start,
    count(distinct transaction_id) as transactions,
    sum(quantity) as units_sold,
    sum(total_amount) as revenue
from till_lines
group by 1, 2
