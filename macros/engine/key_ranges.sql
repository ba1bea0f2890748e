{# Ranges that cover the values of `key` in the table `keys`, the fullest first, for in_ranges. None where a join skips
   data unaided. #}
{% macro key_ranges(keys, key) %}
    {{ return(adapter.dispatch('key_ranges', 'retail_medallion')(keys, key)) }}
{% endmacro %}

{% macro default__key_ranges(keys, key) %}
    {{ return([]) }}
{% endmacro %}

{# Trino sums up many join keys as their least and greatest, so one old order would make it read all history.
   The keys are cut at their widest gaps; between texts, that is where neighbours have least in common at the start.
   There are at most 16 ranges: with 64, the filter took ten microseconds a row. #}
{% macro trino__key_ranges(keys, key) %}
    {% set type = run_query('describe ' ~ keys)[0][1] %}
    {% set gap = {
        'bigint': 'cast(value as double) - previous',
        'varchar': '-cardinality(filter(sequence(0, least(length(value), 100)), n -> substr(value, 1, n) = substr(previous, 1, n)))',
    }.get(type) %}
    {% if not gap %}
        {{ return([]) }}
    {% endif %}
    {% set query %}
        select cast(min(value) as varchar), cast(max(value) as varchar)
        from (
            select value, count_if(place < 16) over (order by value) as run
            from (
                select value, row_number() over (order by previous is null, {{ gap }} desc, value) as place
                from (select {{ key }} as value, lag({{ key }}) over (order by {{ key }}) as previous from {{ keys }} where {{ key }} is not null)
            )
        )
        group by run
        order by count(*) desc, run desc
    {% endset %}
    {% set ranges = [] %}
    {% for low, high in run_query(query) %}
        {% do ranges.append(type ~ ' ' ~ sql_text(low) ~ ' and ' ~ type ~ ' ' ~ sql_text(high)) %}
    {% endfor %}
    {{ return(ranges) }}
{% endmacro %}
