{# A staging view's index has a hash of each row's keys. Without it, each daily build would parse the key of all bronze. #}

{# The columns by which models refresh from this view. #}
{% macro keys_of_readers() %}
    {% set keys = ['_document'] if model.config.meta.has_lines else [] %}
    {% for how in graph.nodes.values() | map(attribute='config.meta') | select | map(attribute='refresh') | select
        if how.strategy == 'merge' and model.name in how.inputs %}
        {% do keys.append(how.key) %}
    {% endfor %}
    {{ return(keys | unique | sort) }}
{% endmacro %}

{# Adds the deliveries past `after` to the index, and to the list behind `_may_repeat`. Returns their number of rows. #}
{% macro index_rows(keys, after) %}
    {% set index, repeats = part_of(this.identifier, 'index'), part_of(this.identifier, 'repeats') %}
    {% set new_rows %}
        select _delivery, _sequence, _yields{% for key in keys %}, hash(cast("{{ key }}" as varchar)) as "{{ key }}"{% endfor %}
        from {{ this }} where _delivery > {{ after }}
    {% endset %}
    {% set rows = write_part('index', new_rows, is_full=not after) %}
    {% set new_repeats %}
        with touched as {{ 'materialized' if after else 'not materialized' }} (
            select _sequence, _document from {{ index }}
            {% if after %}where _document in (select _document from {{ index }} where _delivery > {{ after }}){% endif %}
        )
        select _sequence from touched anti join {{ repeats }} using (_sequence)
        where _document in (select _document from touched group by 1 having count(*) > 1)
    {% endset %}
    {% do write_part('repeats', new_repeats, is_full=false) if model.config.meta.has_lines %}
    {{ return(rows) }}
{% endmacro %}

{# A part of a staging view that has all the rows whose `column` is in the query `keys`. Only a filter of constants
   can reach the scan of bronze, before any value is parsed: the deliveries always do, and the runs of 128 rows while few. #}
{% macro indexed_rows(input, column, keys) %}
    {% set search %}
        select string_agg(distinct _delivery, ', '), string_agg(distinct _sequence // 128, ', ')
        from {{ part_of(input.name, 'index') }}
        where "{{ column }}" in (select hash(cast("{{ column }}" as varchar)) from ({{ keys }}) as wanted)
    {% endset %}
    {% set deliveries, runs = run_query(search)[0] %}
    {{ return('(select * from ' ~ input.relation ~ ' where ' ~ (
        'false' if not deliveries
        else '_delivery in (' ~ deliveries ~ ')' ~ (' and _sequence // 128 in (' ~ runs ~ ')' if runs | length < 200000 else '')
    ) ~ ')') }}
{% endmacro %}
