{# Whether the whole of `text` matches. A pattern is written into the SQL as it is, so it spells an apostrophe \x27. #}
{% macro regex_matches(text, pattern) %}
    {{ return(adapter.dispatch('regex_matches', 'retail_medallion')(text, pattern)) }}
{% endmacro %}

{% macro default__regex_matches(text, pattern) -%}
    regexp_full_match({{ text }}, '{{ pattern }}')
{%- endmacro %}

{% macro trino__regex_matches(text, pattern) -%}
    regexp_like({{ text }}, '\A(?:{{ retail_medallion.trino_pattern(pattern) }})\z')
{%- endmacro %}

{# `text` with every match replaced. The replacement names groups as \1, \2 and so on. #}
{% macro regex_replace(text, pattern, replacement) %}
    {{ return(adapter.dispatch('regex_replace', 'retail_medallion')(text, pattern, replacement)) }}
{% endmacro %}

{% macro default__regex_replace(text, pattern, replacement) -%}
    regexp_replace({{ text }}, '{{ pattern }}', '{{ replacement }}', 'g')
{%- endmacro %}

{% macro trino__regex_replace(text, pattern, replacement) -%}
    regexp_replace({{ text }}, '{{ retail_medallion.trino_pattern(pattern) }}', '{{ replacement | replace("\\", "$") }}')
{%- endmacro %}

{# The groups of a match of the whole of `text`, as a struct with the fields `names`. What did not match is ''. #}
{% macro regex_groups(text, pattern, names) %}
    {{ return(adapter.dispatch('regex_groups', 'retail_medallion')(text, pattern, names)) }}
{% endmacro %}

{% macro default__regex_groups(text, pattern, names) -%}
    regexp_extract({{ text }}, '^(?:{{ pattern }})$', ['{{ names | join("', '") }}'])
{%- endmacro %}

{# Trino extracts one group a call, so a single replacement lists them all instead. #}
{% macro trino__regex_groups(text, pattern, names) -%}
    transform(array[{{ text }}], _text -> transform(
        array[case when {{ retail_medallion.regex_matches('_text', pattern) }} then split(regexp_replace(
            _text, '\A(?:{{ retail_medallion.trino_pattern(pattern) }})\z', U&'${{ range(1, names | length + 1) | join("\\0001$") }}'
        ), chr(1)) else repeat('', {{ names | length }}) end],
        _groups -> cast(row(_groups[{{ range(1, names | length + 1) | join('], _groups[') }}])
            as row("{{ names | join('" varchar, "') }}" varchar))
    )[1])[1]
{%- endmacro %}

{# Trino's \d matches the digits of every script, and a class with \p{Zs} in it can match `}`. Both are spelt out. #}
{% macro trino_pattern(pattern) %}
    {% set spaces = ' \\x{A0}\\x{1680}\\x{2000}-\\x{200A}\\x{202F}\\x{205F}\\x{3000}' %}
    {{ return(pattern.replace('\\d', '[0-9]').replace('\\p{Zs}?', '[\\p{Zs}]?').replace('\\p{Zs}', spaces)) }}
{% endmacro %}

{# `body`, in which `name` stands for `value`. The value is written, planned and computed once, however often it is used. #}
{% macro with_value(name, value, body) %}
    {{ return(adapter.dispatch('with_value', 'retail_medallion')(name, value, body)) }}
{% endmacro %}

{% macro default__with_value(name, value, body) -%}
    invoke(lambda {{ name }}: {{ body }}, {{ value }})
{%- endmacro %}

{% macro trino__with_value(name, value, body) -%}
    transform(array[{{ value }}], {{ name }} -> {{ body }})[1]
{%- endmacro %}
