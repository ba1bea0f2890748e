{# The reason why a model whose SQL is unchanged must still be rebuilt, or none. In any doubt, it is rebuilt. #}
{% macro why_inputs_force_full(type, query, how, inputs, changed, seen) %}
    {% for name in changed if inputs[name].state and (seen.get(name) or [none])[0] != inputs[name].state.generation %}
        {{ return(name ~ ' was rebuilt') }}
    {% endfor %}
    {% if type == 'view' %}
        {{ return(none) }}
    {% endif %}

    {% for name, input in inputs.items() if not input.state %}
        {{ return('changes to ' ~ name ~ ' are not tracked') }}
    {% endfor %}
    {% set outside = '\\b(current_date|current_timestamp|(now|today|random|read_\\w+)\\()' %}
    {% if not inputs or modules.re.search(outside, query.lower()) %}
        {{ return('it reads the clock, a file or a table without ref()') }}
    {% endif %}

    {% for name in (how.inputs + how.lookups if changed and how.strategy == 'add' else [])
        if name in inputs and inputs[name].state.changes != 'log' %}
        {{ return(name ~ ' has no refresh_by') }}
    {% endfor %}
    {% for name in changed %}
        {% set input = inputs[name] %}
        {% if name not in how.get('inputs', []) + how.get('lookups', []) or input.via_view or not input.state.changes %}
            {{ return(name ~ ' changed') }}
        {% elif input.state.changes == 'log' and input.state.version != seen[name][1] + 1 %}
            {{ return(name ~ ' changed more than once since its last refresh') }}
        {% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}
