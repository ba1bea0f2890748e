{# Runs before any node: refuses bad settings and the wrong database, then reads the clock and the tables' states. #}
{% macro open_build() %}
    {% if not execute or flags.WHICH not in ['build', 'run', 'seed', 'snapshot', 'test', 'retry'] %}
        {{ return('') }}
    {% endif %}
    {% if project_name != 'retail_medallion' %}
        {% if not selected_in_package() %}
            {{ return('') }}
        {% endif %}
        {% do check_host() %}
    {% endif %}
    {% do check_settings() %}
    {% do open_engine() %}
    {% do check_database() %}

    {% set states = {} %}
    {% for name, state in run_query(
        'select table_name, max_by(state, refreshed_at) from ' ~ log_table('refreshes')
        ~ ' where state is not null group by table_name'
    ) %}
        {% do states.update({name: fromjson(state)}) %}
    {% endfor %}

    {# The clock only goes forward, even if the machine's is set back. #}
    {% set last = run_query('select max(refreshed_at) from ' ~ log_table('refreshes'))[0][0] %}
    {% set now = run_started_at.astimezone(modules.pytz.utc).replace(tzinfo=none) %}
    {% set started_at = [now, last + modules.datetime.timedelta(milliseconds=1)] | max if last else now %}

    {% do this_build().update(
        started_at=started_at.isoformat(' ', 'microseconds'), tables=states, idle=[], merged=[], slices={}, snapshots={}
    ) %}
    {% do this_build().update(landing=list_landing()) %}
    {{ return('') }}
{% endmacro %}
