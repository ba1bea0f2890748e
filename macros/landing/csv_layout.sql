{# A file's separator, header and the titles above it, or none if it is blank or refused. #}
{% macro csv_layout(file, known) %}
    {% set declared = modules.re.match('(?i)"?sep=(.)"?$', file.head.partition('\n')[0]) %}
    {% set separators = [declared.group(1)] if declared else [',', ';', '\t', '|'] | select('in', file.head) | list %}
    {% set dialects = [] %}
    {% for separator in separators or [','] %}
        {% set records = csv_head_records(file, separator) %}
        {% if not records %}
            {% if file.head.count('\n') == 39 or file.head | length >= 100000 %}
                {% do refuse(file, 'has no header in its first 40 lines', 'Put the header first') %}
            {% endif %}
            {{ return(none) }}
        {% endif %}
        {% do dialects.append(csv_dialect(separator, records, known)) %}
    {% endfor %}
    {{ return(header_layout(file, dialects | max(attribute='rank'))) }}
{% endmacro %}

{# The header is the record that names most of the feed's columns. One name proves nothing: a title may be that word. #}
{% macro header_layout(file, best) %}
    {% set is_known = best.rank[0] > 0 %}
    {% set position = best.scores.index(best.rank[0]) if is_known else unknown_header_position(best) %}
    {% set header = [''] * best.width if position is none else best.records[position] %}
    {% do check_column_count(file, header | length) %}

    {% set titles = best.records[:position or 0] %}
    {% for title in titles if is_known and not is_csv_title(title, header | select | list | length) %}
        {% set row = (title | join(best.separator))[:80] %}
        {% do refuse(file, 'has what looks like a data row above its header: ' ~ row, 'Put the header first') %}
    {% endfor %}

    {% set names = bronze_names(header) %}
    {% set unnamed = zip(names, header | map('trim')) | rejectattr(1) | map('first') | list %}
    {% set last_named = names | reject('in', unnamed) | list | last | default(names[-1]) %}
    {{ return(none if file.name in refused_files() else {
        'separator': best.separator, 'header': header, 'titles': titles, 'is_known': is_known,
        'names': names, 'unnamed': unnamed, 'named': names.index(last_named) + 1,
        'is_first_line': is_known and not titles and '\n' not in header | join,
        'key': (best.separator, header, titles) | string,
    }) }}
{% endmacro %}

{# The headers that a feed's staging model looks for. #}
{% macro known_headers(feed) %}
    {% set staging = graph.nodes.get('model.retail_medallion.stg_' ~ feed) %}
    {{ return(staging.config.meta.get('headers', []) if staging else []) }}
{% endmacro %}

{# How well a separator fits: by the known names in its best record, then by how many records share a width. #}
{% macro csv_dialect(separator, records, known) %}
    {% set widths = records | map('length') | list %}
    {% set scores, shares = [], [] %}
    {% for record in records %}
        {% set names = modules.re.sub('[^\\w\x00]|_', '', record | join('\x00') | lower).split('\x00') %}
        {% do scores.append(names | select('in', known) | unique | list | length) %}
        {% do shares.append((record | length > 1 and widths.count(record | length), record | length)) %}
    {% endfor %}
    {{ return({
        'separator': separator, 'records': records, 'scores': scores, 'width': (shares | max)[1],
        'rank': (scores | max if scores | max > 1 else 0, shares | max),
    }) }}
{% endmacro %}

{# The fields of a file's first records under one separator, less the blank records. Only for finding the header. #}
{% macro csv_head_records(file, separator) %}
    {% set mark = modules.re.escape(separator) %}
    {% set in_quotes = '(?!)()' if file.is_quoted is false else ' ?"((?:[^"]|"")*)" *' %}
    {% set field = '(?:' ~ in_quotes ~ '|([^\n' ~ mark ~ ']*))([\n' ~ mark ~ '])' %}
    {% set records = [] %}
    {% set fields = [] %}
    {% for quoted, plain, end in modules.re.findall(field, file.head ~ '\n') %}
        {% do fields.append(plain or quoted.replace('""', '"')) %}
        {% if end == '\n' %}
            {% do records.append(fields | list) if (fields | join).strip() %}
            {% do fields.clear() %}
        {% endif %}
    {% endfor %}
    {{ return(records) }}
{% endmacro %}

{# Where the header is when its names are not the feed's: the first record that is no title, if a table follows.
   None if that record looks like data, so that a file without a header loses no row. #}
{% macro unknown_header_position(dialect) %}
    {% for record in dialect.records %}
        {% set is_full = dialect.width > 2 and record | select | list | length == dialect.width %}
        {% if is_full or not is_csv_title(record, dialect.width) %}
            {% set score = dialect.scores[loop.index0] %}
            {% set widths_below = dialect.records[loop.index:] | map('length') | list %}
            {% if not loop.first and not score and widths_below.count(1) * 2 >= widths_below | length %}
                {% break %}
            {% endif %}
            {% set values = modules.re.findall('(?m)^(?:[^\\w\n]*\\d[^a-zA-Z\n]*|\\S+@\\S+)$', record | join('\n')) %}
            {% set is_lone_row = loop.last and not score and modules.re.search('\\d\\d', record | join) %}
            {{ return(none if values | length > score or is_lone_row else loop.index0) }}
        {% endif %}
    {% endfor %}
    {{ return(0 if dialect.scores[0] else none) }}
{% endmacro %}

{# Whether a record above a table of some width is a title: it fills little of that width, or is prose with commas. #}
{% macro is_csv_title(record, width) %}
    {% set filled = record | map('trim') | select | list | length %}
    {% set is_prose = record[1:] | select | map('first') | reject('eq', ' ') | list | length == 0 %}
    {{ return(width > 1 and (is_prose or filled * 2 <= width or (filled == 2 and record | length < width))) }}
{% endmacro %}
