{# Writes each gold table to MEDALLION_EXPORT, after a sound run that covered them all. DuckDB writes tmp_<name> and
   then renames it, so a reader gets the old file or the new one. #}
{% macro export_gold(results, is_sound) %}
    {% set folder = env_var('MEDALLION_EXPORT', '').rstrip('/') %}
    {% if not folder %}
        {{ return('') }}
    {% endif %}

    {% set gold = [] %}
    {% for id, node in graph.nodes.items() if id.startswith('model.retail_medallion.gold_') %}
        {% do gold.append(node) %}
    {% endfor %}
    {% set built = results | map(attribute='node.unique_id') | list %}
    {% set left_out = gold | rejectattr('unique_id', 'in', built) | map(attribute='name') | sort %}
    {% set why_not = 'this run failed' if not is_sound
        else 'this run left out ' ~ left_out[0] if left_out
        else 'this run read only part of the data' if flags.EMPTY or invocation_args_dict.get('sample')
        else 'the export needs DuckDB' if target.type != 'duckdb'
        else "this is the sample, and the folder has a shop's export. Set MEDALLION_LANDING" if uses_sample() and has_shops_export(folder) %}
    {% if why_not %}
        {{ return(log('Not exported, because ' ~ why_not ~ '. ' ~ folder ~ ' is as it was.', info=true)) }}
    {% endif %}

    {# A partitioned copy of no rows is DuckDB's way to make a folder, one level at a time. #}
    {% set parts = [] if '://' in folder else folder.split('/') %}
    {% for part in parts %}
        {% if part %}
            {% do run_query('copy (select 1 as a, 1 as b where false) to ' ~ sql_text(parts[:loop.index] | join('/'))
                ~ ' (format parquet, partition_by (a), append)') %}
        {% endif %}
    {% endfor %}
    {% for node in gold %}
        {% do run_query('copy (select * from ' ~ node.relation_name ~ ') to ' ~ sql_text(folder ~ '/' ~ node.alias ~ '.parquet')
            ~ ' (format parquet, use_tmp_file true' ~ (", kv_metadata {origin: 'sample'}" if uses_sample()) ~ ')') %}
    {% endfor %}
    {% do log('Exported ' ~ gold | length ~ ' gold tables to ' ~ folder ~ '.', info=true) %}
{% endmacro %}

{# Whether a folder has a gold file that is not marked as the sample's. #}
{% macro has_shops_export(folder) %}
    {% set files = sql_text(glob_text(folder) ~ '/gold_*.parquet') %}
    {% set count = run_query('select count(*) from glob(' ~ files ~ ')')[0][0] %}
    {{ return(count and count > run_query('select count(*) from parquet_kv_metadata(' ~ files ~ ") where key = 'origin' and value = 'sample'")[0][0]) }}
{% endmacro %}
