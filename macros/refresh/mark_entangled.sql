{# Turns this refresh into a full one, and every later one too until the model's SQL changes. #}
{% macro mark_entangled(plan) %}
    {% set key = plan.how.key or plan.how.per or plan.inputs[plan.how.inputs[0]].state.key %}
    {% set reason = 'its rows depend on those of another ' ~ key %}
    {% do plan.state.update(generation=invocation_id, version=0, entangled=plan.state.fingerprint, why_entangled=reason) %}
    {% do plan.update(refresh='full', reason=reason) %}
{% endmacro %}
