{# Follows a table: lands the rows that bronze lacks as one delivery, and logs the landed rows that have gone.
   A changed row is one of each. Returns the load. All SQL in this file also runs on Trino. #}
{% macro land_table(feed, state, options) %}
    {% set source = table_source(feed, options) %}
    {% set compared = compare_table(feed, state, source, source.relation) %}
    {% set of_feed = 'feed = ' ~ sql_text(feed) %}
    {% set count_removals = 'select count(*) from ' ~ log_table('removals') ~ ' where ' ~ of_feed %}
    {% set added, removed, removals = run_query(
        compared ~ ' select (select count(*) from added), (select count(*) from removed), (' ~ count_removals ~ ')'
    )[0] %}
    {% set new_columns = source.cells | reject('in', state.columns) | list %}
    {% if not (added or removed or new_columns) and removals == state.get('removals') %}
        {{ return({'state': state, 'rows': 0}) }}
    {% endif %}

    {% do mark_unfinished(state) %}
    {% set insert = 'insert into ' ~ log_table('removals') ~ compared
        ~ ' select ' ~ sql_text(feed) ~ ', _delivery, _row_number, ' ~ load_time() ~ ' from removed' %}
    {% if removed and write_rows(insert) %}
        {% do confirm_logged('removals', insert, of_feed ~ ' and removed_at = ' ~ load_time()
            ~ ' and delivery in (' ~ source.deliveries ~ ')') %}
    {% endif %}
    {# Counted afresh, since a table in another database may have moved on. #}
    {% set removals = run_query(count_removals)[0][0] | int %}
    {% set load = append_table_rows(feed, dict(state, removals=removals), source, compared if added) %}
    {% set removed = removals - state.get('removals', 0) %}
    {{ return(dict(load, reason=load.rows ~ ' new and ' ~ removed ~ ' removed rows in ' ~ source.name)) }}
{% endmacro %}

{# Follows a table that only grows, by reading just the rows above the greatest value of `column` that it has landed.
   Where that cannot be trusted, or under --full-refresh, it compares the whole table. A row that leaves it stays. #}
{% macro land_growing_table(feed, state, options) %}
    {% set source = table_source(feed, options) %}
    {% set origin = [target.type, options.table, options.grows_by] %}
    {% set key = 'grown' if options.name == 'default' else 'grown_' ~ options.name %}
    {% set last = state[key] if state[key] and state[key].source == origin and not should_full_refresh() else none %}
    {% set growth = table_growth(options_path(feed, options), source.relation, options.grows_by, last.mark if last else 'null') %}
    {% set is_sure = last and growth.old_ties == last.ties %}
    {% if is_sure and growth.mark == last.mark %}
        {{ return({'state': state, 'rows': 0}) }}
    {% endif %}

    {% set wanted %}
        (select * from {{ source.relation }} where {{ growth.column }} <= {{ growth.mark }}
        {% if not is_sure %}
            or {{ growth.column }} is null
        {% elif last.mark != 'null' %}
            and {{ growth.column }} > {{ last.mark }}
        {% endif %})
    {% endset %}
    {% do mark_unfinished(state) %}
    {% set grown = dict(state, **{key: {'source': origin, 'mark': growth.mark, 'ties': growth.ties}}) %}
    {% if is_sure or not state.version %}
        {% set added = 'with added as (' ~ typed_rows_as_text(source, wanted) ~ ')' %}
        {% set load = append_table_rows(feed, grown, source, added, order='') %}
    {% else %}
        {% set load = append_table_rows(feed, grown, source, compare_table(feed, state, source, wanted)) %}
    {% endif %}
    {{ return(dict(load, reason=load.rows ~ ' new rows in ' ~ source.name)) }}
{% endmacro %}

{# Lands as one delivery the rows that a WITH clause, if there is one, calls `added`. #}
{% macro append_table_rows(feed, state, source, with_clause, order='order by place') %}
    {% set widened = add_bronze_columns(feed, state, source.cells, source) %}
    {% set delivery = state.version + 1 %}
    {% set rows = insert_bronze_rows(
        'added', source.cells, sql_text(source.name), 'row_number() over (' ~ order ~ ')', delivery,
        with_clause=with_clause
    ) if with_clause else 0 %}
    {% do log_deliveries(feed, [dict(source, delivery=delivery, rows=rows, columns=source.cells)]) if rows %}
    {{ return({'state': dict(widened, version=delivery) if rows else widened, 'rows': rows}) }}
{% endmacro %}

{# A delivery belongs to a source by its table's name, so that name must be one source's, and must not change. #}
{% macro check_table_sources(feed, tables) %}
    {% for name, sharing in tables | groupby('table') if sharing[1:] %}
        {% do stop('The sources ' ~ sharing | join(' and ', attribute='name') ~ ' of feeds.' ~ feed ~ ' name the same table, '
            ~ name ~ '. Give each a view of its own rows.') %}
    {% endfor %}
    {% if tables[-1].name != 'default' %}
        {% for row in run_query(table_deliveries(feed, 'default', 'source_file') ~ ' and not ' ~ is_withdrawn([feed])) %}
            {% do stop('Rows of ' ~ row[0] ~ ' have landed in ' ~ feed ~ ', and no source names that table any more, so they'
                ~ ' could count twice. Name it as before under feeds.' ~ feed ~ '.sources. If it was renamed, add '
                ~ row[0] ~ ' to ignore_deliveries instead, and its rows land again under the new name.') %}
        {% endfor %}
    {% endif %}
{% endmacro %}

{% macro table_deliveries(feed, source_name, column='delivery') %}
    select {{ column }} from {{ log_table('deliveries') }}
    where feed = {{ sql_text(feed) }} and content_hash is null and {{ source_name_of(feed) }} = {{ sql_text(source_name) }}
{% endmacro %}

{# A source's `table` as a typed source, with its `relation` and a query for its `deliveries`.
   The name's parts may be in double quotes. #}
{% macro table_source(feed, options) %}
    {% set name, parts, columns = options.table, [], [] %}
    {% for quoted, plain in modules.re.findall('"((?:[^"]|"")+)"|([^.]+)', name) %}
        {% do parts.append('"' ~ (quoted or plain.strip().replace('"', '""')) ~ '"') %}
    {% endfor %}
    {% for row in try_or_compiler_error(
        options_path(feed, options) ~ '.table names ' ~ name ~ ', which cannot be read. Give it as schema.table or'
        ~ ' database.schema.table, and list any other database under `attach` in profiles.yml.',
        run_query, 'describe ' ~ parts | join('.')
    ) %}
        {% do columns.append({'name': row[0], 'type': row[1]}) %}
    {% endfor %}
    {% set source = typed_source({'name': name}, columns) %}
    {% do stop_if_refused() %}
    {{ return(dict(source, relation=parts | join('.'), deliveries=table_deliveries(feed, options.name))) }}
{% endmacro %}

{# How far a growing table has come: `mark`, its column's greatest value as SQL, and `ties`, the number of rows with
   that value or none. `old_ties` counts the same for the old mark, and so shows rows that came without raising it. #}
{% macro table_growth(options_at, relation, name, old_mark) %}
    {% set column = adapter.quote(name.replace('"', '""')) %}
    {% set query %}
        select
            cast(max(mark) as varchar),
            max(typeof(mark)),
            coalesce(max_by(size, mark), 0) + coalesce(sum(size) filter (where mark is null), 0),
            coalesce(sum(size) filter (where mark is null or mark = {{ old_mark }}), 0)
        from (
            select {{ column }} as mark, count(*) as size
            from {{ relation }}
            {% if old_mark != 'null' %}where {{ column }} >= {{ old_mark }} or {{ column }} is null{% endif %}
            group by 1
        ) as marks
    {% endset %}
    {% set value, type, ties, old_ties = try_or_compiler_error(
        options_at ~ '.grows_by names "' ~ name ~ '", which cannot be read from ' ~ relation
        ~ '. Name a column whose values only increase, such as a load time. logs/dbt.log has the failed query.',
        run_query, query
    )[0] %}
    {% set mark = old_mark if value is none else 'cast(' ~ sql_text(value) ~ ' as ' ~ type ~ ')' %}
    {{ return({'column': column, 'mark': mark, 'ties': ties | int, 'old_ties': old_ties | int}) }}
{% endmacro %}

{# A WITH clause that ends in `added` and `removed`: how a table differs from its landed rows that still stand.
   Rows match by a fingerprint of their text, and exact repeats by their count. #}
{% macro compare_table(feed, state, source, relation) %}
    {% set landed = {} %}
    {% for name in state.columns %}
        {% do landed.update({name: 'nullif(_ingest_timestamp, cast(_loaded_at as varchar))'
            if name == '_ingest_timestamp' else 'bronze.' ~ adapter.quote(name)}) %}
    {% endfor %}
    {% set names = dict(landed, **source.cells) | list %}
    with source_rows as (
        select *, row_number() over () as place, {{ row_fingerprint(names, source.cells) }} as fingerprint
        from ({{ typed_rows_as_text(source, relation) }}) as source
    ),

    landed_rows as (
        select _delivery, _row_number, {{ row_fingerprint(names, landed) }} as fingerprint
        from {{ this }} as bronze
        where _delivery in ({{ source.deliveries }}) and not exists (
            select 1 from {{ log_table('removals') }} as gone
            where gone.feed = {{ sql_text(feed) }}
                and gone.delivery = bronze._delivery and gone.row_number = bronze._row_number
        )
    ),

    differences as (
        select fingerprint, sum(is_source) as source_count, sum(1 - is_source) as landed_count
        from (
            select fingerprint, 1 as is_source from source_rows
            union all
            select fingerprint, 0 as is_source from landed_rows
        ) as both_sides
        group by fingerprint
        having sum(is_source) <> sum(1 - is_source)
    ),

    added as (
        select * from (
            select source_rows.*, landed_count,
                row_number() over (partition by source_rows.fingerprint order by place) as occurrence
            from source_rows inner join differences on source_rows.fingerprint = differences.fingerprint
        ) as differing
        where occurrence > landed_count
    ),

    removed as (
        select * from (
            select _delivery, _row_number, source_count,
                row_number() over (partition by landed_rows.fingerprint order by _delivery, _row_number) as occurrence
            from landed_rows inner join differences on landed_rows.fingerprint = differences.fingerprint
        ) as differing
        where occurrence > source_count
    )
{% endmacro %}

{# Each value follows its length, so that no two rows give the same text. #}
{% macro row_fingerprint(names, cells) %}
    {% set parts = [] %}
    {% for name in names %}
        {% set value = cells.get(name, 'cast(null as varchar)') %}
        {% do parts.append('coalesce(cast(length(' ~ value ~ ") as varchar) || ':' || " ~ value ~ ", '')") %}
    {% endfor %}
    {{ return(dbt.hash("concat_ws(',', " ~ parts | join(', ') ~ ')')) }}
{% endmacro %}
