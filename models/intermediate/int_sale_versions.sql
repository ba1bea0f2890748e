{{ config(materialized='ephemeral') }}
{% set same_life = 'partition by feed, _document, store_id, life order by _time, _batch, first_sequence' %}

-- The rule for what may replace what. A version of a sale is its pieces of one time. It takes the place of the one
-- before only if it is plainly the same sale, and plainly the whole of it.
with versions as (
    select
        feed,
        _document,
        store_id,
        life,
        _time,
        _batch,
        _is_delete,
        min(_sequence) as first_sequence,
        min(case when reuses_id then _sequence end) as reusing_sequence,
        min_by(differences, case when reuses_id then _sequence end) as differences,
        min_by(earlier_delivery, case when reuses_id then _sequence end) as reused_delivery,
        max(_delivery) as _delivery,
        max(status) as status,
        max(repeated_lines) as repeated_lines,
        bool_or(has_time) as has_time,
        bool_or(is_change) as is_change,
        bool_and(is_update) as is_update,
        bool_or(ids is not null or has_whole_orders) as names_its_lines,
        {{ merged_lists('products') }} as products,
        {{ merged_lists('new_products') }} as new_products,
        {{ merged_lists('unsold_products') }} as unsold_products,
        {{ merged_lists('lines') }} as lines
    from {{ ref('int_sale_pieces') }}
    group by 1, 2, 3, 4, 5, 6, 7
),

paired as (
    select
        *,
        {% for column in ['status', 'products', 'lines'] -%}
            {{ previous_given(column) }} over same_life as earlier_{{ column }},
        {% endfor -%}
        {% for column in ['_time', '_delivery', '_is_delete', 'has_time', 'names_its_lines'] -%}
            lag({{ column }}) over same_life as earlier_{{ column.lstrip('_') }},
        {% endfor -%}
        {{ shared_count('products', 'products') }} as product_count,
        coalesce({{ shared_count('new_products', 'new_products') }}, 0) as new_count,
        sum({{ shared_count('new_products', 'new_products') }}) over same_life as products_so_far,
        coalesce({{ shared_count('unsold_products', 'unsold_products') }}, 0) as unsold_count,
        row_number() over same_life as place
    from versions
    window same_life as ({{ same_life }})
),

compared as (
    select
        *,
        coalesce(not earlier_is_delete and not names_its_lines and not earlier_names_its_lines, false) as may_be_part,
        has_time and earlier_has_time as are_timed,
        {{ shared_count('products', 'earlier_products') }} as shared_products,
        {{ shared_count('earlier_products', 'earlier_products') }} as earlier_product_count,
        {{ shared_count('lines', 'earlier_lines') }} as shared_lines
    from paired
),

doubted as (
    select
        *,
        case
            when reusing_sequence is not null then 'id_reused'
            when not may_be_part or products is null then null
            when is_change and not (is_update or _is_delete) and _time = earlier_time and shared_products = 0
                then 'same_commit'
            -- A change feed's update of an order's only product is the whole order, whatever it changes.
            when
                is_change and product_count - unsold_count < products_so_far
                and (products_so_far - new_count > 1 or not (is_update or _is_delete))
                then 'change_without_line_id'
            when _is_delete or is_update then null
            when
                are_timed and _time <= earlier_time + interval '60' second
                and (shared_lines = 0 or feed = 'pos_transactions')
                and (shared_products = 0 or (coalesce(status = earlier_status, true) and not is_change))
                then 'lines_a_moment_apart'
            when shared_products = 0 and (new_count = product_count or not are_timed)
                then 'order_continues_in_another_file'
        end as doubt
    from compared
),

judged as (
    select
        *,
        case
            when doubt = 'id_reused' then doubt
            when doubt = 'change_without_line_id' and coalesce(repeated_lines, '') <> 'last' then doubt
            when repeated_lines is null then nullif(doubt, 'same_commit')
        end as conflict,
        -- Under `keep`, further lines go on with the version before, and so do those lines when they are sent again.
        coalesce(doubt = 'same_commit', false) or coalesce(repeated_lines = 'keep' and (
            doubt in ('order_continues_in_another_file', 'lines_a_moment_apart')
            or (
                may_be_part and not _is_delete and shared_products = product_count
                and shared_products = earlier_product_count and products_so_far > product_count
            )
        ), false) as continues
    from doubted
)

select
    feed,
    coalesce(reusing_sequence, first_sequence) as _sequence,
    conflict,
    differences,
    coalesce(reused_delivery, earlier_delivery) as earlier_delivery,
    max(case when not continues then _time end) over so_far as version_time,
    {{ last_given('_batch', 'not continues', order='place') }} over so_far as version_batch,
    -- Only a moment apart is a product that comes again a further line. After that, it is sent again.
    max(case when not (continues and coalesce(doubt, '') = 'lines_a_moment_apart') then _time end)
        over so_far as turn_time
from judged
window so_far as (partition by feed, _document, store_id, life order by place)
