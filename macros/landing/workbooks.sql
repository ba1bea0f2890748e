{# Excel workbooks as readings (see land_batch). A sheet's rows go the way of a CSV file's. #}
{% macro workbook_readings(feed, files) %}
    {% set readings = [] %}
    {% for file in files %}
        {% if not file.sheet_count %}
            {% do refuse(file, 'is not an Excel workbook', 'If it is cut off or has a password, save it again without one') %}
        {% elif file.sheet_count > 1 and not file.sheet %}
            {% do refuse(file, 'has ' ~ file.sheet_count ~ ' sheets', 'Name the one to read in ' ~ file.options_at ~ '.sheet') %}
        {% else %}
            {% do readings.append(workbook_reading(measured_sheet(file), known_headers(feed))) %}
        {% endif %}
    {% endfor %}
    {{ return(readings | select | list) }}
{% endmacro %}

{# The file with the `width` of its sheet, and a `last_row` that no cell is below if the first 40 rows have one.
   Left to itself, the reader starts at the first cell and takes only the columns that its row fills. #}
{% macro measured_sheet(file) %}
    {% do query_rows("select excel_text(1, '0') as probe", refusal(
        file, "needs DuckDB's extension `excel`, which cannot be installed",
        'Run `INSTALL excel` in DuckDB with a network. Otherwise save it as CSV'
    )) %}
    {% set sheet = '"' ~ file.sheet ~ '" is missing or empty' if file.sheet else 'is empty' %}
    {% set error = refusal(file, 'is damaged, or its sheet ' ~ sheet, 'Check ' ~ file.options_at ~ '.sheet') %}
    {% set last_row = query_rows('select least(count(*) + 40, 1048576) as last from ' ~ read_sheet(file), error)[0].last %}
    {% set sql %}
        select coalesce(max(position), 1) as width from (
            select unnest([*columns(*)]) as cells, unnest(range(1, {{ landing_limits().columns + 2 }})) as position
            from (select count(columns(*)) from {{ read_sheet(file, (1, last_row), landing_limits().columns + 1) }})
        )
        where cells > 0
    {% endset %}
    {{ return(dict(file, last_row=last_row, width=query_rows(sql, error)[0].width, has_quotes=false)) }}
{% endmacro %}

{% macro workbook_reading(file, known) %}
    {% set head = query_rows("select [coalesce(cell, '') for cell in [*columns(*)]] as cells from "
        ~ read_sheet(file, (1, 40), file.width)) | map(attribute='cells') | list %}
    {% set records = head | select('ne', [''] * file.width) | list %}
    {% do refuse(file, 'has no header in its first 40 rows', 'Put the header first') if not records %}
    {% set layout = header_layout(file, csv_dialect('\t', records, known)) if records %}
    {% if not layout %}
        {{ return(none) }}
    {% endif %}

    {% set rows = (head.index(layout.header) + 2 if layout.header in records else 1, file.last_row) %}
    {% set types = sheet_types(file, rows) %}
    {% set typed = zip(layout.names, types) | selectattr(1, 'eq', 'DOUBLE') | map('first') | list %}
    {{ return(measured_csv_reading(
        dict(layout, files=[dict(file, typed=typed)], fields=read_sheet_fields, types=types, sheet_rows=rows)
    )) }}
{% endmacro %}

{# Each column's type. Only a cell's format tells a date from a number, and the reader looks at that in its first row
   alone. So it is shown the row of each column's first number. A column with `29,99` as text is not one of numbers. #}
{% macro sheet_types(file, rows) %}
    {% set sql %}
        select
            position, min(place) filter (regexp_full_match(cell, '-?\d[-+.eE\d]*')) as first_number,
            bool_or(regexp_matches(cell, '\d,\d')) as has_commas
        from (
            select unnest(range({{ file.width }})) as position, unnest(cells) as cell, place
            from (select [*columns(*)] as cells, row_number() over () + {{ rows[0] - 1 }} as place
                from {{ read_sheet(file, rows, file.width) }})
        )
        group by position
    {% endset %}
    {% set types = dict.fromkeys(range(file.width), 'VARCHAR') %}
    {% for row, columns in query_rows(sql) | selectattr('first_number') | groupby('first_number') %}
        {% set described = query_rows('describe from ' ~ read_sheet(file, (row, row), file.width, as_text=false)) %}
        {% for column in columns %}
            {% set type = described[column.position].column_type %}
            {% do types.update({column.position: type}) if not (type == 'DOUBLE' and column.has_commas) %}
        {% endfor %}
    {% endfor %}
    {{ return(types.values() | list) }}
{% endmacro %}

{# A sheet as read_csv_fields gives a CSV file. #}
{% macro read_sheet_fields(files, reading, width) %}
    (
        select
            0 as file_index
            {%- for type in reading.types %},
            coalesce({{ sheet_cell('v' ~ loop.index0, type) }}, v{{ loop.index0 }}, '') as c{{ loop.index0 }}
            {%- endfor %}
            {%- for position in range(reading.types | length, width) %}, cast(null as varchar) as c{{ position }}{% endfor %}
        from {{ read_sheet(files[0], reading.sheet_rows, files[0].width) }} as sheet (v{{ range(files[0].width) | join(', v') }})
    )
{% endmacro %}

{# A stored number as the text that it stands for, or NULL where it is that already. A time is a count of days, and
   some programs store the id 12345678 as 1.2345678E7. #}
{% macro sheet_cell(cell, type) -%}
    {%- set number = 'try_cast(' ~ cell ~ ' as double)' -%}
    {%- if type in ['DATE', 'TIMESTAMP', 'TIME'] -%}
        case when {{ number }} between 0 and 2958465 then regexp_replace(
            cast(epoch_ms(cast(({{ number }} - 25569) * 86400000 as bigint)) as varchar), '^1899-12-30 | 00:00:00$', ''
        ) end
    {%- elif type == 'DOUBLE' -%}
        case when regexp_full_match({{ cell }}, '\d\.\d+[eE]\+?\d+') and {{ number }} < 1e15 and {{ number }} % 1 = 0
            then cast(cast({{ number }} as bigint) as varchar) end
    {%- else -%}
        null
    {%- endif -%}
{%- endmacro %}

{# The first `width` columns of a sheet, from the first of `rows` to the last. #}
{% macro read_sheet(file, rows=none, width=none, as_text=true) %}
    read_xlsx(
        {{ sql_text(glob_text(file.path)) }}, header = false, stop_at_empty = false, all_varchar = {{ as_text }}
        {%- if rows %}, range = 'A{{ rows[0] }}:{{ column_letters(width) }}{{ rows[1] }}'{% endif %}
        {%- if file.sheet %}, sheet = {{ sql_text(file.sheet) }}{% endif %}
    )
{% endmacro %}

{% macro column_letters(number) %}
    {{ return(column_letters((number - 1) // 26) ~ '%c' % (65 + (number - 1) % 26) if number else '') }}
{% endmacro %}
