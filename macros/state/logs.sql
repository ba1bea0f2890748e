{# What open_build learned, for every node of this run: `started_at`, each table's state in `tables`, and the names in
   the log schema in `logs`. `graph` is the one object that dbt shares between nodes, and saves each a query. #}
{% macro this_build() %}
    {{ return(graph.setdefault('retail_medallion', {})) }}
{% endmacro %}

{# A table in the schema that holds the pipeline's own records. #}
{% macro log_table(name) %}
    {{ return(api.Relation.create(target.database, target.schema ~ '_medallion_log', name, type='table')) }}
{% endmacro %}

{# The schema of the pipeline's tables, which inside another project is not the target's own. #}
{% macro pipeline_schema() %}
    {{ return(graph.nodes['model.retail_medallion.stg_orders'].schema) }}
{% endmacro %}

{# Each table's latest state, by name. #}
{% macro read_states() %}
    {% set states = {} %}
    {% for name, state in run_query('select table_name, max_by(state, refreshed_at) from ' ~ log_table('refreshes')
        ~ ' where state is not null group by table_name') if state != '{}' %}
        {% do states.update({name: fromjson(state)}) %}
    {% endfor %}
    {{ return(states) }}
{% endmacro %}

{# The query that a table was last built from. #}
{% macro logged_query(name) %}
    {{ return(run_query('select max_by(query, refreshed_at) from ' ~ log_table('refreshes')
        ~ ' where query is not null and table_name = ' ~ sql_text(name))[0][0]) }}
{% endmacro %}

{# A row of the refreshes log. One that is some microseconds `earlier` gives way to what the build logs after it. #}
{% macro refresh_entry(name, refresh, reason=none, rows_written=0, state=none, query=none, earlier=0) %}
    {% set time = modules.datetime.datetime.fromisoformat(this_build().started_at)
        - modules.datetime.timedelta(microseconds=earlier) %}
    {{ return({'name': name, 'time': "timestamp '" ~ time ~ "'", 'sql': [
        sql_text(name), "timestamp '" ~ time ~ "'", sql_text(refresh), sql_text(reason), rows_written,
        sql_text(none if state is none else tojson(state)), sql_text(query),
    ] | join(', ')}) }}
{% endmacro %}

{% macro log_refreshes(entries) %}
    {% set insert = 'insert into ' ~ log_table('refreshes') ~ ' values (' ~ entries | join('), (', attribute='sql') ~ ')' %}
    {% do write_rows(insert) %}
    {% do confirm_logged('refreshes', insert, 'table_name = ' ~ sql_text(entries[0].name) ~ ' and refreshed_at = ' ~ entries[0].time) %}
{% endmacro %}

{# Ends a model's work: logs the refresh in the transaction that wrote the rows, commits, and tells later nodes.

   state.generation  changes whenever the table is rebuilt, which makes its readers rebuild
   state.version     grows with each change; for bronze and staging it is the last delivery's number
   state.changes     how readers find what is new: 'deliveries', 'log', or none #}
{% macro commit_refresh(refresh, reason, rows_written, state, query=none) %}
    {% if refresh == 'no_op' %}
        {# close_build logs these in one statement, which costs far less than a commit for each. #}
        {% do this_build().idle.append(refresh_entry(this.identifier, refresh, reason)) %}
    {% else %}
        {% do log_refreshes([refresh_entry(this.identifier, refresh, reason, rows_written, state, query)]) %}
        {% do adapter.commit() if model.resource_type == 'model' %}
        {% do this_build().tables.update({this.identifier: state}) %}
    {% endif %}
    {% if model.resource_type == 'model' %}
        {% do store_raw_result('main', message=refresh ~ ': ' ~ reason, code=refresh, rows_affected=rows_written) %}
    {% endif %}
{% endmacro %}

{# Logs that nothing is known of these tables, so that each is built anew. The caller commits. #}
{% macro forget_tables(names) %}
    {% set entries = [] %}
    {% for name in names %}
        {% do entries.append(refresh_entry(name, 'forgotten', state={}, earlier=2)) %}
    {% endfor %}
    {% do log_refreshes(entries) if entries %}
{% endmacro %}

{# Runs before a node's first write. Trino commits each statement alone, so there the table is logged as unfinished,
   which stays its latest state if the node fails or is killed. #}
{% macro mark_unfinished(state) %}
    {% if target.type == 'trino' %}
        {% do log_refreshes([refresh_entry(this.identifier, 'unfinished', state=dict(state, unfinished=true), earlier=1)]) %}
    {% endif %}
{% endmacro %}

{# Follows an insert into a log; `condition` finds its rows. On Trino 434, an append that races another can report
   success and commit no rows. It is then made again. #}
{% macro confirm_logged(name, insert, condition) %}
    {% for _ in range(8) if target.type == 'trino' %}
        {% if run_query('select 1 from ' ~ log_table(name) ~ ' where ' ~ condition ~ ' limit 1') | length %}
            {% break %}
        {% endif %}
        {% do stop('Trino keeps losing writes to ' ~ log_table(name) ~ '. Build again with --threads 1.') if loop.last %}
        {% do write_rows(insert) %}
    {% endfor %}
{% endmacro %}

{# The public name of a row of the deliveries log, such as orders-3. #}
{% macro delivery_id() -%}
    feed || '-' || cast(delivery as varchar)
{%- endmacro %}

{# ignore_deliveries, with paths spelt as bronze spells them. #}
{% macro withdrawn_entries() %}
    {% set entries = [] %}
    {% for entry in setting('ignore_deliveries') %}
        {% do entries.append((entry | string).replace('\\', '/').removeprefix('./')) %}
    {% endfor %}
    {{ return(entries) }}
{% endmacro %}

{# Whether ignore_deliveries names a row of the deliveries log. Entries of other feeds than `feeds` are left out of the
   SQL, so that withdrawing a file rebuilds only its own feed. #}
{% macro is_withdrawn(feeds) %}
    {% set entries = [] %}
    {% for entry in withdrawn_entries() %}
        {% set feed = modules.re.split('[/-]', entry)[0] %}
        {% if feed in feeds or feed not in feed_names() %}
            {% do entries.append(entry) %}
        {% endif %}
    {% endfor %}
    {% if not entries %}
        {{ return('false') }}
    {% endif %}
    {{ return('(source_file in (' ~ sql_texts(entries) ~ ') or ' ~ delivery_id() ~ ' in (' ~ sql_texts(entries) ~ '))') }}
{% endmacro %}
