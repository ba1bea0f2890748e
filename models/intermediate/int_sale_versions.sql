{{ config(materialized='ephemeral') }}

-- The rule for what may replace what. Each version of a sale is set beside the one before it: it takes that one's
-- place only if it is plainly the same sale, and plainly the whole of it.
with sale_rows as (
    select
        *,
        rank() over (partition by feed, _document, store_id, product_id order by _time, _batch, _file) = 1
            as is_new_product
    from {{ ref('int_contested_rows') }}
    where not is_return and not (_is_delete and line_id is not null)
),

versions as (
    select
        feed,
        _document,
        store_id,
        _time,
        _batch,
        _file,
        party,
        sale_day,
        _is_delete,
        min(_sequence) as _sequence,
        min(_delivery) as _delivery,
        min(sold_at) as sold_at,
        max(status) as status,
        max(currency) as currency,
        max(_source_name) as source_name,
        max(repeated_lines) as repeated_lines,
        bool_or(has_whole_orders) as has_whole_orders,
        bool_or(_has_time) as has_time,
        bool_or(_is_change) as is_change,
        bool_and(_is_update) as is_update,
        bool_and(is_new_product) as has_new_products,
        count(distinct case when is_new_product and is_sale then coalesce(product_id, '') end) as new_product_count,
        count(line_id) > 0 as has_ids,
        array_agg(distinct line_id) filter (where line_id is not null) as ids,
        array_agg(distinct coalesce(product_id, '')) filter (where is_sale or product_id is not null) as products,
        array_agg(distinct figures) filter (where is_sale) as lines
    from sale_rows
    group by 1, 2, 3, 4, 5, 6, 7, 8, 9
),

paired as (
    select
        *,
        {% for column in ['party', 'sale_day', 'sold_at', 'status', 'currency', 'ids', 'products', 'lines'] -%}
            {{ previous_given(column) }} over same_sale as earlier_{{ column }},
        {% endfor -%}
        {% for column in ['_time', '_batch', '_file', '_delivery', '_is_delete', 'source_name', 'has_time', 'has_ids'] -%}
            lag({{ column }}) over same_sale as earlier_{{ column.lstrip('_') }},
        {% endfor -%}
        {% for column in ['party', 'sale_day'] -%}
            row_number() over (partition by feed, _document, store_id, {{ column }} order by _time, _batch, _file, _sequence)
            = 1 as has_new_{{ column }},
        {% endfor -%}
        {{ shared_count('products', 'products') }} as product_count,
        sum(new_product_count) over same_sale as products_so_far
    from versions
    window same_sale as (partition by feed, _document, store_id order by _time, _batch, _file, _sequence)
),

compared as (
    select
        *,
        coalesce(not earlier_is_delete, false) as follows_a_version,
        earlier_time is null or _time <> earlier_time or _batch <> earlier_batch as is_later,
        coalesce(not has_ids and not earlier_has_ids and not has_whole_orders, false) as lacks_ids,
        has_time and earlier_has_time as are_timed,
        _time <= earlier_time + interval '60' second as is_a_moment_later,
        {{ shared_count('products', 'earlier_products') }} as shared_products,
        {{ shared_count('earlier_products', 'earlier_products') }} as earlier_product_count,
        {{ shared_count('lines', 'earlier_lines') }} as shared_lines,
        -- Lines under ids of their own replace no line, so their products may differ.
        coalesce(has_ids and earlier_has_ids and {{ shared_count('ids', 'earlier_ids') }} = 0, false) as adds_lines
    from paired
),

-- One difference is an ordinary correction. Two are probably another sale. What the sale has had before is none.
differing as (
    select
        *,
        concat_ws(
            ', ',
            case when party <> earlier_party and has_new_party
                then case feed when 'orders' then 'customer' else 'order' end end,
            case
                when sale_day <> earlier_sale_day and has_new_sale_day then 'day'
                when sold_at <> earlier_sold_at and _file <> earlier_file and has_ids then 'time of sale'
            end,
            case when shared_products = 0 and has_new_products and not adds_lines then 'products' end,
            case when currency <> earlier_currency then 'currency' end,
            case when source_name <> earlier_source_name then 'source' end
        ) as differences
    from compared
),

doubted as (
    select
        *,
        case
            when not follows_a_version then null
            when not _is_delete and differences like '%,%' then 'id_reused'
            when not lacks_ids then null
            when is_change and not (is_update or _is_delete) and _time = earlier_time and shared_products = 0
                then 'same_commit'
            when
                is_change and is_later and shared_products < earlier_product_count
                and (earlier_product_count > 1 or not (is_update or _is_delete))
                then 'change_without_line_id'
            when _is_delete or not is_later or is_update then null
            when
                are_timed and is_a_moment_later and (shared_lines = 0 or feed = 'pos_transactions')
                and (shared_products = 0 or (coalesce(status = earlier_status, true) and not is_change))
                then 'lines_a_moment_apart'
            when shared_products = 0 then 'order_continues_in_another_file'
        end as doubt
    from differing
),

judged as (
    select
        *,
        case
            when doubt = 'id_reused' then doubt
            when doubt = 'change_without_line_id' and repeated_lines is distinct from 'last' then doubt
            when repeated_lines is null then nullif(doubt, 'same_commit')
        end as conflict,
        -- Under `keep`, further lines go on with the version before, and so does their file when it is sent again.
        coalesce(doubt = 'same_commit', false) or coalesce(repeated_lines = 'keep' and (
            doubt in ('order_continues_in_another_file', 'lines_a_moment_apart')
            or (
                follows_a_version and lacks_ids and not _is_delete and not has_time and not earlier_has_time
                and shared_products = product_count and shared_products = earlier_product_count
                and products_so_far > product_count
            )
        ), false) as continues
    from doubted
)

select
    feed,
    _document,
    store_id,
    _time,
    _batch,
    _sequence,
    conflict,
    differences,
    earlier_delivery,
    is_later,
    max(case when is_later and not continues then _time end) over so_far as version_time,
    {{ last_given('_batch', 'is_later and not continues', order='place') }} over so_far as version_batch
from (
    select
        *,
        row_number() over (partition by feed, _document, store_id order by _time, _batch, _file, _sequence) as place
    from judged
) as placed
window so_far as (partition by feed, _document, store_id order by place)
