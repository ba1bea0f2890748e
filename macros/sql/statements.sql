{# Ends the node, or the run, with a message for a person. #}
{% macro stop(message) %}
    {% do exceptions.raise_compiler_error(message) %}
{% endmacro %}

{% macro failing_query(message) %}
    {{ return(adapter.dispatch('failing_query', 'retail_medallion')(message)) }}
{% endmacro %}

{% macro default__failing_query(message) %}
    {{ return('select error(' ~ sql_text(message) ~ ')') }}
{% endmacro %}

{% macro trino__failing_query(message) -%}
    {{ return('select cast(fail(' ~ sql_text(message) ~ ') as varchar)') }}
{%- endmacro %}

{# Runs a statement in the node's transaction, and returns how many rows it wrote. #}
{% macro write_rows(statement) %}
    {% set result = adapter.execute(statement, auto_begin=true, fetch=true)[1] %}
    {{ return(result[0][0] | int if result | length else 0) }}
{% endmacro %}

{% macro column_names(relation) %}
    {{ return(run_query('select * from ' ~ relation ~ ' limit 0').column_names | list) }}
{% endmacro %}

{# A query for one value that sums up the rows of `query`, whatever their order. #}
{% macro checksum_of(query, columns) %}
    {% set row = 'row(' ~ quoted(columns) ~ ')' %}
    {% set checksum = 'to_hex(checksum(' ~ row ~ '))' if target.type == 'trino' else 'sum(hash(' ~ row ~ '))' %}
    {{ return('select cast(' ~ checksum ~ ' as varchar) from (\n' ~ query ~ '\n) as summed') }}
{% endmacro %}

{# Whether two queries give the same rows. Neither is held in memory. #}
{% macro have_same_rows(one, other, columns) %}
    {{ return(run_query(checksum_of(one, columns))[0][0] == run_query(checksum_of(other, columns))[0][0]) }}
{% endmacro %}
