{# Stores a query's rows for the rest of the build, and returns the table's name. Call it outside a transaction. #}
{% macro shared_table(purpose, query) %}
    {{ return(adapter.dispatch('shared_table', 'retail_medallion')(purpose, query)) }}
{% endmacro %}

{# Other nodes cannot see a temporary table, and one in the file would be compressed and written to disk. #}
{% macro default__shared_table(purpose, query) %}
    {% set name = 'medallion_scratch.main.' ~ adapter.quote(this.identifier ~ '__' ~ purpose) %}
    {% do run_query("attach if not exists ':memory:' as medallion_scratch") %}
    {% do run_query('create or replace table ' ~ name ~ ' as\n' ~ query) %}
    {{ return(name) }}
{% endmacro %}

{% macro trino__shared_table(purpose, query) %}
    {{ return(scratch_table(purpose, query).name) }}
{% endmacro %}
