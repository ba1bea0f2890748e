{# Declares that several readers of this refresh_by table need all its rows for each changed value of the column `by`.
   Finding them is a scan of history, which a build then makes once. `columns` are the others that those readers use, and
   `also` is a table whose changed keys count too. It changes no result: a reader that needs more reads the table. #}
{% macro shares_slice(by, columns, also=none) %}
    {{ return(config(meta={'slice': {'by': by, 'columns': [by] + columns, 'also': also}})) }}
{% endmacro %}
