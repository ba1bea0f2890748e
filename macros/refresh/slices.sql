{# A model's query with other rows in place of some inputs. `rows` maps an input's relation to SQL for a table. #}
{% macro query_over(query, rows) %}
    {% set text = namespace(query=query) %}
    {# In two rounds, since one input's rows may mention another. #}
    {% for relation in rows %}
        {% set text.query = text.query.replace(relation, '\x00' ~ loop.index ~ '\x00') %}
    {% endfor %}
    {% for replacement in rows.values() %}
        {% set text.query = text.query.replace('\x00' ~ loop.index ~ '\x00', replacement) %}
    {% endfor %}
    {{ return('select * from (\n' ~ text.query ~ '\n) as model_rows') }}
{% endmacro %}

{# The columns of an input that a promise names, with those that the refresh itself needs; else all of them. #}
{% macro columns_used(how, input, needed=[]) %}
    {% set named = dict(how.inputs, **how.lookups)[input.name] %}
    {% set columns = needed + [input.state.key] + named if named is not none else input.state.columns %}
    {{ return(columns | select | unique | list) }}
{% endmacro %}

{# An input's rows that changed since this model last read it: new deliveries, or the input's change log, which has
   each changed key's rows before (_sign = -1) and after (_sign = 1) the input's latest refresh. #}
{% macro changed_rows(plan, input) %}
    {% if input.state.changes == 'deliveries' %}
        {{ return(rows_since(input, plan.last.seen[input.name][1], with_replaced=plan.how.strategy == 'merge')) }}
    {% endif %}
    {{ return(part_of(input.name, 'changes')) }}
{% endmacro %}

{# An input's rows of the deliveries past `after` and, `with_replaced`, of those that they may have replaced. #}
{% macro rows_since(input, after, with_replaced) %}
    {% set feed = input.state.feed %}
    {% set replaced = run_query('select _delivery from (' ~ replaced_deliveries(feed, part_of(input.name, 'findings'))
        ~ ') where _delivery <= ' ~ after ~ ' and replaced_by > ' ~ after) | map('first') | map('int') | list
        if with_replaced and feed and sources_that_deliver(feed, 'revisions') else [] %}
    {% set replaced = replaced + input.state.get('held', []) | select('le', after) | reject('in', replaced) | list if with_replaced else [] %}
    {% set rows = 'select * from ' ~ input.relation ~ ' where _delivery ' %}
    {{ return('(' ~ rows ~ '> ' ~ after ~ (' union all ' ~ rows ~ 'in (' ~ replaced | join(', ') ~ ')' if replaced else '') ~ ')') }}
{% endmacro %}

{# A query for the values of `key` whose rows changed in `columns`. A customer who is sent again as before is not one. #}
{% macro keys_changed_in(name, key, columns) %}
    select "{{ key }}" from {{ part_of(name, 'changes') }} group by {{ quoted(columns) }} having sum(_sign) <> 0
{% endmacro %}

{# Where to look for an input's rows whose `column` is in the query `keys`, to read `columns` of them: the slice that
   it has shared in this build, the part of a staging view that its index points to, or else all of it. #}
{% macro rows_to_search(input, column, keys, columns) %}
    {% set slice = this_build().slices.get(input.name) %}
    {% if slice and slice.by == column and not columns | reject('in', slice.columns) | list and not run_query(
        'select 1 from (' ~ keys ~ ') as wanted where not exists (select 1 from ' ~ slice.key_table ~ ' as shared'
        ~ ' where shared."%s" = wanted."%s") limit 1' % (column, column)
    ) %}
        {{ return(slice.relation) }}
    {% elif column in input.state.get('indexed', []) %}
        {{ return(indexed_rows(input, column, keys)) }}
    {% endif %}
    {{ return(input.relation) }}
{% endmacro %}

{# After a merge is committed: keeps what shares_slice declares, for rows_to_search to find. #}
{% macro share_slice(slice) %}
    {% set by, also = adapter.quote(slice.by), this_build().tables.get(slice.also, {}) %}
    {% set keys %}
        select distinct {{ by }} from (
            select {{ by }} from {{ part_of(this.identifier, 'changes') }}
            {% if also.merged_at == this_build().started_at %}union all {{ keys_changed_in(slice.also, slice.by, also.columns) }}{% endif %}
        ) as touched
        where {{ by }} is not null
    {% endset %}
    {% set keys = scratch_table('slice_keys', keys, is_shared=true).name %}
    {% set columns = slice.columns | select('in', this_build().tables[this.identifier].columns) | list %}
    {% set rows = scratch_table('slice', 'select ' ~ quoted(columns) ~ ' from ' ~ this
        ~ ' where ' ~ by ~ ' in (select ' ~ by ~ ' from ' ~ keys ~ ')', is_shared=true).name %}
    {% do this_build().slices.update({this.identifier: dict(slice, columns=columns, key_table=keys, relation=rows)}) %}
{% endmacro %}
