{# All that a build needs a person for, ending in the settings that would settle it, or '' if there is nothing.
   A question has a `text`, and may have `choices` of settings, and `layouts`: files whose headers need mapping. #}
{% macro questions_message() %}
    {% set held = held_file_questions() %}
    {% set questions = this_build().questions + held + conflict_questions() + ([] if held or this_build().questions else worthless_sale_questions()) %}
    {% set choices = layout_choices(questions | selectattr('layouts') | sum(attribute='layouts', start=[]))
        + questions | selectattr('choices') | sum(attribute='choices', start=[]) %}
    {% set block = 'Put this in dbt_project.yml, in place of these settings under its `vars:`. Replace each CHOOSE, and read'
        ~ ' each line marked CHECK.\n\nvars:\n  ' ~ settings_block(choices) | indent(2) if choices %}
    {{ return((questions | map(attribute='text') | list + [block]) | select | join('\n\n')) }}
{% endmacro %}

{# A line of the settings block. A value of CHOOSE stops the build until a person has replaced it. #}
{% macro choice(path, value, why=none) %}
    {% set comment = (why if value == 'CHOOSE' else 'CHECK: ' ~ why).split() | join(' ') if why else none %}
    {{ return({'path': path, 'value': value, 'comment': comment}) }}
{% endmacro %}

{# Where a source's options stand among the settings. #}
{% macro path_of_source(feed, source) %}
    {{ return(['feeds', feed] + (['sources', source | string] if source != 'default' else [])) }}
{% endmacro %}

{# A setting as one line of YAML, for a sentence. `text` is what stands at the end of the path. #}
{% macro inline_setting(path, text) %}
    {{ return('`' ~ path | join(': {') ~ ': {' ~ text ~ '}' * path | length ~ '`') }}
{% endmacro %}

{# The settings that are in force, with `choices` made, as YAML. The first choice for a place counts. #}
{% macro settings_block(choices) %}
    {% set settings, comments = {}, {} %}
    {% for name in default_settings() if var(name, none) is not none and var(name) == setting(name) %}
        {% do settings.update({name: fromjson(tojson(setting(name)))}) %}
    {% endfor %}
    {% for made in choices | reverse %}
        {% set place = namespace(options=settings) %}
        {% for key in made.path[:-1] %}
            {% do place.options.update({key: place.options.get(key) or {}}) %}
            {% set place.options = place.options[key] %}
        {% endfor %}
        {% do place.options.update({made.path[-1]: made.value}) %}
        {% do comments.update({made.path | join('\n'): made.comment}) %}
    {% endfor %}
    {{ return(yaml_lines(settings, comments) | join('\n')) }}
{% endmacro %}

{% macro yaml_lines(settings, comments, path=[]) %}
    {% set lines = [] %}
    {% for key, value in settings | dictsort %}
        {% set comment = comments.get((path + [key]) | join('\n')) %}
        {% set is_nested = value is mapping and value and 'sql' not in value %}
        {% do lines.append('  ' * path | length ~ yaml_text(key) ~ ':' ~ (' ' ~ yaml_text(value) if not is_nested) ~ ('  # ' ~ comment if comment)) %}
        {% do lines.extend(yaml_lines(value, comments, path + [key])) if is_nested %}
    {% endfor %}
    {{ return(lines) }}
{% endmacro %}

{# A word stands bare where YAML would read it as that word, and all else as JSON. #}
{% macro yaml_text(value) %}
    {% set is_bare = value is string and modules.re.fullmatch('[A-Za-z_]\\w*', value) and fromyaml(value) == value %}
    {{ return(value if is_bare else tojson(value)) }}
{% endmacro %}
