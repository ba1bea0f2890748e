{# Whether the whole of `text` matches. A pattern is written into the SQL as it is, so it spells an apostrophe \x27. #}
{% macro regex_matches(text, pattern) -%}
    {%- if target.type == 'trino' -%}
        regexp_like({{ text }}, '\A(?:{{ retail_medallion.trino_pattern(pattern) }})\z')
    {%- else -%}
        regexp_full_match({{ text }}, '{{ pattern }}')
    {%- endif -%}
{%- endmacro %}

{# `text` with every match replaced. The replacement names groups as \1, \2 and so on. #}
{% macro regex_replace(text, pattern, replacement) -%}
    {%- if target.type == 'trino' -%}
        regexp_replace({{ text }}, '{{ retail_medallion.trino_pattern(pattern) }}', '{{ replacement | replace("\\", "$") }}')
    {%- else -%}
        regexp_replace({{ text }}, '{{ pattern }}', '{{ replacement }}', 'g')
    {%- endif -%}
{%- endmacro %}

{# The groups of a match of the whole of `text`, as a struct with the fields `names`. What did not match is ''. #}
{% macro regex_groups(text, pattern, names) -%}
    {%- if target.type == 'trino' -%}
        {#- Trino extracts one group a call, so a single replacement lists them all instead. -#}
        transform(array[{{ text }}], _text -> transform(
            array[case when {{ retail_medallion.regex_matches('_text', pattern) }} then split(regexp_replace(
                _text, '\A(?:{{ retail_medallion.trino_pattern(pattern) }})\z', U&'${{ range(1, names | length + 1) | join("\\0001$") }}'
            ), chr(1)) else repeat('', {{ names | length }}) end],
            _groups -> cast(row(_groups[{{ range(1, names | length + 1) | join('], _groups[') }}])
                as row("{{ names | join('" varchar, "') }}" varchar))
        )[1])[1]
    {%- else -%}
        regexp_extract({{ text }}, '^(?:{{ pattern }})$', ['{{ names | join("', '") }}'])
    {%- endif -%}
{%- endmacro %}

{# Trino's \d matches the digits of every script, and a class with \p{Zs} in it can match `}`. Both are spelt out. #}
{% macro trino_pattern(pattern) %}
    {% set spaces = ' \\x{A0}\\x{1680}\\x{2000}-\\x{200A}\\x{202F}\\x{205F}\\x{3000}' %}
    {{ return(pattern.replace('\\d', '[0-9]').replace('\\p{Zs}?', '[\\p{Zs}]?').replace('\\p{Zs}', spaces)) }}
{% endmacro %}

{# `body`, in which `name` stands for `value`. The value is written, planned and computed once, however often it is used. #}
{% macro with_value(name, value, body) -%}
    {%- if target.type == 'trino' -%}
        transform(array[{{ value }}], {{ name }} -> {{ body }})[1]
    {%- else -%}
        invoke(lambda {{ name }}: {{ body }}, {{ value }})
    {%- endif -%}
{%- endmacro %}
