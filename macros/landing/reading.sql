{# The most that a file may hold, as docs/files.md states it, the most that is read in one statement, and the most that
   a build hashes again. #}
{% macro landing_limits() %}
    {{ return({
        'file_bytes': 2000000000, 'line_bytes': 2000000, 'columns': 1000, 'json_depth': 32, 'batch_bytes': 200000000,
        'recheck_bytes': 16000000,
    }) }}
{% endmacro %}

{# This feed's files that cannot land, each with its message. They are gathered, so that one build names them all. #}
{% macro refused_files() %}
    {{ return(this_build().setdefault('refused', {}).setdefault(model.unique_id, {})) }}
{% endmacro %}

{# Notes a file's name, the cause and the way out. Only its first cause counts. #}
{% macro refuse(file, cause, way_out='Mend the file') %}
    {% do refused_files().setdefault(file.name, file_problem(file, cause, way_out)) %}
{% endmacro %}

{% macro not_refused(files) %}
    {{ return(files | rejectattr('name', 'in', refused_files()) | list) }}
{% endmacro %}

{% macro stop_if_refused() %}
    {% do stop(refusal()) if refused_files() %}
{% endmacro %}

{# The message that ends a load: the refused files, and any `file` after which it cannot go on. #}
{% macro refusal(file=none, cause=none, way_out='Mend the file') %}
    {% set problems = refused_files().values() | list + ([file_problem(file, cause, way_out)] if file else []) %}
    {{ return(problems | join('\n') ~ '\nNothing new was landed for this feed.') }}
{% endmacro %}

{% macro file_problem(file, cause, way_out) %}
    {{ return(file.name ~ ' ' ~ cause ~ '. ' ~ way_out ~ (', or move it out of the landing folder.' if file.feed else '.')) }}
{% endmacro %}

{# Where a source's options stand in the settings. #}
{% macro options_path(feed, source) %}
    {{ return('feeds.' ~ feed ~ ('.sources.' ~ source.name if source.name != 'default')) }}
{% endmacro %}

{% macro check_column_count(source, count) %}
    {% set limit = landing_limits().columns %}
    {% do refuse(source, 'has ' ~ count ~ ' columns, over the limit of ' ~ limit, 'Export fewer columns') if count > limit %}
{% endmacro %}

{# DuckDB takes every path for a pattern. This one matches only itself. #}
{% macro glob_text(path) %}
    {{ return(modules.re.sub('([*?[])', '[\\1]', path)) }}
{% endmacro %}

{# Files as the SQL list that DuckDB's readers take. A reader's `file_index` is a position in it. #}
{% macro file_paths(files) %}
    {{ return('[' ~ glob_text(sql_texts(files | map(attribute='path'))) ~ ']') }}
{% endmacro %}

{# A query's rows as dicts. They travel as JSON, since dbt's result tables would guess at their types. #}
{% macro query_rows(sql, error=none) %}
    {% set query = 'select cast(to_json(list(result)) as varchar) from (' ~ sql ~ ') as result' %}
    {% set table = try_or_compiler_error(error, run_query, query) if error else run_query(query) %}
    {{ return(fromjson(table[0][0] or '[]') or []) }}
{% endmacro %}

{# Files, each with what a query's row of its `file_index` says of it, or else with the `defaults`. #}
{% macro query_files(files, sql, defaults={}) %}
    {% set found = dict(query_rows(sql) | groupby('file_index')) %}
    {% set described = [] %}
    {% for file in files %}
        {% do described.append(dict(file, **found.get(loop.index0, [defaults])[0])) %}
    {% endfor %}
    {{ return(described) }}
{% endmacro %}

{# Files, each with some columns over its `content`, `size` and `last_modified`. #}
{% macro query_contents(files, columns) %}
    {% set sql %}
        {% call(part, start) side_by_side(files, order_by='file_index') %}
            select file_index + {{ start }} as file_index, {{ columns }} from read_blob({{ file_paths(part) }})
        {% endcall %}
    {% endset %}
    {% set described = query_files(files, sql, {'is_gone': true}) %}
    {% if described | selectattr('is_gone') | list %}
        {% do stop('A file in the folder of ' ~ files[0].name ~ ' went away while it was being read. Build again.') %}
    {% endif %}
    {{ return(described) }}
{% endmacro %}

{# DuckDB reads a list of files whole, or numbers its rows, on one thread. So the caller's query is repeated for parts
   of the list, each with its first file's position. The parts of a UNION ALL run side by side if a sort follows. #}
{% macro side_by_side(files, order_by) %}
    {% set parts = [1 + files | sum(attribute='size') // 5000000, 8] | min %}
    {% set length = (files | length / parts) | round(method='ceil') | int %}
    {% for part in files | batch(length) %}
        {{ caller(part, loop.index0 * length) }} {{ 'order by ' ~ order_by if loop.last else 'union all' }}
    {% endfor %}
{% endmacro %}
