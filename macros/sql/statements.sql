{# Ends the node, or the run, with a message for a person. #}
{% macro stop(message) %}
    {% do exceptions.raise_compiler_error(message) %}
{% endmacro %}

{# A query that ends in an error with this message. #}
{% macro failing_query(message) %}
    {{ return(('select cast(fail(%s) as varchar)' if target.type == 'trino' else 'select error(%s)') % sql_text(message)) }}
{% endmacro %}

{# Runs a statement in the node's transaction, and returns how many rows it wrote. #}
{% macro write_rows(statement) %}
    {% set result = adapter.execute(statement, auto_begin=true, fetch=true)[1] %}
    {{ return(result[0][0] | int if result | length else 0) }}
{% endmacro %}

{% macro column_names(relation) %}
    {{ return(run_query('select * from ' ~ relation ~ ' limit 0').column_names | list) }}
{% endmacro %}

{# Whether two queries give the same rows, in any order. It compares sums of hashes, so neither is held in memory. #}
{% macro have_same_rows(one, other, columns) %}
    {% set checksum = 'to_hex(checksum(row(%s)))' if target.type == 'trino' else 'cast(sum(hash(row(%s))) as varchar)' %}
    {% set select = 'select ' ~ checksum % quoted(columns) ~ ' from (\n' %}
    {{ return(run_query(select ~ one ~ '\n) as summed')[0][0] == run_query(select ~ other ~ '\n) as summed')[0][0]) }}
{% endmacro %}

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
