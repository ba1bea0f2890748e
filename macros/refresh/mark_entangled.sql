{# Turns this refresh into a full one, and every later one too until the model's SQL changes. #}
{% macro mark_entangled(plan) %}
    {% do plan.state.update(generation=invocation_id, version=0, entangled=plan.state.fingerprint) %}
    {% do plan.update(refresh='full', reason=plan.why_entangled) %}
{% endmacro %}
