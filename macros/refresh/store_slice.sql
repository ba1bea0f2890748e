{# After a merge is committed: keeps what shares_slice declares, for covering_slice to find. #}
{% macro store_slice(slice) %}
    {% set by = slice.by %}
    {% set keys %}
        with changed as (
            select {{ by }} from {{ log_table('changes__' ~ this.identifier) }} where {{ by }} is not null
            {% if slice.also in this_build().merged %}
                union all
                select {{ by }} from {{ log_table('changes__' ~ slice.also) }}
                group by "{{ this_build().tables[slice.also].columns | join('", "') }}"
                having sum(_sign) <> 0
            {% endif %}
        )
        select {{ by }} from changed
        union distinct
        {# Spare keys, for witness_keys. #}
        (select {{ by }} from {{ this }} where {{ by }} not in (select {{ by }} from changed) limit 100)
    {% endset %}
    {% set key_table = shared_table('slice_keys', keys) %}
    {% set relation = shared_table('slice', 'select ' ~ slice.columns | join(', ') ~ ' from ' ~ this
        ~ ' where ' ~ by ~ ' in (select ' ~ by ~ ' from ' ~ key_table ~ ')') %}
    {% do this_build().slices.update({this.identifier: dict(slice, key_table=key_table, relation=relation)}) %}
{% endmacro %}
