{# `rows` with what the CTE in `findings` holds against each, and whether its file is held. This ends a staging model,
   so it also says how the model is refreshed, and tells bronze the feed's headers. #}
{% macro with_verdicts(feed, rows, findings) -%}
    {%- do check_names('feeds.' ~ feed.name ~ '.columns', feed.options.columns, feed.columns) %}
    {%- set headers = feed.columns | list + feed.columns.values() | sum(attribute='also', start=[]) %}
    {%- for mapping in feed.options.columns.values() if mapping is string %}
        {%- do headers.append(bronze_name(mapping)) %}
    {%- endfor %}
    {{- config(materialized='checked_view', meta={
        'refresh': {
            'strategy': 'stage', 'key': '_delivery', 'inputs': {'bronze_' ~ feed.name: none}, 'lookups': {},
            'appended': [feed.options.accounting] if feed.options.accounting else [],
        },
        'has_lines': feed.lines_of is not none,
        'headers': headers | map('replace', '_', '') | list,
    }) -}}
    (
    select checked.*, found._warnings, found._reasons, held._delivery is not null as _is_held
    from {{ rows }} as checked
    left join {{ findings | join }} as found on checked._sequence = found._sequence
    left join (
        {{ held_deliveries(findings | join) | indent }}
    ) as held on checked._delivery = held._delivery
) as judged
{%- endmacro %}

{# What every staging model ends its select list with. #}
{% macro staging_columns() -%}
    updated_at,
    coalesce(_ingest_timestamp, _loaded_at) as _ingest_timestamp,
    coalesce(_source, _source_file) as _source,
    _loaded_at, _delivery, _row_number, _sequence, _time, _has_time, _file, _file_rows, _batch, _may_repeat,
    _is_delete, _is_preimage, _warnings, _reasons,
    _reasons is null and not _is_held and not _is_preimage as _is_accepted
{%- endmacro %}

{# The deliveries that `findings` keep out whole: by a rule that holds its file, or by their share of invalid rows. #}
{% macro held_deliveries(findings) -%}
    select feed, _delivery
    from {{ findings }}
    where _reasons is not null
    group by feed, _delivery
    having count(_holds) > 0 or (count(*) > 20 and count(*) * 100 > max(_file_rows) * {{ setting('max_quarantine_pct') }})
{%- endmacro %}

{# The stored rows of a staging model's check_rules. #}
{% macro findings_of(feed) %}
    {% do ref('stg_' ~ feed) %}
    {{ return(part_of('stg_' ~ feed, 'findings')) }}
{% endmacro %}

{# The rows of a feed with lines that pass both their own rules and those of int_line_findings, with the warnings of
   both as `_all_warnings`. #}
{% macro accepted_lines(feed) -%}
    {%- set line_findings = '(select * from ' ~ ref('int_line_findings') ~ " where feed = '" ~ feed ~ "')" -%}
    (
        select staged.*, coalesce(staged._warnings || ',' || found._warnings, staged._warnings, found._warnings) as _all_warnings
        from {{ ref('stg_' ~ feed) }} as staged
        left join {{ line_findings }} as found on staged._sequence = found._sequence
        left join (
            {{ held_deliveries('(select * from ' ~ findings_of(feed) ~ ' union all ' ~ line_findings ~ ') as findings') | indent(8) }}
        ) as held on staged._delivery = held._delivery
        where staged._is_accepted and found._reasons is null and held._delivery is null
    )
{%- endmacro %}
