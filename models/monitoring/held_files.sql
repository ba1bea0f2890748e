with deliveries as (
    select * from {{ ref('int_deliveries') }}
    where status = 'held'
),

causes as (
    select
        checked.feed,
        checked._delivery,
        rules.rule,
        strpos(',' || coalesce(checked._holds, '') || ',', ',' || rules.rule || ',') > 0 as holds_by_itself,
        count(*) as rows_failed,
        min(checked._row_number) as first_row,
        -- A row keeps only its first unread value, after the name of its column.
        min_by(substr(checked._unread_value, strpos(checked._unread_value, ': ') + 2), checked._row_number) filter (
            where strpos(rules.rule, split_part(checked._unread_value, ': ', 1)) > 0
        ) as example_value
    from {{ ref('int_findings') }} as checked
    inner join deliveries on checked.feed = deliveries.feed and checked._delivery = deliveries._delivery
    cross join unnest({{ as_list("concat_ws(',', checked._holds, checked._reasons)") }}) as rules (rule)
    where
        checked._reasons is not null
        and strpos(coalesce(checked._holds, ''), replace(rules.rule, 'missing_', 'no_column:'))
        = strpos(coalesce(checked._holds, ''), rules.rule)
    group by 1, 2, 3, 4
)

select
    deliveries.delivery_id,
    deliveries.feed,
    deliveries._source_file,
    deliveries.source_name,
    deliveries.row_count,
    deliveries.column_names,
    causes.rule,
    causes.holds_by_itself,
    causes.rows_failed,
    causes.first_row,
    causes.example_value
from deliveries
inner join causes on deliveries.feed = causes.feed and deliveries._delivery = causes._delivery
