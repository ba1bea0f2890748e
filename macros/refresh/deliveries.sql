{# The incremental refresh of a model with refresh_by_delivery. #}
{% macro append_deliveries(plan) %}
    {{ return({'rows': write_rows('insert into ' ~ this ~ ' ' ~ query_over(plan.sql, new_deliveries(plan))), 'state': {}}) }}
{% endmacro %}

{# For query_over: the rows that this model has not seen, of each input that its promise names. #}
{% macro new_deliveries(plan) %}
    {% set slices = {} %}
    {% for name, input in plan.inputs.items() if name in plan.how.inputs and plan.refresh != 'full' %}
        {% do slices.update({input.relation: changed_rows(plan, input)}) %}
    {% endfor %}
    {{ return(slices) }}
{% endmacro %}

{# A staging model's refresh. Each stored_step is run over the new deliveries and added to a table, which then takes its
   place in the query. What is left is the view. It ends at the last delivery, so it never shows an unchecked row.
   Trino would plan all of that again for each reader, so there the view's rows are stored too. #}
{% macro store_steps(plan) %}
    {% set bronze = plan.inputs[plan.how.inputs | first].state or stop(model.name ~ ' has no bronze table yet. Run `dbt build`.') %}
    {% set is_full, is_indexed = plan.refresh == 'full', target.type == 'duckdb' %}
    {% set after = 0 if is_full else plan.last.version %}
    {% set pieces = plan.sql.split('/* stored step: ') %}
    {% set view, slices, parts = pieces[:1], new_deliveries(plan), [] %}
    {% if is_indexed and model.config.meta.has_lines %}
        {% do write_part('repeats', 'select cast(null as bigint) as _sequence where false', is_full) if is_full %}
        {% do parts.append('repeats') %}
    {% endif %}

    {% for piece in pieces[1:] %}
        {% set label, _, rest = piece.partition(' */') %}
        {% set body, _, following = rest.partition('/* end of stored step */') %}
        {% set name, _, is_standalone = label.partition(', ') %}
        {% do stop(model.name ~ ' stores ' ~ name ~ ' twice. Give check_rules all the rules in one call.') if name in parts %}
        {# The text so far ends at the start of the step's own CTE, which a dummy closes. #}
        {% set query = body if is_standalone else view | join ~ 'select 1 as unused)\nselect * from (' ~ body ~ ') as step' %}
        {% if is_indexed or name == 'findings' %}
            {% set table = part_of(this.identifier, name) %}
            {% do write_part(name, query_over(query, slices), is_full) %}
            {% do slices.update({table: '(select * from ' ~ table ~ ' where _delivery > ' ~ after ~ ')'}) %}
            {% do parts.append(name) %}
        {% else %}
            {% set table = scratch_table(name, query_over(query, slices)).name %}
        {% endif %}
        {% do view.append('select * from ' ~ table ~ following) %}
    {% endfor %}

    {% set keys = plan.last.indexed if is_indexed and not is_full else keys_of_readers() %}
    {% set rows = write_part('rows', query_over(view | join, slices), is_full, keys | last) if not is_indexed %}
    {% set checked = query_over(view | join if is_indexed else stored_rows_query(), {}) ~ ' where _delivery <= ' ~ bronze.version %}
    {% do replace_relation('view', checked) %}
    {% set columns = column_names(this) if is_full else plan.last.columns %}
    {% set state = {
        'version': bronze.version, 'changes': 'deliveries', 'key': none, 'columns': columns, 'feed': plan.how.feed,
        'indexed': keys | select('in', columns) | list if is_indexed else [],
        'parts': part_names(parts + ['index' if is_indexed else 'rows']),
    } %}
    {% set settled = settle_deliveries(plan, checked, state) %}
    {{ return(settled if is_indexed else dict(settled, rows=rows)) }}
{% endmacro %}

{# What a file means depends on those before it: it may be a dump, leave rows out, or follow rows that have no time.
   This stores what follows from that, adds it to the view of `checked` rows, and indexes the result. #}
{% macro settle_deliveries(plan, checked, state) %}
    {% set feed, columns = plan.how.feed, state.columns %}
    {% set seen = 0 if plan.refresh == 'full' else plan.last.version %}
    {% set has_dumps = sources_that_deliver(feed, 'everything') | length > 0 %}
    {% set compares = sources_that_deliver(feed, none) | length > 0 %}
    {% set held = held_for_their_lines(feed) if seen else [] %}
    {% do compare_files(feed, columns, seen, held, plan.how.may_be_dump) if compares %}
    {% set after = store_dumps(feed, checked, columns, seen) if has_dumps else seen %}
    {% set query = with_dumps(feed, checked, columns) %}
    {% do replace_relation('view', query) if has_dumps %}
    {% set rows = index_rows(state.indexed, after) if target.type == 'duckdb' %}

    {% set clocks = run_query('select distinct _yields from ' ~ part_of(this.identifier, 'index' if target.type == 'duckdb' else 'rows')
        ~ ' where _delivery > ' ~ after) | map('first') | list + (plan.last.clocks if after else []) %}
    {% set is_mixed = true in clocks and false in clocks %}
    {% if is_mixed %}
        {% set is_new = not after or not plan.last.lowers_times %}
        {% set key = row_key(feed) %}
        {% set input = {'name': this.identifier, 'relation': this | string, 'state': dict(state, held=held)} %}
        {% set changed = 'select ' ~ quoted(key[:1]) ~ ' from ' ~ rows_since(input, after, with_replaced=true) ~ ' as changed' %}
        {% do lower_times(key, this if is_new else '(select * from ' ~ rows_to_search(input, key[0], changed, [])
            ~ ' as found where ' ~ quoted(key[:1]) ~ ' in (' ~ changed ~ '))', held, is_new) %}
        {% do replace_relation('view', with_lowered_times(this.identifier, query, columns)) %}
    {% endif %}

    {% set parts = (['comparisons'] if compares else []) + (['dumps', 'differences'] if has_dumps else []) + (['times'] if is_mixed else []) %}
    {{ return({'rows': rows, 'state': dict(state,
        parts=state.parts + part_names(parts), clocks=clocks | unique | list, lowers_times=is_mixed, held=held if is_mixed else [],
        amends_past=is_mixed or sources_that_deliver(feed, 'revisions') | length > 0,
        generation=invocation_id if after < seen else plan.state.generation
    )}) }}
{% endmacro %}

{# The deliveries that int_line_findings held in the last build. Staging cannot see that itself, and a new file may be
   about to mend one, after which it must have had no effect. #}
{% macro held_for_their_lines(feed) %}
    {% if not model.config.meta.has_lines or not env_var('MEDALLION_LANDING', '') or 'int_line_findings' not in this_build().tables %}
        {{ return([]) }}
    {% endif %}
    {% set findings = adapter.get_relation(this.database, this.schema, 'int_line_findings') %}
    {{ return(run_query('select _delivery from (' ~ held_deliveries(findings) ~ ') where feed = ' ~ sql_text(feed))
        | map('first') | map('int') | list if findings else []) }}
{% endmacro %}

{# The query that a table was last built from, with what settle_deliveries adds to a staging model's. #}
{% macro full_query(name, state) %}
    {% set query = with_dumps(state.feed, logged_query(name), state.columns) if state.feed else logged_query(name) %}
    {{ return(with_lowered_times(name, query, state.columns) if state.lowers_times else query) }}
{% endmacro %}

{# As a constant, `_may_repeat` lets the engine drop the branches for plain orders, and stay under its limit of stages. #}
{% macro stored_rows_query() %}
    {% set table = part_of(this.identifier, 'rows') %}
    {{ return('select ' ~ quoted(column_names(table) | reject('eq', '_may_repeat')) ~ ', true as _may_repeat from ' ~ table) }}
{% endmacro %}
