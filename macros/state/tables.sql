{# A table or view in the log schema that belongs to a model and is rebuilt with it, such as its change log. #}
{% macro part_of(name, part) %}
    {{ return(without_database(log_table(part ~ '__' ~ name) | string)) }}
{% endmacro %}

{# This model's parts as log_relations names them. #}
{% macro part_names(parts) %}
    {% set names = [] %}
    {% for part in parts %}
        {% do names.append(part ~ '__' ~ this.identifier) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{# What follows the name in CREATE TABLE. `key` is the column by which its rows are looked up. #}
{% macro table_layout(key=none) %}
    {{ return(adapter.dispatch('table_layout', 'retail_medallion')(key)) }}
{% endmacro %}

{% macro default__table_layout(key) %}{% endmacro %}

{# Stores a query's rows for the rest of the build. Returns the table's `name` and its number of `rows`.
   Other nodes can read one that `is_shared`, which must be made outside a transaction. #}
{% macro scratch_table(purpose, query, is_shared=false) %}
    {% set name = adapter.quote(this.identifier ~ '__' ~ purpose) %}
    {% if target.type == 'trino' %}
        {% set name = log_table('scratch__' ~ this.identifier ~ '__' ~ purpose) | string %}
    {% elif is_shared %}
        {# A table in the file would be compressed and written to disk. #}
        {% do run_query("attach if not exists ':memory:' as medallion_scratch") %}
        {% do run_query('create or replace table medallion_scratch.main.' ~ name ~ ' as\n' ~ query) %}
        {{ return({'name': 'medallion_scratch.main.' ~ name}) }}
    {% endif %}
    {% set kind = 'table' if target.type == 'trino' else 'temporary table' %}
    {{ return({'name': name, 'rows': write_rows('create or replace ' ~ kind ~ ' ' ~ name ~ ' as\n' ~ query)}) }}
{% endmacro %}

{# Removes the scratch tables of this build, and of one that was killed. #}
{% macro drop_scratch_tables() %}
    {% if target.type == 'duckdb' %}
        {% do run_query('detach database if exists medallion_scratch') %}
    {% elif flags.WHICH != 'test' %}
        {% for name in log_relations() if name.startswith('scratch__') %}
            {% do run_query('drop table if exists ' ~ log_table(name)) %}
        {% endfor %}
    {% endif %}
{% endmacro %}

{# Creates or adds to a part of this model. Returns the number of rows written. #}
{% macro write_part(name, query, is_full, key=none) %}
    {% set table = part_of(this.identifier, name) %}
    {% set statement = 'create or replace table ' ~ table ~ table_layout(key) ~ ' as' if is_full else 'insert into ' ~ table %}
    {{ return(write_rows(statement ~ '\n' ~ query)) }}
{% endmacro %}
