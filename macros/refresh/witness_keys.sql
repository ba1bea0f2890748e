{# A scratch_table of the last few stored keys in `ranges`, or keys of a shared `slice`, that are not among the `changed`.
   See keys_are_entangled. The last rows are taken first, because the engine then skips the others unread; more of them
   are taken only if too many have changed. #}
{% macro witness_keys(plan, changed=none, ranges=[], slice=none) %}
    {% set key = plan.how.key %}
    {% set enough = 1000 + 3 * changed.rows if changed else 100 %}
    {% for count, within in ([(2000, ranges[:1])] if enough > 10000 and not slice else []) + [(enough, ranges)] %}
        {% set query %}
            select {{ key }} from (
                select {{ key }} from {{ slice.key_table if slice else this }}
                where {{ key }} is not null{{ in_ranges(key, within) }}
                order by {{ key }} desc
                limit {{ count }}
            ) as last_rows
            {% if changed %}where {{ key }} not in (select {{ key }} from {{ changed.name }} where {{ key }} is not null){% endif %}
            order by {{ key }} desc
            limit 100
        {% endset %}
        {% set witnesses = scratch_table('witnesses', query) %}
        {% if witnesses.rows == 100 or loop.last %}
            {{ return(witnesses) }}
        {% endif %}
    {% endfor %}
{% endmacro %}
