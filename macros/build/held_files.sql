{# A question for each cause that holds files, with the first such file and the way out. #}
{% macro held_file_questions() %}
    {% set held_files = built_relation('held_files') %}
    {% set query %}
        select * from (
            select *, row_number() over (partition by delivery_id order by rows_failed desc, rule) as place
            from {{ held_files }}
        ) as causes
        where holds_by_itself or rule = 'missing_customer_id' or place = 1 and not exists (
            select 1 from {{ held_files }} as others where others.delivery_id = causes.delivery_id and others.holds_by_itself
        ) or rows_failed > 20 and rows_failed * 100 > row_count * {{ setting('max_quarantine_pct') }}
        order by rows_failed desc, _source_file, rule
    {% endset %}
    {% if not held_files or not run_query('select 1 from ' ~ held_files ~ ' limit 1') %}
        {{ return([]) }}
    {% endif %}

    {% set causes, layouts, files = {}, {}, [] %}
    {% for row in run_query(query) %}
        {% do causes.setdefault((row.feed, row.source_name, row.rule), []).append(row) %}
        {% do layouts.setdefault((row.feed, row.source_name, row.column_names), row) %}
        {% do files.append(row.delivery_id) %}
    {% endfor %}
    {% set count = files | unique | list | length %}
    {% set questions = [{'text': count ~ (' file is' if count == 1 else ' files are') ~ ' held, and none of their rows are in silver or gold.'}] %}

    {% for rows in causes.values() %}
        {% set first, others = rows[0], rows[1:] | map(attribute='_source_file') | list %}
        {% set extent = ', since it lacks ' ~ first.example_value ~ ' of the dump before' if first.rule == 'dump_cut_short'
            else ' in ' ~ first.rows_failed ~ ' of ' ~ first.row_count ~ ' rows, first in data row ' ~ first.first_row
                ~ (' ("' ~ first.example_value | truncate(80) ~ '")' if first.example_value else '') %}
        {% set also = '\n  Also in ' ~ others[:10] | join(', ') ~ (' and ' ~ others[10:] | length ~ ' more' if others[10:]) ~ '.' if others %}
        {% set advice = advice_on_held_file(first, rows) %}
        {% do questions.append(dict(advice, text=first['_source_file'] ~ ': ' ~ first.rule.replace('no_column:', 'missing_')
            ~ extent ~ '.' ~ also ~ '\n  ' ~ advice.text)) %}
    {% endfor %}

    {# A path stands for all its deliveries, and the others may be good. #}
    {% set example = (causes.values() | first)[0] %}
    {% set is_alone = run_query('select count(*) from ' ~ log_table('deliveries') ~ ' where source_file = '
        ~ sql_text(example['_source_file']))[0][0] == 1 and example['_source_file'].startswith(example.feed ~ '/') %}
    {{ return(questions + [{
        'text': 'Instead of a setting, you can save a held file again, mended, at the same path, or withdraw it with `ignore_deliveries: ['
            ~ tojson(example['_source_file'] if is_alone else example.delivery_id) ~ ']`. The tables held_files and quarantine have the details.',
        'layouts': layouts.values() | list,
    }]) }}
{% endmacro %}
