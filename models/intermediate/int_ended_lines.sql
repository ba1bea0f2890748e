{{ config(unique_key=['feed', '_sequence']) }}
{{ refresh_by('_document',
    inputs=['stg_orders', 'stg_order_items', 'stg_pos_transactions'], appended=['int_line_findings'], skips_null=true
) }}
{% set sale = 'partition by feed, _document, store_id' %}
{% set line = sale ~ ', line_id, product_key, is_return, return_key, _is_delete' %}
{% set later = 'between 1 following and unbounded following' %}

-- A version's verdict stands on its first row, and holds for all the rows of its time.
with versioned as (
    select
        contested.*,
        versions.conflict as version_conflict,
        versions.differences,
        versions.earlier_delivery as version_earlier_delivery,
        coalesce(max(versions.version_time) over same_time, contested._time) as version_time,
        coalesce(max(versions.version_batch) over same_time, contested._batch) as version_batch,
        case when contested.is_sale then max(versions.turn_time) over same_time else contested._time end as turn_time,
        bool_or(contested.is_sale) over same_time as comes_with_sales,
        bool_or(not contested.is_return and not contested._is_delete) over same_day as is_day_of_sale
    from {{ ref('int_contested_rows') }} as contested
    left join {{ ref('int_sale_versions') }} as versions
        on contested.feed = versions.feed and contested._sequence = versions._sequence
    window
        same_time as (
            partition by contested.feed, contested._document, contested.store_id, contested._time, contested._batch
        ),
        same_day as (partition by contested.feed, contested._document, contested.store_id, contested.sale_day)
),

keyed as (
    select
        *,
        is_sale or is_return as is_line,
        line_id is not null as has_id,
        case when line_id is null then product_id end as product_key,
        is_return and line_id is null and (sale_day is null or is_day_of_sale) as is_undated_return,
        -- Returns on different days are different returns. Dated as its sale, one is of the day it was written.
        case
            when not is_return or line_id is not null then null
            when not is_day_of_sale and sale_day is not null then cast(sale_day as varchar)
            when comes_with_sales then null
            when updated_at is not null then cast(cast(updated_at as date) as varchar)
            when repeated_lines = 'keep' then cast(quantity as varchar)
        end as return_key,
        -- Under `repeated_lines: keep`, a line's rows in one version all count, unless a change feed corrects them.
        coalesce(repeated_lines, '') <> 'keep' or _is_update or (_is_change and line_id is not null) as corrects,
        case when turn_time = _time then _batch else version_batch end as turn_batch
    from versioned
),

later_rows as (
    select
        *,
        min(case when is_line and corrects then _time end) over same_line as corrected_at,
        min(case when is_line then _time end) over later_turns as sent_again_at,
        min(case when is_line then _time end) over later_files as sent_in_later_file_at,
        min(case when has_id and not _is_delete then _time end) over same_figures as repeated_at,
        min(case when _is_delete and has_id then _time end) over same_id as line_deleted_at,
        min(case when _is_delete and not has_id then _time end) over same_sale as sale_deleted_at,
        -- A version whose lines have no ids is the whole order. No sale ends a return.
        case when is_sale and not has_id then min(case when is_sale then _time end) over later_versions end
            as next_version_at,
        case when is_sale then min(case when is_sale and not has_id then _time end) over later_versions end
            as next_whole_version_at,
        case
            when is_undated_return
                then min(case when is_undated_return and comes_with_sales then _time end) over same_product
        end as sent_with_order_at,
        lag(figures) over returns_in_turn as earlier_figures,
        lag(_delivery) over returns_in_turn as earlier_return_delivery
    from keyed
    window
        same_line as ({{ line }} order by _time, _batch, _sequence rows {{ later }}),
        returns_in_turn as ({{ line }} order by _time, _batch, _sequence),
        later_turns as ({{ line }} order by turn_time, turn_batch groups {{ later }}),
        later_files as ({{ line }}, _time, _batch order by _file groups {{ later }}),
        same_figures as ({{ sale }}, line_id, figures order by _time, _batch, _sequence rows {{ later }}),
        same_id as ({{ sale }}, line_id order by _time, _batch, _sequence rows {{ later }}),
        same_sale as ({{ sale }} order by _time, _batch, _sequence rows {{ later }}),
        same_product as ({{ sale }}, product_key order by _time, _batch groups {{ later }}),
        later_versions as ({{ sale }} order by version_time, version_batch groups {{ later }})
),

verdicts as (
    select
        *,
        case when is_line then {{ earliest([
            'corrected_at', 'sent_again_at', 'sent_in_later_file_at', 'repeated_at', 'line_deleted_at',
            'sale_deleted_at', 'next_version_at', 'next_whole_version_at', 'sent_with_order_at',
        ]) }} end as _ended_at,
        coalesce(version_conflict, case
            when store_id is null and has_stores then 'transaction_id_in_two_stores'
            when
                is_undated_return and return_key is null and not comes_with_sales and repeated_lines is null
                and not _is_update and figures <> earlier_figures and _delivery <> earlier_return_delivery
                then 'repeated_return'
        end) as conflict
    from later_rows
)

select
    feed,
    _document,
    order_id,
    transaction_id,
    store_id,
    _sequence,
    _ended_at,
    version_time as _version_time,
    version_batch as _version_batch,
    conflict,
    case when conflict = 'id_reused' then differences end as differences,
    case when conflict is not null then _delivery end as _delivery,
    case
        when conflict = version_conflict then version_earlier_delivery
        when conflict = 'repeated_return' then earlier_return_delivery
    end as earlier_delivery
from verdicts
where
    _ended_at is not null or conflict is not null or version_time <> _time or version_batch <> _batch
    or store_id is distinct from named_store_id
