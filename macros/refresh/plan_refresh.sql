{# Compares the compiled SQL and the inputs' states with those of the last refresh. Compiled SQL holds the effect of
   every macro, setting and var() that the model uses, so nothing that could change its rows is missed. #}
{% macro plan_refresh(type) %}
    {% set query = without_database(compiled_code) %}
    {% set how = model.config.meta.get('refresh', {}) %}
    {% set inputs = refresh_inputs(model) %}
    {% set last = this_build().tables.get(this.identifier) %}
    {% set existing = load_cached_relation(this) %}

    {% set state = dict(last or {},
        code=local_md5(model.raw_code),
        fingerprint=local_md5(query ~ tojson([how, config.get('unique_key')], sort_keys=true)),
        seen={}
    ) %}
    {% for name, input in inputs.items() %}
        {% do state.seen.update({name: input.state and [input.state.generation, input.state.version]}) %}
    {% endfor %}
    {% set changed = [] %}
    {% for name, seen in state.seen.items() if last and seen != last.seen.get(name) %}
        {% do changed.append(name) %}
    {% endfor %}

    {% set facts = inputs.get(how.inputs[0], {}).get('state') if how.strategy == 'add' %}
    {% set why_entangled = 'its rows depend on those of another ' ~ (how.key or how.per or (facts and facts.key)) %}

    {% if state.pop('unfinished', false) %}
        {% set why_full = 'its last refresh did not finish' %}
    {% elif not last or not existing or existing.type != type %}
        {% set why_full = 'first build' %}
    {% elif should_full_refresh() and model.resource_type == 'model' %}
        {% set why_full = '--full-refresh' %}
    {% elif state.fingerprint != last.fingerprint %}
        {% set why_full = 'its SQL changed' if state.code != last.code
            else 'a macro, a setting or a definition that it uses changed' %}
    {% elif changed and last.entangled == state.fingerprint %}
        {% set why_full = why_entangled %}
    {% else %}
        {% set why_full = why_inputs_force_full(type, query, how, inputs, changed, last.seen) %}
    {% endif %}

    {% set plan = {
        'sql': query, 'how': how, 'inputs': inputs, 'changed': changed, 'last': last, 'state': state,
        'why_entangled': why_entangled,
    } %}
    {% if why_full %}
        {% do state.update(generation=invocation_id, version=0) %}
        {% do plan.update(refresh='full', reason=why_full) %}
    {% elif changed and type == 'table' %}
        {% do state.update(version=last.version + 1) %}
        {% do plan.update(refresh='incremental', reason=changed | join(', ') ~ ' changed') %}
    {% else %}
        {% do plan.update(refresh='no_op', reason='no input changed' if type == 'table' else 'a view is always current') %}
    {% endif %}
    {% if how.strategy == 'append' %}
        {% do state.update(version=(inputs[how.inputs[0]].state or {}).get('version', 0)) %}
    {% endif %}
    {{ return(plan) }}
{% endmacro %}
