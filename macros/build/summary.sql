{# A few lines for a person: what landed in this build, what was wrong with it, and where to look. #}
{% macro print_summary() %}
    {% set is_new = "loaded_at = " ~ load_time() %}
    {% set files, rows = run_query(
        'select count(*), coalesce(sum(row_count), 0) from ' ~ log_table('deliveries') ~ ' where ' ~ is_new
    )[0] %}
    {% do log('Landed {:,} file{} with {:,} rows.'.format(files | int, '' if files == 1 else 's', rows | int), info=true) %}
    {% if files %}
        {% do print_unused_columns() %}
    {% endif %}
    {# A path in ignore_deliveries also withdraws whatever is saved there later. #}
    {% for name, id in (run_query('select source_file, ' ~ delivery_id() ~ ' from ' ~ log_table('deliveries') ~ ' where '
        ~ is_new ~ ' and ' ~ is_withdrawn(feed_names())) if files and withdrawn_entries() else []) %}
        {% do log('Withdrawn as it landed, by ignore_deliveries: ' ~ name ~ ' (' ~ id ~ ').', info=true) %}
    {% endfor %}

    {# A setting that lets files in rebuilds their feed, and what is doubtful in them takes effect then. #}
    {% set rebuilt = [] %}
    {% for feed in feed_names() if this_build().tables.get('stg_' ~ feed, {}).get('generation') == invocation_id %}
        {% do rebuilt.append(feed) %}
    {% endfor %}
    {% if (rows or rebuilt) and built_relation('int_deliveries') %}
        {% do print_findings('(_' ~ is_new ~ ' or feed in (' ~ sql_texts(rebuilt) ~ '))') %}
    {% endif %}
    {% do print_loose_ends() %}
    {% if this_build().unlocked %}
        {% do log('Changed or new, so built whole each time with what reads them. For the fast refresh: make lock MODELS="'
            ~ this_build().unlocked | unique | sort | join(' ') ~ '"', info=true) %}
    {% endif %}
    {% do warn_of_unmatched_withdrawals() %}
    {% do log('Results are in ' ~ (target.get('path') or target.database) ~ ': reports in the gold_* tables; checks in'
        ~ ' landed_files, quarantine, row_accounting and table_history.', info=true) %}
    {% do log('To look: dbt show --inline "select * from ' ~ (built_relation('gold_daily_revenue_by_tier') or log_table('refreshes'))
        .include(database=false) | replace('"', '') ~ '"', info=true) %}
{% endmacro %}

{# Says, in every build, where most of a feed joins nothing. That breaks no rule, and is usually a wrong mapping. #}
{% macro print_loose_ends() %}
    {% set checks = [
        ('int_daily_lines', 'products', "category = 'unknown'", 'order lines have no category: their product is missing or has none'),
        ('int_daily_orders', 'customers', "customer_tier = 'unknown' and not is_guest", 'orders have no tier: their customer is missing or has none'),
        ('int_daily_orders', 'orders', 'order_date is null', 'orders have no date'),
    ] %}
    {% for name, feed, condition, finding in checks if built_relation(name) and this_build().tables.get('bronze_' ~ feed, {}).get('version') %}
        {% set loose, all = run_query('select sum(row_count) filter (where ' ~ condition ~ '), sum(row_count) from ' ~ built_relation(name))[0] %}
        {% do log('Check: {:,} of {:,} {}. See the table orphans.'.format(loose | int, all | int, finding), info=true) if loose and loose * 2 > all %}
    {% endfor %}
    {% if built_relation('int_order_lines') and this_build().tables.get('bronze_order_items', {}).get('version') %}
        {% set bare, all = run_query('select count(*) filter (where line_count = 0), count(*) from ' ~ built_relation('int_order_lines') ~ ' where line_number = 1')[0] %}
        {% do log('Check: {:,} of {:,} orders have no line. See the table orphans.'.format(bare | int, all | int), info=true) if bare * 2 > all %}
    {% endif %}
{% endmacro %}

{# How many of this build's rows were held, quarantined or warned of, and by which rules most. #}
{% macro print_findings(is_new) %}
    {% set deliveries = built_relation('int_deliveries') %}
    {% set held = run_query('select sum(row_count) from ' ~ deliveries ~ ' where ' ~ is_new ~ " and status = 'held'")[0][0] %}
    {% do log('In held files: {:,} row{}.'.format(held | int, '' if held == 1 else 's'), info=true) if held %}
    {% set query %}
        select feed, reasons, case when reasons is null then warnings end, count(*)
        from (
            select feed, max(_reasons) as reasons, {{ joined('_warnings') }} as warnings
            from {{ built_relation('int_findings') }} as findings
            where {{ is_new }} and _row_number > 0 and not exists (
                select 1 from {{ deliveries }} as held
                where held.feed = findings.feed and held._delivery = findings._delivery and held.status <> 'loaded'
            )
            group by feed, _sequence
        ) as by_row
        group by 1, 2, 3
    {% endset %}
    {% set found = run_query(query) %}
    {% for kind, place in [('Quarantined', 1), ('Loaded with a warning', 2)] %}
        {% set rows, counts, why = found | selectattr(place) | list, {}, [] %}
        {% for row in rows %}
            {% for rule in row[place].split(',') %}
                {% do counts.update({row[0] ~ ' ' ~ rule: counts.get(row[0] ~ ' ' ~ rule, 0) + row[3] | int}) %}
            {% endfor %}
        {% endfor %}
        {% for name, count in (counts | dictsort(by='value', reverse=true))[:5] %}
            {% do why.append('{} {:,}'.format(name, count)) %}
        {% endfor %}
        {% set total = rows | sum(attribute=3) | int %}
        {% do log('{}: {:,} row{}{}.'.format(kind, total, '' if total == 1 else 's', ' (' ~ why | join(', ') ~ ')' if why else ''),
            info=true) if total or kind == 'Quarantined' %}
    {% endfor %}
{% endmacro %}

{# Names the columns that no staging model reads, in the build that first brings them. Only those that look as if they
   decide a number are asked about. #}
{% macro print_unused_columns() %}
    {% set columns = {} %}
    {% for feed, names, first_loaded_at in run_query(
        'select feed, column_names, min(loaded_at) from ' ~ log_table('deliveries') ~ ' group by 1, 2 order by 3, min(delivery)'
    ) %}
        {% for name in names.split(',') if name %}
            {% do columns.setdefault(feed, {}).setdefault(name, first_loaded_at.isoformat(' ', 'microseconds')) %}
        {% endfor %}
    {% endfor %}

    {% for feed in feed_names() if feed in columns and not feed_sources(feed) | selectattr('preset') | list %}
        {% set used = graph.nodes['model.retail_medallion.stg_' ~ feed].config.meta.headers + ['ingestedat'] %}
        {% for source in feed_sources(feed) %}
            {% set sql = source.columns.values() | select('mapping') | join(' ', attribute='sql') ~ ' ' ~ (source.where or '') %}
            {% do used.extend(modules.re.findall('\\w+', sql.lower().replace('_', ''))) %}
        {% endfor %}
        {% set unused = [] %}
        {% for name, since in columns[feed].items() if since == this_build().started_at and name.replace('_', '') not in used %}
            {% do unused.append(name) %}
        {% endfor %}
        {% if unused %}
            {% do log('Not used from ' ~ feed ~ ': ' ~ unused[:30] | join(', ') ~ (' and more' if unused[30:] else '')
                ~ '. To use one, map it in feeds.' ~ feed ~ '.columns.', info=true) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# A misspelt entry in ignore_deliveries would leave the wrong file in every report. #}
{% macro warn_of_unmatched_withdrawals() %}
    {% for entry in withdrawn_entries() if not run_query('select 1 from ' ~ log_table('deliveries')
        ~ ' where ' ~ sql_text(entry) ~ ' in (source_file, ' ~ delivery_id() ~ ') limit 1') %}
        {% do exceptions.warn('ignore_deliveries names "' ~ entry ~ '", which is no _source_file or delivery_id in landed_files.') %}
    {% endfor %}
{% endmacro %}
