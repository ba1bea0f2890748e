{# Removes what scratch_table and shared_table made, in this build or in one that was killed. #}
{% macro drop_scratch_tables() %}
    {{ return(adapter.dispatch('drop_scratch_tables', 'retail_medallion')()) }}
{% endmacro %}

{% macro default__drop_scratch_tables() %}
    {% do run_query('detach database if exists medallion_scratch') %}
{% endmacro %}

{% macro trino__drop_scratch_tables() %}
    {% if flags.WHICH != 'test' %}
        {% for row in run_query('show tables from ' ~ log_table('format').without_identifier()) if row[0].startswith('scratch__') %}
            {% do run_query('drop table if exists ' ~ log_table(row[0])) %}
        {% endfor %}
    {% endif %}
{% endmacro %}
