{# CSV files as readings (see land_batch). #}
{% macro csv_readings(feed, files) %}
    {% set known = known_headers(feed) %}
    {% set groups, by_first_line = {}, {} %}
    {% for file in files %}
        {% set first_line = (file.head.partition('\n')[0], file.source) %}
        {% set layout = by_first_line.get(first_line) or csv_layout(file, known) %}
        {% if layout %}
            {% do by_first_line.update({first_line: layout}) if layout.is_first_line %}
            {% do groups.setdefault((layout.key, file.is_gzipped, file.source), (layout, []))[1].append(file) %}
        {% endif %}
    {% endfor %}

    {% set readings = [] %}
    {% for layout, group in groups.values() %}
        {% set reading = dict(layout, files=group, fields=read_csv_fields) %}
        {% do readings.append(regular_csv_reading(reading) or measured_csv_reading(reading)) %}
    {% endfor %}
    {{ return(readings | select | list) }}
{% endmacro %}

{# The reading with its rows counted by their line ends, or none unless one pattern proves every file regular: a header,
   then a row a line, each as wide. A row starts with a character that starts no header, so it is no header or blank. #}
{% macro regular_csv_reading(reading) %}
    {% set first = reading.files[0] %}
    {% if reading.unnamed or first.is_gzipped or first.encoding != 'utf-8' or first.size > landing_limits().batch_bytes %}
        {{ return(none) }}
    {% endif %}
    {% set mark = modules.re.escape(reading.separator) %}
    {% set plain = '[^"\\r\\n' ~ mark ~ ']*' %}
    {% set quoted = plain if first.is_quoted is false else '(?:[^"\\r\\n]|"")*"' %}
    {% set field = '(?:' ~ plain ~ '|"' ~ quoted ~ ')' %}
    {% set other_fields = '(?:' ~ mark ~ field ~ '){' ~ (reading.names | length - 1) ~ '}' %}
    {% set initials = modules.re.findall('(?m)^[\\s"\ufeff]*(.)', reading.header | join('\n')) | join %}
    {% set start = '[^[:^graph:]"' ~ mark ~ modules.re.escape(initials) ~ ']' %}
    {% set row = '(?:' ~ start ~ plain ~ '|"' ~ start ~ quoted ~ ')' ~ other_fields %}
    {% set pattern = '\\x{feff}?' ~ field ~ other_fields ~ '(?:\\r?\\n' ~ row ~ ')*(?:\\r?\\n)?' %}
    {% set count %}
        case when regexp_full_match(try(decode(content)), {{ sql_text(pattern) }})
            then size - strlen(replace(decode(content), chr(10), '')) - if(ends_with(decode(content), chr(10)), 1, 0)
        end as rows
    {% endset %}
    {% set files = query_contents(reading.files, count) %}
    {% set counted = dict(reading, files=files, cells=bronze_cells(reading.names), query=regular_csv_rows) %}
    {{ return(none if none in files | map(attribute='rows') else counted) }}
{% endmacro %}

{% macro regular_csv_rows(files, reading) %}
    select file_index, *, cast(null as varchar) as malformed
    from {{ read_csv_fields(files, reading, reading.names | length, skip=1) }}
{% endmacro %}

{# The reading with its rows counted by the reader. That drops fields past its last column, so it is widened until no
   row reaches that one. A column with no header is kept where it holds something. #}
{% macro measured_csv_reading(reading) %}
    {% do check_quotes(reading) if reading.files[0].is_quoted is not false and reading.files | selectattr('has_quotes') | list %}
    {% set readable = not_refused(reading.files) %}
    {% set count, limit = reading.names | length, landing_limits().columns %}
    {% for width in [count + 2, count + 32, limit + 33] if readable %}
        {% set wide = dict(reading, files=readable, width=width) %}
        {% set files = query_files(readable, csv_shapes_query(wide), {'rows': 0, 'unused': reading.unnamed}) %}
        {% set too_wide = files | selectattr('widest', 'eq', width) | list %}
        {% if not too_wide %}
            {% for file in files if file.has_other_header %}
                {% do refuse(file, 'has a second header, with other columns than its first', 'Split it there into two files') %}
            {% endfor %}
            {% set used = files | selectattr('used') | sum(attribute='used', start=[]) %}
            {% set cells = bronze_cells(reading.names, left_out=reading.unnamed | reject('in', used) | list) %}
            {{ return(dict(wide, files=files, cells=cells, query=marked_csv_rows)) }}
        {% endif %}
        {% for file in too_wide if width > limit + 32 %}
            {% do refuse(file, 'has a row over the limit of ' ~ limit ~ ' columns') %}
        {% endfor %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{# A file's `usual` width is its commonest that has room for every named column: separators may trail on the header,
   on the rows or on both. #}
{% macro csv_shapes_query(reading) %}
    {% set count, headers = reading.names | length, sql_texts(reading.header | select) %}
    with shapes as (
        select
            file_index, fields, count(*) as row_count,
            {# A header with its columns in another order: the rows below it would be read into the wrong ones. #}
            max(case when {{ reading.is_known }} and c0 in ({{ headers }})
                then len(list_intersect([{{ cell_list(reading.width) }}], [{{ headers }}]))
            end) > {{ [count // 2, 1] | max }} as has_other_header,
            [{% for name in reading.unnamed %}
                if(bool_or(trim(c{{ reading.names.index(name) }}) <> ''), '{{ name }}', null),
            {% endfor %}] as filled
        from ({{ csv_rows(reading.files, reading) }})
        group by file_index, fields
    )

    select
        file_index, sum(row_count) as rows, max(fields) as widest, bool_or(fields <> {{ count }}) as is_ragged,
        max_by(fields, (row_count, fields = {{ count }}, fields)) filter (fields >= {{ reading.named }}) as usual,
        bool_or(has_other_header) as has_other_header, list_distinct(flatten(list(filled))) as used,
        [name for name in {{ reading.unnamed }} if name not in used] as unused
    from shapes
    group by file_index
{% endmacro %}

{# Counted files' rows, with those of the wrong width marked. #}
{% macro marked_csv_rows(files, reading) %}
    {% set count = reading.names | length %}
    {% set surplus = cell_list(reading.width, start=count) %}
    select
        file_index, {{ cell_list(count) }},
        {% if files | selectattr('is_ragged') | list %}
            {% set usual = files | map(attribute='usual') | map('default', count, true) | list ~ '[file_index + 1]' %}
            case
                when trim(concat({{ surplus }})) <> ''
                    then fields || ' fields where the header has {{ count }}; the surplus is: '
                        || concat_ws({{ sql_text(reading.separator) }}, {{ surplus }})
                when fields = {{ usual }} or (fields = {{ reading.named }} and c{{ reading.named - 1 }} <> '') then null
                else fields || ' fields where the file''s rows have ' || {{ usual }}
            end
        {% else %}
            cast(null as varchar)
        {% endif %} as malformed
    from ({{ csv_rows(files, reading) }})
{% endmacro %}

{# The data rows of CSV files of one layout, each with its number of `fields`.
   Blank rows, titles and headers are left out wherever they stand; the first test spares nearly all data the others. #}
{% macro csv_rows(files, reading) %}
    {% set cells, count = cell_list(reading.width), reading.header | length %}
    {% set padding = '["\\s\\x{a0}\\x{feff}]' %}
    select
        cast(file_index as bigint) as file_index, {{ cells }},
        case when c{{ count }} is null and c{{ count - 1 }} is not null then {{ count }}
            else list_count([{{ cells }}]) end as fields
    from {{ reading.fields(files, reading, reading.width) }}
    where case
        when c0 >= '!' and not starts_with(c0, chr(65279))
            {%- for record in reading.titles + [reading.header] %}
                {%- set word = modules.re.search('[^\\s"\ufeff]+', record[0]) %}
                {%- if word %} and not contains(c0, {{ sql_text(word.group()) }}){% endif %}
            {%- endfor %} then true
        when c{{ reading.width - 1 }} is not null then true
        when regexp_full_match(concat({{ cells }}), '{{ padding }}*') then contains(concat({{ cells }}), '"')
        {# A long IN would become a join, after which DuckDB may number the rows out of order. #}
        else list_position([
            {%- for record in reading.titles + [reading.header] %}
                rtrim(regexp_replace(concat_ws(chr(31), {{ sql_texts(record) }}), '{{ padding }}', '', 'g'), chr(31)),
            {%- endfor %}
        ], rtrim(regexp_replace(concat_ws(chr(31), {{ cells }}), '{{ padding }}', '', 'g'), chr(31))) is null
    end
{% endmacro %}

{# CSV files as `width` columns c0, c1 and so on. A field that a row lacks is NULL, and an empty one is ''. #}
{% macro read_csv_fields(files, reading, width, skip=0) %}
    {% set quote = sql_text('' if files[0].is_quoted is false else '"') %}
    {% set options %}
        columns = {{ dict.fromkeys(cell_list(width).split(', '), 'varchar') }}, skip = {{ skip }},
        delim = {{ sql_text(reading.separator) }}, quote = {{ quote }}, escape = {{ quote }},
        null_padding = true, nullstr = chr(10), allow_quoted_nulls = false
    {% endset %}
    {{ return(read_text(files, options)) }}
{% endmacro %}

{# Refuses a file in which a quote opens a field and does not close it, as the reader would swallow the rows after it,
   or in which a stray quote may close it rows later.
   Most files pass line by line. Only those with a line break inside quotes are checked as a whole. #}
{% macro check_quotes(reading) %}
    {% set files, mark = reading.files | selectattr('has_quotes') | list, modules.re.escape(reading.separator) %}
    {% set field = '(?: ?"(?:[^"]|"")*" *|(?: ?[^ "\\n' ~ mark ~ ']|  )[^\\n' ~ mark ~ ']*| ?)' %}
    {% set record = field ~ '(?:' ~ mark ~ field ~ ')*' %}
    {% set open_files %}
        select
            file_index, bool_or(is_open_line) as is_open, left(min(line) filter (is_open_line), 80) as open_line,
            {# Where a field really spans lines, its first and last are seldom both as wide as a row. #}
            avg(cast(len(split(line, separator)) >= {{ reading.named }}
                and len(split(rtrim(line, separator), separator)) <= {{ reading.names | length }} as int)) > 0.75 as may_be_rows
        from (
            select
                file_index, line, {{ sql_text(reading.separator) }} as separator,
                not regexp_full_match(line, {{ sql_text(record) }}) as is_open_line
            from {{ read_lines(files) }} where contains(line, '"')
        )
        where is_open_line or len(split(line, '"')) % 2 = 0
        group by file_index
    {% endset %}
    {% set records = sql_text('^(?:' ~ record ~ '\\n)*') %}
    {% for file in query_files(files, open_files) if file.is_open %}
        {% set check %}
            select left(split_part(regexp_replace(text, {{ records }}, ''), chr(10), 1), 80) as line
            from (
                select string_agg(line || chr(10), '' order by ordinality) as text
                from {{ read_lines([file]) }} with ordinality
                where contains(line, '"')
            )
            where not regexp_full_match(text, {{ records }})
        {% endset %}
        {% set option = file.options_at ~ '.quoted' if file.options_at %}
        {% for broken in query_rows(check) %}
            {% do refuse(
                file, 'has a quote that does not close at the end of its field, in the line: ' ~ broken.line,
                'If it is cut off, deliver it again. ' ~ ('If its quotes are plain text, set ' ~ option ~ ' to false. ' if option)
                ~ 'Otherwise close the quote, and double any quote inside a field'
            ) %}
        {% else %}
            {% do refuse(
                file, 'has a quote that would join what look like several rows, in the line: ' ~ file.open_line,
                'Set ' ~ option ~ ' to false if its quotes are plain text, or to true if a field has line breaks'
            ) if option and file.may_be_rows and not file.is_quoted %}
            {% do query_rows('select count(c0) from ' ~ read_csv_fields([file], reading, 1),
                error=refusal(file, 'has a row over the limit of ' ~ landing_limits().line_bytes ~ ' bytes')) %}
        {% endfor %}
    {% endfor %}
{% endmacro %}
