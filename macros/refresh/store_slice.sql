{# After a merge is committed: keeps what shares_slice declares, for covering_slice to find. The merge's rows include
   its witnesses, which bring the slice some unchanged keys for its readers' witness_keys. #}
{% macro store_slice(plan, slice) %}
    {% set by = slice.by %}
    {% set keys %}
        select distinct {{ by }} from (
            {% for rows in plan.merged %}
                select {{ by }} from {{ rows }} {{ 'union all' if not loop.last }}
            {% endfor %}
            {% if slice.also in this_build().merged %}
                union all
                select {{ by }} from {{ log_table('changes__' ~ slice.also) }}
                group by "{{ this_build().tables[slice.also].columns | join('", "') }}"
                having sum(_sign) <> 0
            {% endif %}
        ) as touched
        where {{ by }} is not null
    {% endset %}
    {% set key_table = shared_table('slice_keys', keys) %}
    {% set columns = slice.columns | select('in', plan.state.columns) | list %}
    {% set relation = shared_table('slice', 'select ' ~ columns | join(', ') ~ ' from ' ~ this
        ~ ' where ' ~ by ~ ' in (select ' ~ by ~ ' from ' ~ key_table ~ ')') %}
    {% do this_build().slices.update({this.identifier: dict(slice, columns=columns, key_table=key_table, relation=relation)}) %}
{% endmacro %}
