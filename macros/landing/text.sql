{# read_csv with nothing left to its sniffer. Only the lenient mode takes mixed line ends; what it would let slip
   (broken quotes, surplus fields) is checked by check_quotes and measured_csv_reading. The files share their packing
   and encoding. One thread a file: the parallel reader drops a line that is longer than its buffer. #}
{% macro read_text(files, options, parallel=false) %}
    read_csv(
        {{ file_paths(files) }}, encoding = {{ sql_text(files[0].encoding) }},
        compression = '{{ 'gzip' if files[0].is_gzipped else 'none' }}',
        auto_detect = false, header = false, hive_partitioning = false, comment = '', new_line = '\n',
        strict_mode = false, parallel = {{ parallel }}, max_line_size = {{ landing_limits().line_bytes }},
        {{ options }}
    )
{% endmacro %}

{# Text files as one column, `line`, which is NULL for an empty one. The separator is one that no text holds. #}
{% macro read_lines(files, parallel=false) %}
    {% set options = "columns = {'line': 'varchar'}, delim = e'\\x01\\x02\\x03\\x04', quote = '', escape = ''" %}
    {{ return(read_text(files, options, parallel)) }}
{% endmacro %}

{# Columns over a file's `content`. They spare survey_lines a UTF-8 file that is too small to have an overlong line.
   `head` is the first 40 lines that are not blank. Decoding makes a copy, so `is_utf8` is NULL for a huge file. #}
{% macro text_facts() %}
    {% set line = '[\\t ,;|]*[^\\t ,;|\\r\\n][^\\r\\n]*' %}
    {% set text = 'if(size <= ' ~ landing_limits().line_bytes ~ ', try(decode(content)), null)' %}
    {% set start = 'regexp_extract(' ~ text ~ ", '^(?:[\\t ,;|\\r\\n]*" ~ line ~ "){0,41}')" %}
    left(array_to_string(regexp_extract_all(ltrim({{ start }}, chr(65279)), '{{ line }}')[:40], chr(10)), 200000)
        as head,
    contains({{ text }}, '"') as has_quotes,
    if(size <= {{ landing_limits().batch_bytes }}, try(decode(content)) is not null, null) as is_utf8
{% endmacro %}

{# The files that are not blank, each with its `head` and `has_quotes`. Refuses bad bytes and overlong lines. #}
{% macro text_files(files) %}
    {% set texts = [] %}
    {% for file in files %}
        {% set advice = 'Save it as UTF-8' if model.resource_type == 'seed' else 'Set ' ~ file.options_at ~ '.encoding to what'
            ~ ' it was saved as (utf-8, cp1252 from Windows, latin-1, or little-endian utf-16), or save it as UTF-8' %}
        {% set is_plain = file.encoding == 'utf-8' and not file.is_gzipped %}
        {% set text = none if has_bad_bytes(file) else file if is_plain and file.head is string else survey_lines(file, advice) %}
        {% if not text or is_misread(text) %}
            {% do refuse(file, 'is not ' ~ file.encoding ~ ' text', advice) %}
        {% elif text.head %}
            {% do texts.append(text) %}
        {% endif %}
    {% endfor %}
    {{ return(not_refused(texts)) }}
{% endmacro %}

{# Whether the reader would fail on a file's bytes, and so end the load before its other files are checked. #}
{% macro has_bad_bytes(file) %}
    {% if file.is_gzipped or file.is_utf8 is none %}
        {{ return(false) }}
    {% elif file.encoding == 'latin-1' %}
        {{ return(query_contents([file], "regexp_matches(cast(content as varchar), '\\\\x[89]') as is_bad")[0].is_bad) }}
    {% endif %}
    {{ return(file.encoding == 'utf-8' and not file.is_utf8 or file.encoding == 'utf-16' and file.size is odd) }}
{% endmacro %}

{# What the reader takes without complaint: UTF-16 as single bytes, another encoding's byte order mark, and anything
   but little-endian UTF-16 as that, which gives one line with no separator. #}
{% macro is_misread(text) %}
    {{ return('\x00' in text.head.partition('\n')[0] or text.head.startswith(('\ufffe', 'ï»¿'))
        or text.encoding == 'utf-16' and not text.head.isascii() and not modules.re.search('[\n,;\t|{]', text.head)) }}
{% endmacro %}

{# Reads a file alone, so that it can be named if the reader fails. Jinja cannot see why it did. #}
{% macro survey_lines(file, advice) %}
    {% set limit = landing_limits().line_bytes %}
    {% set too_long = 'has a line over the limit of ' ~ limit ~ ' bytes' %}
    {% set kind = ('gzipped ' if file.is_gzipped) ~ file.encoding %}
    {% set error = refusal(file, too_long) if kind == 'utf-8' and file.is_utf8 else refusal(
        file, 'cannot be read as ' ~ kind ~ ' text in lines of at most ' ~ limit ~ ' bytes',
        ('If it is cut off, deliver it again. ' if file.is_gzipped) ~ advice
    ) %}
    {% if file.encoding not in ['utf-8', 'utf-16', 'latin-1'] %}
        {% do query_rows('from ' ~ read_lines([file]) ~ ' limit 1', refusal(
            file, 'is to be read as ' ~ file.encoding ~ ", but DuckDB's extension `encodings` cannot be installed, or has no such name",
            'Check ' ~ file.options_at ~ '.encoding, and run `INSTALL encodings` in DuckDB with a network. Otherwise save it as UTF-8'
        )) %}
    {% endif %}
    {% if has_huge_line(file, error) %}
        {% do refuse(file, too_long) %}
        {{ return(none) }}
    {% endif %}
    {% set sql %}
        select
            bool_or(strlen(line) > {{ limit }}) as has_long_line, bool_or(contains(line, '"')) as has_quotes,
            coalesce(left(array_to_string(min_by(line, ordinality, 40), chr(10)), 200000), '') as head
        from {{ read_lines([file]) }} with ordinality
        where case when ascii(line) not in (9, 32, 44, 59, 124) then true
            else regexp_matches(line, '[^\t ,;|]') or strlen(line) > {{ limit }} end
    {% endset %}
    {% set found = query_rows(sql, error)[0] %}
    {% do refuse(file, too_long) if found.has_long_line %}
    {{ return(dict(file, **found)) }}
{% endmacro %}

{# Whether a large file is mostly one line, found without holding that line in memory: the parallel reader skips it,
   so the bytes that it sees fall short of the file's. A gzip file ends with its unpacked size, lowest byte first. #}
{% macro has_huge_line(file, error) %}
    {% set large, limit = 100000000, landing_limits().file_bytes %}
    {% set size = file.size %}
    {% if file.is_gzipped and file.size * 1000 > large %}
        {% set tail = query_contents([file], 'hex(content[-4:]) as tail')[0].tail %}
        {% set size = tail | batch(2) | map('join') | reverse | join | int(base=16) %}
    {% endif %}
    {% if size <= large %}
        {{ return(false) }}
    {% endif %}
    {% set seen = query_rows('select coalesce(sum(strlen(line)), 0) + count(*) as bytes from '
        ~ read_lines([file], parallel=true), error)[0].bytes %}
    {% if file.is_gzipped and seen > limit %}
        {% do refuse(file, 'unpacks to over the limit of ' ~ limit ~ ' bytes', 'Split it') %}
    {% endif %}
    {{ return(seen * (2 if '16' in file.encoding else 1) < size - large // 2) }}
{% endmacro %}
