{# A value as a SQL string literal, whatever it holds. #}
{% macro sql_text(value) %}
    {{ return('null' if value is none else "'" ~ (value | string).replace("'", "''") ~ "'") }}
{% endmacro %}

{# Values as a comma-separated run of string literals. No values give '', so that `in (...)` stays valid. #}
{% macro sql_texts(values) %}
    {{ return("'" ~ values | map('string') | map('replace', "'", "''") | join("', '") ~ "'") }}
{% endmacro %}

{# DuckDB names a database after its file. Without that name, views and fingerprints survive a renamed or copied file. #}
{% macro without_database(query) %}
    {{ return(query.replace('"' ~ target.database ~ '"."' ~ target.schema, '"' ~ target.schema)) }}
{% endmacro %}

{# Column names as a comma-separated run of identifiers, so that one such as `order` is no keyword. #}
{% macro quoted(names) %}
    {{ return('"' ~ names | map('replace', '"', '""') | join('", "') ~ '"') }}
{% endmacro %}

{# One text key for a feed whose key is an id where the row has one, and else other columns. Each part carries its
   length, so that no two keys can meet whatever the values hold. #}
{% macro id_or_columns(id, columns) -%}
    coalesce('#' || {{ id }}, {% for column in columns -%}
        {%- set text = 'cast(' ~ column ~ ' as varchar)' -%}
        coalesce(cast(length({{ text }}) as varchar) || ':' || {{ text }}, '-'){{ ' || ' if not loop.last }}
    {%- endfor %})
{%- endmacro %}
