{% set declared = [] %}
{% for feed in feed_names() %}
    {% for name, rule in declared_rules(feed) | dictsort %}
        {% do declared.append('(' ~ sql_texts([feed, name, rule.action]) ~ ')') %}
    {% endfor %}
{% endfor %}

with rules as (
    select declared.* from (values {{ declared | join(', ') }}) as declared (feed, rule, action)
),

checked_rows as (
    select
        feed,
        _loaded_at,
        1 as row_count
    from {{ ref('int_checked_rows') }}
    where not _is_preimage
    union all
    select
        feed,
        _loaded_at,
        repeated_rows as row_count
    from {{ ref('int_deliveries') }}
    where repeated_rows > 0
),

loads as (
    select
        feed,
        _loaded_at,
        cast(sum(row_count) as bigint) as rows_checked
    from checked_rows
    group by 1, 2
),

failures as (
    select
        checked.feed,
        checked._loaded_at,
        broken.rule,
        count(*) as rows_failed
    from {{ ref('int_findings') }} as checked
    cross join unnest(split(concat_ws(',', checked._reasons, checked._warnings), ',')) as broken (rule)
    group by 1, 2, 3
)

select
    loads._loaded_at,
    loads.feed,
    rules.rule,
    rules.action,
    loads.rows_checked,
    coalesce(failures.rows_failed, 0) as rows_failed,
    cast(coalesce(failures.rows_failed, 0) as double) / loads.rows_checked as failure_ratio
from loads
inner join rules on loads.feed = rules.feed
left join failures
    on loads.feed = failures.feed and loads._loaded_at = failures._loaded_at and rules.rule = failures.rule
