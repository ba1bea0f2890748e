{# A feed's sources, each with the `headers` that its files have brought so far. #}
{% macro sources_with_headers(feed, available) %}
    {% set sources = feed_sources(feed) %}
    {% if sources | length == 1 or not available %}
        {% set seen = dict.fromkeys(sources | map(attribute='name'), available) %}
    {% else %}
        {% set seen = {} %}
        {% for name, headers in run_query('select distinct ' ~ source_name_of(feed) ~ " || ',', column_names || ',' from "
            ~ log_table('deliveries') ~ ' where feed = ' ~ sql_text(feed)) %}
            {% do seen.setdefault(name[:-1], []).extend(headers.split(',')) %}
        {% endfor %}
    {% endif %}
    {% set described = [] %}
    {% for source in sources %}
        {% do described.append(dict(source, headers=available | select('in', seen.get(source.name, [])) | list)) %}
    {% endfor %}
    {{ return(described) }}
{% endmacro %}

{# SQL that gives each row the one of `expressions` that stands at its source's place in `sources`. #}
{% macro by_source(sources, expressions, name='_source_name') %}
    {% set cases = [] %}
    {% for expression, pairs in zip(sources, expressions) | groupby(1, case_sensitive=true) if expression != expressions[-1] %}
        {% do cases.append('when ' ~ name ~ ' in (' ~ sql_texts(pairs | map(attribute='0.name')) ~ ') then ' ~ expression) %}
    {% endfor %}
    {{ return('case ' ~ cases | join(' ') ~ ' else ' ~ expressions[-1] ~ ' end' if cases else expressions[-1]) }}
{% endmacro %}

{# An option of each row's source, as text. It is NULL where it is not set. #}
{% macro source_option(feed, option, name='_source_name') %}
    {% set sources, values = feed_sources(feed), [] %}
    {% for source in sources %}
        {% do values.append(sql_text(source.get(option))) %}
    {% endfor %}
    {{ return('cast(' ~ by_source(sources, values, name) ~ ' as varchar)') }}
{% endmacro %}

{# The names of a feed's sources that deliver in this way; none stands for those that have not said. Only files do. #}
{% macro sources_that_deliver(feed, way) %}
    {{ return([] if uses_sample() or target.type != 'duckdb'
        else feed_sources(feed) | rejectattr('table') | selectattr('delivers', 'eq', way) | map(attribute='name') | list) }}
{% endmacro %}

{# A feed's deliveries that are not withdrawn, with the origin that each uses for every column, and that column's
   decimal mark. What arrived as a number, not as text, has a decimal point whatever the setting. #}
{% macro feed_files(feed, columns) -%}
        {%- set mark = source_option(feed.name, 'decimal_mark') -%}
        select
            {%- for column in columns %}
            {%- set absences, choices, marks = [], [], [] %}
            {%- for ranked in column.ranked %}
                {%- set lacks, picks, typed = [], [], [] %}
                {%- for origin in ranked %}
                    {%- do lacks.append(lacks_all(origin.reads)) %}
                    {%- do picks.append('when not (' ~ lacks[-1] ~ ') then ' ~ (column.origins.index(origin) + 1)) %}
                    {%- if not origin.is_sql %}
                        {%- do typed.append("when strpos(numbers, ',%s,') > 0 then '.'" % origin.reads[0]) %}
                        {%- do typed.append('when not (' ~ lacks[-1] ~ ') then ' ~ mark) if not loop.last %}
                    {%- endif %}
                {%- endfor %}
                {%- set otherwise = ' else ' ~ mark if feed.sources | selectattr('decimal_mark') | list else '' %}
                {%- do absences.append(lacks | join(' and ') or 'true') %}
                {%- do choices.append('case ' ~ picks | join(' ') ~ ' end' if picks else 'null') %}
                {%- do marks.append('case ' ~ typed | join(' ') ~ otherwise ~ ' end' if typed else mark) %}
            {%- endfor %}
            {{ by_source(feed.sources, absences) }} as {{ column.name }}__absent,
            {%- if column.is_chosen %}
            {{ by_source(feed.sources, choices) }} as {{ column.name }}__origin,
            {%- endif %}
            {%- if column.settles == 'decimal_mark' %}
            {{ by_source(feed.sources, marks) }} as {{ column.name }}__{{ 'file_' if column.origins | selectattr('is_sql') | list }}mark,
            {%- endif %}
            {%- endfor %}
            {%- if feed.sources | selectattr('table') | list %}
            min(loaded_at) over (partition by _source_name) as _first_loaded_at,
            {%- endif %}
            {%- if feed.sources | selectattr('where') | list %}
            headers as _file_headers,
            {%- endif %}
            _source_name, delivery as _file_delivery, row_count as _file_rows,
            coalesce(separator <> ',', false) as _dot_is_ambiguous
        from (
            select *, ',' || column_names || ',' as headers, ',' || typed_columns || ',' as numbers
            from ({{ standing_deliveries(feed.name) }}) as standing
        ) as deliveries
{%- endmacro %}

{# A feed's rows of the deliveries log that are not withdrawn, with their `_source_name`. #}
{% macro standing_deliveries(feed) -%}
    select *, {{ source_name_of(feed) }} as _source_name from {{ source('medallion_log', 'deliveries') }}
    where feed = {{ sql_text(feed) }} and not {{ is_withdrawn([feed]) }}
{%- endmacro %}

{% macro lacks_all(names, headers='headers') %}
    {% set tests = [] %}
    {% for name in names %}
        {% do tests.append("strpos(%s, ',%s,') = 0" % (headers, name)) %}
    {% endfor %}
    {{ return(tests | join(' and ') or 'false') }}
{% endmacro %}

{# The bronze columns that a setting's SQL names. #}
{% macro columns_named_in(sql, headers) %}
    {{ return(headers | select('in', modules.re.findall('\\w+', sql.lower())) | list) }}
{% endmacro %}

{# Whether a bronze row passes its source's `where`. One that it cannot judge stays, to meet the rules: a malformed
   row, and those of a file without any of the columns that it names. #}
{% macro is_wanted(feed) %}
    {% set conditions = [] %}
    {% for source in feed.sources %}
        {% do conditions.append('true' if not (source.where and source.headers) else '((' ~ source.where ~ ') or _malformed is not null or '
            ~ lacks_all(columns_named_in(source.where, feed.headers), 'files._file_headers') ~ ')') %}
    {% endfor %}
    {{ return(by_source(feed.sources, conditions, 'files._source_name')) }}
{% endmacro %}
