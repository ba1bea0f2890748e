{# The fingerprint at which each model was locked. models/_lock.yml holds them as this macro's `meta`, which unlike a
   file can be read on any engine. #}
{% macro locked_models() %}
    {{ return(retail_medallion.locked_models.macro.config.meta) }}
{% endmacro %}

{# The fingerprint that the lock holds: of a node's source and hooks, and of the ephemeral models and macros that it is
   made of. It is the same on every engine and under any settings. #}
{% macro source_fingerprint(node) %}
    {% set texts = (node.config['pre-hook'] + node.config['post-hook']) | map(attribute='sql') | list %}
    {% set made_of = [node.unique_id] %}
    {% for id in made_of %}
        {% do texts.append(graph.nodes[id].raw_code) %}
        {% for parent in graph.nodes[id].depends_on.nodes | sort if parent in graph.nodes and parent not in made_of
            and graph.nodes[parent].config.materialized == 'ephemeral' %}
            {% do made_of.append(parent) %}
        {% endfor %}
    {% endfor %}
    {{ return(fingerprint_with_macros(texts | join('\n'))) }}
{% endmacro %}

{# Covers a Jinja text, each of our macros that it names, each engine's form of those, and so on down.
   dbt's own record of calls would miss those in branches that parsing does not take. #}
{% macro fingerprint_with_macros(text) %}
    {% set known = this_build().setdefault('macros', {}) %}
    {% set names = macros_named_in(text) %}
    {% for name in names %}
        {% if name not in known %}
            {% set source = retail_medallion[name].macro.macro_sql %}
            {% set forms = ['default__' ~ name, 'duckdb__' ~ name, 'trino__' ~ name] | select('in', retail_medallion) | list %}
            {% do known.update({name: (local_md5(source.replace('\r', '')), macros_named_in(source) + forms)}) %}
        {% endif %}
        {% do names.extend(dict.fromkeys(known[name][1]).keys() - names) %}
    {% endfor %}
    {% set hashes = [] %}
    {% for name in names | sort %}
        {% do hashes.append(known[name][0]) %}
    {% endfor %}
    {{ return(local_md5(text.replace('\r', '') ~ hashes | join)[:16]) }}
{% endmacro %}

{% macro macros_named_in(text) %}
    {% set words = modules.re.findall('\\w+', modules.re.sub('(?s)\\{#.*?#\\}', '', text)) %}
    {{ return(dict.fromkeys(words) | select('in', retail_medallion) | list) }}
{% endmacro %}
