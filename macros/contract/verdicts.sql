{# `rows` with what the CTE in `findings` holds against each, and whether its file is held. This ends a staging model,
   so it also says how the model is refreshed, and tells bronze the feed's headers. #}
{% macro with_verdicts(feed, rows, findings) -%}
    {%- set headers, declared = [], {} %}
    {%- for name, column in feed.columns.items() %}
        {%- set names = [] if column.type == 'doubt' or column.only_mapped else [name] + column.also + column.synonyms %}
        {%- do headers.extend(names) %}
        {%- do declared.update({name: {'names': names, 'looks_like': column.get('looks_like'), 'is_required': column.required is defined}})
            if not column.in_any_feed %}
    {%- endfor %}
    {%- for source in feed.sources %}
        {%- do check_names('feeds.' ~ feed.name ~ ('.sources.' ~ source.name if not loop.last) ~ '.columns', source.columns, feed.columns) %}
        {%- for mapping in source.columns.values() if mapping is string %}
            {%- do headers.append(bronze_name(mapping)) %}
        {%- endfor %}
    {%- endfor %}
    {{- config(materialized='checked_view', meta={
        'refresh': {
            'strategy': 'stage', 'key': '_delivery', 'inputs': {'bronze_' ~ feed.name: none}, 'lookups': {},
            'appended': [feed.accounting] if feed.accounting else [],
            'feed': feed.name, 'may_be_dump': feed.may_be_dump, 'delivers': feed.sources | map(attribute='delivers') | list,
            'max_missing_pct': setting('max_missing_pct') if sources_that_deliver(feed.name, 'everything') else none,
        },
        'columns': declared,
        'has_lines': feed.lines_of is not none,
        'headers': headers | map('replace', '_', '') | list,
    }) -}}
    (
    select checked.*, found._warnings, found._reasons, {{ 'true' if bronze_state(feed.name).is_trial else 'held._delivery is not null' }} as _is_held
    from {{ rows }} as checked
    left join {{ findings | join }} as found on checked._sequence = found._sequence
    left join (
        {{ held_deliveries(findings | join) | indent }}
        {%- if env_var('MEDALLION_LANDING', '') %}
        union
        select feed, _delivery from ({{ replaced_deliveries(feed.name, findings | join) }}) as replaced
        {%- endif %}
    ) as held on checked._delivery = held._delivery
) as judged
{%- endmacro %}

{# What every staging model ends its select list with. #}
{% macro staging_columns() -%}
    updated_at,
    coalesce(_ingest_timestamp, _loaded_at) as _ingest_timestamp,
    coalesce(_source, _source_file) as _source,
    _source_name, _loaded_at, _delivery, _row_number, _sequence, _time, _has_time, _yields, _file, _file_rows, _batch,
    _may_repeat, _is_change, _is_update, _is_delete, _is_preimage, _warnings, _reasons,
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

{# A feed's deliveries that a later one has replaced whole, each with the number of that one: held files that were
   mended, and under `delivers: revisions` every file that was saved again. What `findings` hold replaces nothing. #}
{% macro replaced_deliveries(feed, findings) -%}
    select feed, delivery as _delivery, replaced_by
    from {{ source('medallion_log', 'replacements') }}
    where feed = {{ sql_text(feed) }} and replaced_by in (select delivery from ({{ standing_deliveries(feed) }}) as standing)
    {%- if sources_that_deliver(feed, 'revisions') %}
    union all
    select * from (
        select
            feed, delivery,
            min(delivery) filter (where column_names <> '' and delivery not in (select _delivery from ({{ held_deliveries(findings) }})))
                over (partition by source_file order by delivery rows between 1 following and unbounded following) as replaced_by
        from ({{ standing_deliveries(feed) }})
        where _source_name in ({{ sql_texts(sources_that_deliver(feed, 'revisions')) }})
    )
    where replaced_by is not null
    {%- endif %}
{%- endmacro %}

{# A table that a staging model keeps, for a model that reads it. #}
{% macro staged_part(feed, part) %}
    {% do ref('stg_' ~ feed) %}
    {{ return(part_of('stg_' ~ feed, part)) }}
{% endmacro %}

{# The stored rows of a staging model's check_rules. #}
{% macro findings_of(feed) %}
    {{ return(staged_part(feed, 'findings')) }}
{% endmacro %}

{# The rows of a feed with lines that pass both their own rules and those of int_line_findings, with the warnings of
   both as `_all_warnings`. Where they are `priced`, `_price` is the unit price, or under `price_from` the product's. #}
{% macro accepted_lines(feed, priced=false) -%}
    {%- set line_findings = '(select * from ' ~ ref('int_line_findings') ~ " where feed = '" ~ feed ~ "')" %}
    {%- set looks_up = priced and feed_sources(feed) | selectattr('price_from') | list -%}
    (
        select
            staged.*, coalesce(staged._warnings || ',' || found._warnings, staged._warnings, found._warnings) as _all_warnings,
            {{ 'coalesce(staged.unit_price, case when staged.line_total is null then products.list_price end)' if looks_up
                else 'staged.unit_price' }} as _price
        from {{ ref('stg_' ~ feed) }} as staged
        left join {{ line_findings }} as found on staged._sequence = found._sequence
        {%- if looks_up %}
        left join {{ ref('silver_products') }} as products on staged.product_id = products.product_id
        {%- endif %}
        left join (
            {{ held_deliveries('(select * from ' ~ findings_of(feed) ~ ' union all ' ~ line_findings ~ ') as findings') | indent(8) }}
        ) as held on staged._delivery = held._delivery
        where staged._is_accepted and found._reasons is null and held._delivery is null
    )
{%- endmacro %}
