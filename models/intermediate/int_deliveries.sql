{{ config(materialized='refreshed_view') }}

with deliveries as (
    select
        *,
        {{ delivery_id() }} as delivery_id,
        {{ is_withdrawn(feed_names()) }} as is_withdrawn,
        case feed
            {% for feed in feed_names() -%}
                when '{{ feed }}' then {{ source_name_of(feed) }}
            {% endfor -%}
        end as source_name
    from {{ source('medallion_log', 'deliveries') }}
),

held as (
    {{ held_deliveries(ref('int_findings')) }}
),

-- Only a file can be replaced, so without a landing folder one feed gives the empty answer.
replaced as (
    {% for feed in feed_names()[:none if env_var('MEDALLION_LANDING', '') else 1] %}
        {{ 'union' if not loop.first }}
        select distinct
            feed,
            _delivery
        from ({{ replaced_deliveries(feed, findings_of(feed)) }}) as replacements
    {% endfor %}
),

-- The rows of a dump that the dump before had too. Staging does not show them.
repeats as (
    select
        '' as feed,
        0 as delivery,
        0 as repeats
    {% for feed in feed_names() if sources_that_deliver(feed, 'everything') %}
        union all
        select
            '{{ feed }}' as feed,
            delivery,
            repeats
        from {{ staged_part(feed, 'dumps') }}
    {% endfor %}
)

select
    deliveries.delivery_id,
    deliveries.feed,
    deliveries.delivery as _delivery,
    deliveries.source_file as _source_file,
    deliveries.source_name,
    deliveries.loaded_at as _loaded_at,
    case
        when deliveries.is_withdrawn then 'withdrawn'
        when replaced.feed is not null then 'replaced'
        when held.feed is not null then 'held'
        else 'loaded'
    end as status,
    deliveries.row_count,
    cast(coalesce(repeats.repeats, 0) as bigint) as repeated_rows,
    deliveries.column_names
from deliveries
left join held on deliveries.feed = held.feed and deliveries.delivery = held._delivery
left join replaced on deliveries.feed = replaced.feed and deliveries.delivery = replaced._delivery
left join repeats on deliveries.feed = repeats.feed and deliveries.delivery = repeats.delivery
