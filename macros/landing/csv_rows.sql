{# CSV files as readings (see land_batch). #}
{% macro csv_readings(feed, files, encoding) %}
    {% set staging = graph.nodes.get('model.retail_medallion.stg_' ~ feed) %}
    {% set known = staging.config.meta.get('headers', []) if staging else [] %}
    {% set groups, by_first_line = {}, {} %}
    {% for file in files %}
        {% set first_line = file.head.partition('\n')[0] %}
        {% set layout = by_first_line.get(first_line) or csv_layout(file, known) %}
        {% if layout %}
            {% if layout.is_known and not layout.titles and '\n' not in layout.header | join %}
                {% do by_first_line.update({first_line: layout}) %}
            {% endif %}
            {% do groups.setdefault((layout | string, file.is_gzipped), (layout, []))[1].append(file) %}
        {% endif %}
    {% endfor %}

    {% set readings = [] %}
    {% for layout, group in groups.values() %}
        {% do check_quotes(group | selectattr('has_quotes') | list, layout.separator, encoding) %}
        {% do readings.append(csv_reading(group, dict(layout, encoding=encoding))) %}
    {% endfor %}
    {{ return(readings) }}
{% endmacro %}

{# The reader drops fields past its last column, so it is widened until no row reaches that one.
   A column with no header is kept where it holds something. #}
{% macro csv_reading(files, layout) %}
    {% set header = layout.header | map('trim') | list %}
    {% set names, limit = bronze_names(header), landing_limits().columns %}
    {% set named = header | length - header[::-1].index(header | select | list | last | default('')) %}
    {% for width in [header | length + 2, header | length + 32, limit + 33] %}
        {% set wide = dict(layout, width=width, named=named) %}
        {% set counted = counted_csv_files(files, wide, names) %}
        {% set too_wide = counted | selectattr('widest', 'eq', width) | list %}
        {% if not too_wide %}
            {% for file in counted if file.has_other_header %}
                {% do stop(refusal(file, 'has a second header, with other columns than its first',
                    'Split it there into two files')) %}
            {% endfor %}
            {% set unused = counted | sum(attribute='unused', start=[]) %}
            {% set left_out = [] %}
            {% for name in unused | unique if unused.count(name) == files | length %}
                {% do left_out.append(name) %}
            {% endfor %}
            {{ return({'files': counted, 'cells': bronze_cells(names, left_out), 'query': marked_csv_rows, 'layout': wide}) }}
        {% elif loop.last %}
            {% do stop(refusal(too_wide[0], 'has a row over the limit of ' ~ limit ~ ' columns')) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# Files with their rows counted. The `usual` width is the commonest that has room for every named column: separators
   may trail on the header, on the rows or on both. #}
{% macro counted_csv_files(files, layout, names) %}
    {% set count, headers = names | length, sql_texts(layout.header | select) %}
    {% set unnamed = {} %}
    {% for header in layout.header %}
        {% do unnamed.update({names[loop.index0]: 'c' ~ loop.index0}) if not header.strip() %}
    {% endfor %}
    {% set sql %}
        with shapes as (
            select
                file_index, fields, count(*) as row_count,
                {% for cell in unnamed.values() %}count_if(trim({{ cell }}) <> '') as filled_{{ cell }},{% endfor %}
                {# A header with its columns in another order: the rows below it would be read into the wrong ones. #}
                bool_or(case when {{ layout.is_known }} and c0 in ({{ headers }})
                    then len(list_intersect([{{ cell_list(layout.width) }}], [{{ headers }}])) > {{ [count // 2, 1] | max }}
                end) as has_other_header
            from ({{ csv_rows(files, layout) }})
            group by file_index, fields
        )

        select
            file_index, sum(row_count) as rows, max(fields) as widest, bool_or(fields <> {{ count }}) as is_ragged,
            max_by(fields, (row_count, fields = {{ count }}, fields)) filter (fields >= {{ layout.named }}) as usual,
            bool_or(has_other_header) as has_other_header,
            list_distinct([
                {% for name, cell in unnamed.items() %}if(sum(filled_{{ cell }}) > 0, null, {{ sql_text(name) }}),{% endfor %}
            ]) as unused
        from shapes
        group by file_index
    {% endset %}
    {{ return(query_files(files, sql, {'rows': 0, 'widest': 0, 'usual': none, 'unused': unnamed | list})) }}
{% endmacro %}

{# Counted files' rows, with those of the wrong width marked. #}
{% macro marked_csv_rows(files, layout) %}
    {% set count = layout.header | length %}
    {% set surplus = cell_list(layout.width, start=count) %}
    {% set usual = files | map(attribute='usual') | map('default', count, true) | list ~ '[file_index + 1]' %}
    select
        *,
        case
            when {{ not files | selectattr('is_ragged') | list }} then null
            when trim(concat({{ surplus }})) <> ''
                then fields || ' fields where the header has {{ count }}; the surplus is: '
                    || concat_ws({{ sql_text(layout.separator) }}, {{ surplus }})
            when fields = {{ usual }} or (fields = {{ layout.named }} and c{{ layout.named - 1 }} <> '') then null
            else fields || ' fields where the file''s rows have ' || {{ usual }}
        end as malformed
    from ({{ csv_rows(files, layout) }})
{% endmacro %}

{# The data rows of CSV files of one layout, each with its number of `fields`.
   Blank rows, titles and headers are left out wherever they stand; the first test spares nearly all data the others. #}
{% macro csv_rows(files, layout) %}
    {% set cells, count = cell_list(layout.width), layout.header | length %}
    {% set padding = '["\\s\\x{a0}\\x{feff}]' %}
    select
        cast(file_index as bigint) as file_index, {{ cells }},
        case when c{{ count }} is null and c{{ count - 1 }} is not null then {{ count }}
            else list_count([{{ cells }}]) end as fields
    from {{ read_csv_fields(files, layout.separator, layout.encoding, layout.width) }}
    where case
        when c0 >= '!' and not starts_with(c0, chr(65279))
            {%- for record in layout.titles + [layout.header] %}
                {%- set word = modules.re.search('[^\\s"\ufeff]+', record[0]) %}
                {%- if word %} and not contains(c0, {{ sql_text(word.group()) }}){% endif %}
            {%- endfor %} then true
        when c{{ layout.width - 1 }} is not null then true
        when regexp_full_match(concat({{ cells }}), '{{ padding }}*') then contains(concat({{ cells }}), '"')
        else regexp_replace(concat({{ cells }}), '{{ padding }}', '', 'g') not in (
            {%- for record in layout.titles + [layout.header] %}
                regexp_replace({{ sql_text(record | join) }}, '{{ padding }}', '', 'g'){{ ',' if not loop.last }}
            {%- endfor %}
        )
    end
{% endmacro %}

{# CSV files as `width` columns c0, c1 and so on. A field that a row lacks is NULL, and an empty one is ''. #}
{% macro read_csv_fields(files, separator, encoding, width) %}
    {% set options %}
        columns = {{ dict.fromkeys(cell_list(width).split(', '), 'varchar') }}, delim = {{ sql_text(separator) }},
        quote = '"', escape = '"', null_padding = true, nullstr = chr(10), allow_quoted_nulls = false
    {% endset %}
    {{ return(read_text(files, encoding, options)) }}
{% endmacro %}

{# Refuses a file in which a quote opens a field and does not close it, as the reader would swallow the rows after it.
   Most files pass line by line. Only those with a line break inside quotes are checked as a whole. #}
{% macro check_quotes(files, separator, encoding) %}
    {% set mark = '\\x{' ~ separator.encode('utf-32-be').hex() ~ '}' %}
    {% set field = '(?: ?"(?:[^"]|"")*" *|(?: ?[^ "\\n' ~ mark ~ ']|  )[^\\n' ~ mark ~ ']*| ?)' %}
    {% set record = field ~ '(?:' ~ mark ~ field ~ ')*' %}
    {% for file in files and query_files(files,
        'select distinct file_index, true as is_open from ' ~ read_lines(files, encoding)
        ~ " where contains(line, '\"') and not regexp_full_match(line, " ~ sql_text(record) ~ ')'
    ) if file.is_open %}
        {% set check %}
            select left(split_part(regexp_replace(text, '^(?:{{ record }}\n)*', ''), chr(10), 1), 80) as line
            from (
                select string_agg(line || chr(10), '' order by ordinality) as text
                from {{ read_lines([file], encoding) }} with ordinality
                where contains(line, '"')
            )
            where not regexp_full_match(text, '(?:{{ record }}\n)*')
        {% endset %}
        {% for broken in query_rows(check) %}
            {% do stop(refusal(file, 'has a quote that does not close at the end of its field, in the line: ' ~ broken.line,
                'If it is cut off, deliver it again. Otherwise close the quote, and double any quote inside a field')) %}
        {% endfor %}
        {% do query_rows('select count(c0) from ' ~ read_csv_fields([file], separator, encoding, 1),
            error=refusal(file, 'has a row over the limit of ' ~ landing_limits().line_bytes ~ ' bytes')) %}
    {% endfor %}
{% endmacro %}
