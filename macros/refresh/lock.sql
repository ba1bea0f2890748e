{# dbt run-operation lock --args '{models: silver_orders}': shows each model's promise, tries it on the built database,
   and writes the model's fingerprint to models/_lock.yml. A trial can refute a promise, never prove it: the
   person who locks a model vouches for it. #}
{% macro lock(models) %}
    {% do stop('Nothing has been built yet. Run `dbt build`, and then lock.') if 'format' not in log_relations() %}
    {% do this_build().update(tables=read_states()) %}
    {% set nodes = dict(graph.nodes.values() | selectattr('package_name', 'eq', 'retail_medallion') | groupby('name')) %}
    {% set locked = {} %}
    {% for name, fingerprint in locked_models().items() if name in nodes %}
        {% do locked.update({name: fingerprint}) %}
    {% endfor %}

    {% for name in (models.replace(',', ' ').split() if models is string else models) %}
        {% set node = nodes.get(name, [none])[0] or stop('retail_medallion has no model named ' ~ name ~ '.') %}
        {% set state = this_build().tables.get(node.alias) %}
        {% if not state or state.unfinished or state.source != source_fingerprint(node) %}
            {% do stop(name ~ ' has not been built as it now stands. Run `dbt build`, and then lock it.') %}
        {% endif %}
        {% set plan = {'sql': logged_query(node.alias), 'how': node.config.meta.get('refresh', {}), 'inputs': inputs_of(node)} %}
        {% do log(name ~ ' promises that ' ~ promise_of(plan.how) ~ '.', info=true) %}
        {% set fault = outside_read(plan, state) or broken_promise(plan) %}
        {% if fault %}
            {% do stop(name ~ ' cannot be locked: ' ~ fault ~ '. Nothing was locked. The model stays right, and is built'
                ~ ' whole each time. To make it fast, move that logic to a mart of its own.') %}
        {% endif %}
        {% do locked.update({name: state.source}) %}
    {% endfor %}
    {% do write_lock_file(locked) %}
{% endmacro %}

{% macro promise_of(how) %}
    {% set inputs, lookups = (how.inputs or []) | join(' and '), (how.lookups or []) | join(' and ') %}
    {{ return('it reads only its refs, with no clock, file or chance' ~ ('' if not how else ', and that ' ~ (
        'each row that it adds up comes from ' ~ ('the rows of one ' ~ how.per if how.per else 'one row') ~ ' of ' ~ inputs
        if how.strategy == 'add' else 'its rows for one ' ~ how.key ~ ' come from the rows of ' ~ inputs ~ ' with that ' ~ how.key
    )) ~ (', and from ' ~ lookups ~ ' joined by their own key' if lookups else '')) }}
{% endmacro %}

{# Runs the query over all rows and over two halves of them, cut in three ways. Says what went wrong, if anything. #}
{% macro broken_promise(plan) %}
    {% if not plan.how %}
        {{ return(none) }}
    {% endif %}
    {% set how, first = plan.how, plan.inputs[plan.how.inputs | first] %}
    {% for name in dict(how.inputs, **how.lookups) if name not in plan.inputs or not plan.inputs[name].state %}
        {{ return('its promise names ' ~ name ~ ', which is not a built model that it reads') }}
    {% endfor %}
    {% set key = how.key or how.per or first.state.key or stop(first.name ~ ' needs a refresh_by for add_up to follow it.') %}
    {% set whole = query_over(plan.sql, {}) %}
    {% set lookups = {} %}
    {% for name in how.lookups %}
        {% do lookups.update({name: plan.inputs[name].relation}) %}
    {% endfor %}

    {% for cut in [1, 2, 3] %}
        {% set halves = [] %}
        {% for side in ['<', '>='] %}
            {% set is_in_half = "substr({0}, {1}, 1) {2} '8'".format(dbt.hash("coalesce(cast(\"" ~ key ~ "\" as varchar), '')"), cut, side) %}
            {% set rows = {} %}
            {% for name, named in how.inputs.items() %}
                {% set columns = '*' if named is none else quoted(
                    fact_columns(plan) if name == first.name else columns_used(how, plan.inputs[name], [key])) %}
                {% do rows.update({name: '(select ' ~ columns ~ ' from ' ~ plan.inputs[name].relation ~ ' where ' ~ is_in_half ~ ')'}) %}
            {% endfor %}
            {% do halves.append((1, query_over_facts(plan, rows[first.name], lookups, rows))) %}
        {% endfor %}
        {% set together = signed_totals(how, halves) if how.strategy == 'add' else halves | join(' union all ', attribute=1) %}
        {% set columns = try_or_compiler_error(
            'The query fails on the columns that its promise lists. Add those that it now uses. logs/dbt.log has the error.',
            column_names, '(' ~ together ~ ') as together') %}
        {% if not have_same_rows(together, whole, columns) %}
            {{ return('run over two halves of ' ~ first.name ~ ', cut by ' ~ key ~ ', it gives other rows than over the whole') }}
        {% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{# Asks DuckDB's parser what the query reads besides its refs, and says what it found, if anything. #}
{% macro outside_read(plan, state) %}
    {% set states = plan.inputs.values() | map(attribute='state') | select | list + [state] %}
    {% set parts = states | selectattr('parts') | sum(attribute='parts', start=[]) %}
    {% set search %}
        with syntax as (
            select value ->> 'type' as type, value
            from json_tree(json_serialize_sql({{ sql_text(plan.sql) }})) where json_tree.type = 'OBJECT'
        )
        select 'the table or file ' || (value ->> 'table_name') from syntax
        where type = 'BASE_TABLE' and (value ->> 'table_name') not in (select value ->> 'key' from syntax where value ->> 'key' is not null)
            and (value ->> 'table_name') not in ({{ sql_texts(plan.inputs | list + parts) }})
        union all
        select (value ->> '$.function.function_name') || '()' from syntax
        where type = 'TABLE_FUNCTION' and (value ->> '$.function.function_name') not in ('unnest', 'range', 'generate_series')
        union all
        select name from (select lower(coalesce(value ->> 'function_name', value ->> '$.column_names[0]')) as name from syntax)
        where name in ('current_date', 'current_time', 'current_timestamp', 'localtime', 'localtimestamp')
            or name in (select function_name from duckdb_functions() where function_name <> 'error'
                group by 1 having bool_and(stability <> 'CONSISTENT'))
                and name in (select value ->> 'function_name' from syntax)
    {% endset %}
    {% for found in (run_query(search) if target.type == 'duckdb' else []) %}
        {{ return('it reads ' ~ found[0] ~ ', which no build can see change') }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{% macro write_lock_file(locked) %}
    {% set lines = [
        '# The models whose promises have been vouched for. `make lock` writes this file: see docs/analysts.md.',
        'macros:', '  - name: locked_models', '    config:', '      meta:',
    ] %}
    {% for name, fingerprint in locked | dictsort %}
        {% do lines.append('        ' ~ name ~ ': "' ~ fingerprint ~ '"') %}
    {% endfor %}
    {% if target.type == 'duckdb' and project_name == 'retail_medallion' %}
        {% do run_query('copy (select ' ~ sql_text(lines | join('\n')) ~ ") to 'models/_lock.yml' (header false, quote '', escape '')") %}
        {% do log('Locked. Commit models/_lock.yml with the models.', info=true) %}
    {% else %}
        {% do print("# Save this as retail_medallion's models/_lock.yml.\n" ~ lines | join('\n')) %}
    {% endif %}
{% endmacro %}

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
