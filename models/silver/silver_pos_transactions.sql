{{ config(unique_key='_sequence', post_hook='{{ stop_on_mixed_currencies() }}') }}
{{ refresh_by('transaction_id',
    inputs=['stg_pos_transactions', 'int_ended_lines'],
    lookups={'silver_products': ['product_name', 'category', 'brand', 'list_price']},
    appended=['int_line_findings'],
    skips_null=true
) }}

with live_lines as (
    select
        till_rows.*,
        coalesce(till_rows.store_id, ended.store_id) as line_store_id
    from {{ accepted_lines('pos_transactions', priced=true) }} as till_rows
    left join {{ ref('int_ended_lines') }} as ended
        on till_rows._sequence = ended._sequence and ended.feed = 'pos_transactions'
    where not till_rows._is_delete and ended._ended_at is null
),

products as (
    select * from {{ ref('silver_products') }}
),

-- A receipt may name its time on one line only. A line's status is its own, since a till can void one line.
lines as (
    select
        *,
        coalesce(sold_at, max(sold_at) over (partition by transaction_id, line_store_id)) as line_sold_at
    from live_lines
)

select
    lines.transaction_id,
    lines.line_id,
    lines.product_id,
    lines.line_store_id as store_id,
    lines.line_sold_at as sold_at,
    cast(date_trunc('week', lines.line_sold_at) as date) as week_start,
    lines.quantity,
    lines._price as unit_price,
    lines.discount_pct,
    lines.line_total,
    {{ line_value('cast(quantity as decimal(28, 4))', '_price') }} as total_amount,
    lines.status,
    lines.currency,
    lines._source_name as source_name,
    products.product_name,
    products.category,
    products.brand,
    {{ lineage_columns('lines', warnings='lines._all_warnings') }}
from lines
left join products on lines.product_id = products.product_id
-- Stored in time order, a later build skips the old weeks unread.
order by lines.line_sold_at
