{# The bronze column that a header becomes. #}
{% macro bronze_name(header) %}
    {{ return(modules.re.sub('\\W+', '_', (header | string).strip().lower())) }}
{% endmacro %}

{% macro reserved_names() %}
    {{ return(['_source_file', '_row_number', '_loaded_at', '_delivery', '_malformed', 'rowid']) }}
{% endmacro %}

{# One source's bronze columns, in its headers' order. No two are alike, and none is reserved. #}
{% macro bronze_names(headers) %}
    {% set uses = dict.fromkeys(reserved_names(), 1) %}
    {% set names = [] %}
    {% for header in headers %}
        {% set plain = bronze_name(header) or 'column_' ~ loop.index %}
        {% for number in range(uses.get(plain, 0) + 1, uses | length + 2) %}
            {% set name = plain if number == 1 else plain ~ '__' ~ number %}
            {% if name not in uses %}
                {% do uses.update({name: 1, plain: number}) %}
                {% do names.append(name) %}
                {% break %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{# The SQL for each bronze column of a source whose text columns are c0, c1 and so on. An empty cell is NULL,
   and `_ingest_timestamp` is there if the source has its own under any spelling. #}
{% macro bronze_cells(names, left_out=[]) %}
    {% set cells = {} %}
    {% set own_times = {'ingesttimestamp': [], 'ingestedat': []} %}
    {% for name in names if name not in left_out %}
        {% do cells.update({name: 'nullif(c' ~ names.index(name) ~ ", '')"}) %}
        {% do own_times.get(name.replace('_', ''), []).append(cells[name]) %}
    {% endfor %}
    {% set times = own_times.ingesttimestamp + own_times.ingestedat %}
    {% set ranked = ([cells.get('_ingest_timestamp')] + times) | select | unique | join(', ') %}
    {{ return(dict(cells, _ingest_timestamp='coalesce(' ~ ranked ~ ', null)') if times else cells) }}
{% endmacro %}

{# Gives the bronze table the columns that it lacks, and returns its state with them. #}
{% macro add_bronze_columns(state, cells, source) %}
    {% set new = cells | reject('in', state.columns) | list %}
    {% do check_column_count(source, (state.columns + new) | length, 'would give its feed') %}
    {% for name in new if name != '_ingest_timestamp' %}
        {% do write_rows('alter table ' ~ this ~ ' add column ' ~ adapter.quote(name) ~ ' varchar') %}
    {% endfor %}
    {{ return(dict(state, columns=state.columns + new)) }}
{% endmacro %}

{# Writes the rows of `from_clause` to bronze, and returns their number. The other arguments are SQL over those rows. #}
{% macro insert_bronze_rows(from_clause, cells, source_file, row_number, delivery, malformed='null', with_clause='') %}
    {% set loaded_at = 'cast(' ~ load_time() ~ ' as timestamp(6))' %}
    {% set time = 'coalesce(' ~ cells.get('_ingest_timestamp', 'null') ~ ', cast(' ~ loaded_at ~ ' as varchar))' %}
    {% set values = dict(
        cells, _source_file=source_file, _row_number=row_number, _loaded_at=loaded_at, _ingest_timestamp=time,
        _delivery=delivery, _malformed=malformed
    ) %}
    {{ return(write_rows('insert into ' ~ this ~ ' ("' ~ values | join('", "') ~ '") ' ~ with_clause
        ~ ' select ' ~ values.values() | join(', ') ~ ' from ' ~ from_clause)) }}
{% endmacro %}

{% macro load_time() %}
    {{ return("timestamp '" ~ this_build().started_at ~ "'") }}
{% endmacro %}

{# Records deliveries, in the transaction that wrote their rows. #}
{% macro log_deliveries(feed, deliveries) %}
    {% set insert %}
        insert into {{ log_table('deliveries') }}
        (feed, loaded_at, delivery, row_count, source_file, column_names, typed_columns, content_hash, separator)
        select
            {{ sql_text(feed) }}, {{ load_time() }}, delivery, row_count, source_file, column_names, typed_columns,
            nullif(content_hash, ''), nullif(separator, '')
        from (values
            {%- for source in deliveries %}
                ({{ source.delivery }}, {{ source.rows or 0 }}, {{ sql_texts([
                    source.name, source.columns | join(','), source.typed | join(','), source.hash, source.separator
                ]) }}){{ ',' if not loop.last }}
            {%- endfor %}
        ) as logged (delivery, row_count, source_file, column_names, typed_columns, content_hash, separator)
    {% endset %}
    {% do write_rows(insert) %}
    {% do confirm_logged('deliveries', insert,
        'feed = ' ~ sql_text(feed) ~ ' and delivery = ' ~ deliveries[-1].delivery) %}
{% endmacro %}

{% macro cell_list(count, start=0) %}
    {{ return('c' ~ range(start, count) | join(', c')) }}
{% endmacro %}
