{# dbt lets a host project's models and configs take the place of a package's. Stops where that happened by accident. #}
{% macro check_host() %}
    {% set ours = graph.nodes.values() | selectattr('package_name', 'eq', 'retail_medallion') | list %}
    {% set names = ours | map(attribute='name') | list %}

    {% for node in ours %}
        {% for id in node.depends_on.get('nodes', []) if id.split('.')[1] == project_name and id.split('.')[2] in names %}
            {% do stop(project_name ~ ' and retail_medallion both have ' ~ id.split('.')[2] ~ ', and the package would read yours.'
                ~ ' Nothing was changed. Add `flags: {require_ref_searches_node_package_before_root: true}` to'
                ~ ' dbt_project.yml.') %}
        {% endfor %}
        {% if node.name == 'int_order_lines' and node.config.materialized != 'refreshed_table' %}
            {% do stop("dbt_project.yml makes retail_medallion's " ~ node.name ~ ' a ' ~ node.config.materialized ~ '. Nothing was'
                ~ ' changed. Move `+materialized` from directly under `models:` to `models: {' ~ project_name ~ ': ...}`.') %}
        {% endif %}
    {% endfor %}

    {% for name in ['currency', 'timezone'] if var(name, none) and not setting(name) %}
        {% do log('retail_medallion does not use the var ' ~ name ~ ' of ' ~ project_name ~ '. To give it one, set `vars:'
            ~ ' {retail_medallion: {' ~ name ~ ': ...}}`.', info=true) %}
    {% endfor %}
{% endmacro %}
