{{ config(unique_key=['feed', '_sequence']) }}
{% set used = [
    'product_id', 'quantity', '_is_line', '_is_delete', '_is_accepted', '_may_repeat', '_warnings', '_delivery',
    '_sequence', '_time', '_file', '_batch',
] %}
{{ refresh_by('_document', appended=['int_line_findings'], skips_null=true, inputs={
    'stg_orders': used + ['order_id', 'line_id'],
    'stg_order_items': used + ['order_id', 'order_item_id'],
    'stg_pos_transactions': used + ['transaction_id', 'line_id'],
}) }}
{% set feeds = ['orders', 'order_items', 'pos_transactions'] %}

-- A document is an order, a till sale or, since an item can move to another order, one item.
-- Only a document with several rows can have a line that a later row ended.
with contested as (
    {% for feed in feeds %}
        select
            '{{ feed }}' as feed,
            _document,
            {{ 'null' if feed == 'pos_transactions' else 'order_id' }} as order_id,
            {{ 'transaction_id' if feed == 'pos_transactions' else 'null' }} as transaction_id,
            {{ 'order_item_id' if feed == 'order_items' else 'line_id' }} as line_id,
            product_id,
            {{ 'true' if feed_settings(feed).repeated_lines == 'keep' else 'false' }} as keeps_repeats,
            not _is_delete and coalesce(quantity >= 0, true) as is_sale,
            not _is_delete and coalesce(quantity < 0, false) as is_return,
            _is_delete,
            _time,
            _file,
            _batch,
            _sequence
        from {{ accepted_lines(feed) }} as accepted
        where _may_repeat and (_is_line or _is_delete)
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

keyed as (
    select
        *,
        line_id is not null as has_id,
        case when line_id is null then product_id end as product_key,
        -- Under `repeated_lines: keep`, one file's rows for a product are peers, and none ends another.
        case when line_id is not null or not keeps_repeats then _sequence end as place
    from contested
),

later_rows as (
    select
        *,
        min(_time) over same_line as sent_again_at,
        min(case when _is_delete and has_id then _time end) over same_id as line_deleted_at,
        min(case when _is_delete and not has_id then _time end) over same_document as document_deleted_at,
        -- A version whose lines have no ids is the whole order. No sale ends a return.
        case when is_sale and not has_id then min(case when is_sale then _time end) over later_versions end
            as next_version_at,
        case when is_sale then min(case when is_sale and not has_id then _time end) over later_versions end
            as next_whole_version_at
    from keyed
    window
        same_line as (
            partition by feed, _document, line_id, product_key, is_return
            order by _time, _file, place groups between 1 following and unbounded following
        ),
        same_id as (
            partition by feed, _document, line_id
            order by _time, _sequence rows between 1 following and unbounded following
        ),
        same_document as (
            partition by feed, _document order by _time, _sequence rows between 1 following and unbounded following
        ),
        later_versions as (
            partition by feed, _document order by _time, _batch groups between 1 following and unbounded following
        )
),

ends as (
    select
        *,
        {{ earliest([
            'sent_again_at', 'line_deleted_at', 'document_deleted_at', 'next_version_at', 'next_whole_version_at'
        ]) }} as _ended_at
    from later_rows
)

select
    feed,
    _document,
    order_id,
    transaction_id,
    _sequence,
    _ended_at
from ends
where not _is_delete and _ended_at is not null
