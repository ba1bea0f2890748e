{# Picks this model's refresh, by comparing its query and its inputs' states with those of the last one. The compiled
   query holds the effect of every setting and var() that the model uses. `type` is what the model is stored as. #}
{% macro plan_refresh(type) %}
    {% set node = graph.nodes[model.unique_id] %}
    {% set query = without_database(compiled_code) %}
    {% set how = node.config.meta.get('refresh', {}) %}
    {% set inputs = inputs_of(node) %}
    {% do check_inputs_ready(how, inputs) %}
    {% set last = this_build().tables.get(this.identifier) %}
    {% set existing = load_cached_relation(this) %}

    {% set seen, changed = {}, [] %}
    {% for name, input in inputs.items() %}
        {% do seen.update({name: input.mark}) %}
        {% do changed.append(name) if last and last.seen.get(name) != input.mark %}
    {% endfor %}
    {% set source = source_fingerprint(node) %}
    {% set state = dict(last or {}, seen=seen, source=source, code=local_md5(node.raw_code), fingerprint=local_md5(
        query ~ source ~ (this_build().parsers if how.strategy == 'stage' else '')
        ~ tojson([how, config.get('unique_key'), config.get('grants'), config.get('persist_docs')], sort_keys=true)
    )) %}
    {% set is_locked = locked_models().get(node.name) == source %}
    {% do this_build().unlocked.append(node.name) if not is_locked %}
    {% set is_live = node.config.materialized == 'refreshed_view' %}

    {% if state.pop('unfinished', false) %}
        {% set why_full = 'its last refresh did not finish' %}
    {% elif not last or not existing or existing.type != type %}
        {% set why_full = 'first build' %}
    {% elif should_full_refresh() and model.resource_type == 'model' %}
        {% set why_full = '--full-refresh' %}
    {% elif state.fingerprint != last.fingerprint %}
        {% set why_full = 'its SQL changed' if state.code != last.code
            else 'a macro, a setting or a definition that it uses changed' %}
    {% elif last.parts | reject('in', this_build().logs) | list %}
        {% set why_full = 'a table that it keeps in the log schema is gone' %}
    {% elif not is_locked %}
        {% set why_full = 'it is not locked' %}
    {% else %}
        {% set why_full = why_inputs_force_full(how, inputs, changed, last.seen, is_live) %}
    {% endif %}

    {% if why_full %}
        {% set refresh, reason = 'full', why_full %}
        {% do state.update(generation=invocation_id, version=0) %}
    {% elif changed and (not is_live or last.changes) %}
        {% set refresh, reason = 'incremental', changed | join(', ') ~ ' changed' %}
        {% do state.update(version=last.version + 1) %}
    {% else %}
        {% set refresh, reason = 'no_op', 'a view is always current' if is_live else 'no input changed' %}
    {% endif %}
    {{ return({
        'sql': query, 'how': how, 'inputs': inputs, 'changed': changed, 'last': last, 'state': state,
        'refresh': refresh, 'reason': reason, 'is_locked': is_locked,
        'is_new_query': state.fingerprint != (last or {}).fingerprint or last.unfinished,
    }) }}
{% endmacro %}

{# The reason why a locked model whose SQL is unchanged must still be rebuilt, or none. In any doubt, it is rebuilt. #}
{% macro why_inputs_force_full(how, inputs, changed, seen, is_live) %}
    {% for name in changed if not inputs[name].mark or not seen.get(name) or seen[name][0] != inputs[name].mark[0] %}
        {{ return(name ~ ' was rebuilt') }}
    {% endfor %}
    {% if is_live %}
        {{ return(none) }}
    {% endif %}
    {# What is read by delivery may use the logs, which move together with bronze. #}
    {% for name, input in inputs.items() if not input.is_tracked and not (input.is_log and how.key == '_delivery') %}
        {{ return('changes to ' ~ name ~ ' are not tracked') }}
    {% endfor %}

    {% set named = dict(how.inputs, **how.lookups) if how else {} %}
    {% set usable = {'merge': ['deliveries', 'log'], 'add': ['log']}.get(how.strategy, ['deliveries']) %}
    {% for name in named if changed and name in inputs
        and inputs[name].state.changes not in (['log'] if name in how.lookups else usable) %}
        {{ return(name ~ ' has no refresh_by') }}
    {% endfor %}
    {% for name in changed if name not in how.get('appended', []) %}
        {% set state = inputs[name].state %}
        {% if name not in named %}
            {{ return(name ~ ' changed') }}
        {% elif state.amends_past and how.strategy == 'append' and not how.ignores_later_files %}
            {{ return('a new file of ' ~ name ~ ' may have changed earlier rows') }}
        {% elif state.changes == 'log' and state.version != seen[name][1] + 1 %}
            {{ return(name ~ ' changed more than once since its last refresh') }}
        {% elif state.changes == 'log' and state.parts | reject('in', this_build().logs) | list %}
            {{ return('the change log of ' ~ name ~ ' is gone') }}
        {% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{# The tables and views that a node reads, by name, through ephemeral models. An input's `mark` moves whenever its rows
   do, provided that it `is_tracked`. #}
{% macro inputs_of(node) %}
    {% set inputs = {} %}
    {% set queue = node.depends_on.nodes | list %}
    {% for id in queue %}
        {% set parent = graph.nodes.get(id) or graph.sources[id] %}
        {% set kind, name = parent.config.materialized, parent.alias or parent.name %}
        {% if kind == 'ephemeral' %}
            {% do queue.extend(parent.depends_on.nodes | reject('in', queue) | list) %}
        {% else %}
            {% set is_ours = kind in ['refreshed_table', 'refreshed_view', 'checked_view', 'bronze', 'seed'] %}
            {% set state = this_build().tables.get(name) if is_ours else none %}
            {% set state = state_of_view(parent, state) if state and kind == 'refreshed_view' else state %}
            {% do inputs.update({name: {
                'name': name,
                'relation': without_database(parent.relation_name),
                'state': state,
                'mark': state and [state.generation, state.version],
                'is_tracked': state and not state.is_untracked,
                'is_log': id.startswith('source.retail_medallion.medallion_log.'),
            }}) %}
        {% endif %}
    {% endfor %}
    {{ return(inputs) }}
{% endmacro %}

{# A view shows what its inputs hold now, whether or not it was part of this build, so its state follows from theirs. #}
{% macro state_of_view(node, state) %}
    {% set inputs = inputs_of(node).values() | list %}
    {% set below = inputs | map(attribute='state') | select | list %}
    {{ return(dict(state,
        generation=local_md5(state.generation ~ below | map(attribute='generation') | sort | join),
        version=below | sum(attribute='version'),
        parts=state.parts + below | selectattr('parts') | sum(attribute='parts', start=[]),
        changes=state.changes if inputs | length == 1 and below and below[0].changes == 'log' else none,
        unfinished=(below + [state]) | selectattr('unfinished') | list,
        is_untracked=locked_models().get(node.name) != state.source or inputs | rejectattr('is_tracked') | list
    )) }}
{% endmacro %}

{# A build that leaves a table out must not read it half written, nor beside rows that it has not yet judged. #}
{% macro check_inputs_ready(how, inputs) %}
    {% set way_out = '. Run `dbt build` without --select, or select +' ~ model.name ~ '.' %}
    {% set named = how.inputs | list + how.appended if how else [] %}
    {% for name, input in inputs.items() if input.state %}
        {% if input.state.unfinished %}
            {% do stop(model.name ~ ' reads ' ~ name ~ ', whose last refresh did not finish' ~ way_out) %}
        {% endif %}
        {% for below, mark in (input.state.seen or {}).items() if name in named and below in named and mark != inputs[below].mark %}
            {% do stop(model.name ~ ' reads ' ~ name ~ ', which is behind ' ~ below ~ way_out) %}
        {% endfor %}
    {% endfor %}
{% endmacro %}
