{% macro begin_load(load) %}{% endmacro %}
