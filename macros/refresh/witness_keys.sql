{# A table of the last few stored keys in `ranges` that are not among the `changed`, or of those in a shared `slice`.
   See keys_are_entangled. The last rows are taken first, because the engine then skips the others unread. #}
{% macro witness_keys(plan, changed=none, ranges=[], slice=none) %}
    {% set key = plan.how.key %}
    {% set query %}
        select {{ key }} from (
            select {{ key }} from {{ slice.key_table if slice else this }}
            where {{ key }} is not null{{ in_ranges(key, ranges) }}
            order by {{ key }} desc
            limit {{ 1000 + 3 * changed.rows if changed else 100 }}
        ) as last_rows
        {% if changed %}where {{ key }} not in (select {{ key }} from {{ changed.name }} where {{ key }} is not null){% endif %}
        order by {{ key }} desc
        limit 100
    {% endset %}
    {{ return(scratch_table('witnesses', query).name) }}
{% endmacro %}
