{# Declares a feed's columns, each as a type or as a dict of:

   type        id, order_id, text, number, whole, percent, date or timestamp
   required    true, or the SQL condition under which a row needs it
   key         true if a delete needs it too, or the SQL condition under which it does
   also        other headers that mean this column
   unreadable  the action for a value that is not of the type; quarantine by default

   `lines_of` names the column that groups the feed's rows into orders. #}
{% macro feed_contract(name, columns, lines_of=none) %}
    {% set options = feed_settings(name) %}
    {% set any_feed = {
        'updated_at': {'type': 'instant', 'key': true, 'also': ['_commit_timestamp']},
        '_ingest_timestamp': {'type': 'instant', 'key': true},
        '_source': {'type': 'text', 'exact': true},
        '_change_type': 'text',
        'op': 'text',
        '_fivetran_deleted': 'boolean',
        '__deleted': {'type': 'boolean', 'exact': true},
    } %}
    {% set types = column_types(options) %}
    {% set available = bronze_columns(name) %}
    {% set spellings = {} %}
    {% for header in available %}
        {% do spellings.setdefault(modules.re.sub('__\\d+$|_', '', header), []).append(header) %}
    {% endfor %}

    {% set specs = {} %}
    {% for column, spec in dict(dict(columns, **any_feed), **options.get('reads', {})).items() %}
        {% set spec = dict({'also': [], 'name': column}, **({'type': spec} if spec is string else spec)) %}
        {% do check_names('type of ' ~ name ~ '.' ~ column, [spec.type], types) if spec.type not in types %}
        {% set sources = column_sources(name, options, spec, available, spellings) if available else [] %}
        {% do specs.update({column: dict(spec, sources=sources, in_any_feed=column in any_feed, **types[spec.type])}) %}
    {% endfor %}
    {{ return({'name': name, 'options': options, 'lines_of': lines_of, 'columns': specs}) }}
{% endmacro %}

{# For each type: its SQL type, the `parser` that reads it, and the option that `settles` a spelling with two meanings. #}
{% macro column_types(options) %}
    {% set id = {'sql_type': 'varchar', 'parser': 'parse_id'} %}
    {% set number = {'sql_type': 'decimal(18, 4)', 'settles': 'decimal_mark'} %}
    {% set time = {'sql_type': 'timestamp(6)', 'settles': 'date_order', 'settings': [options.date_order, setting('timezone')]} %}
    {{ return({
        'text': {'sql_type': 'varchar'},
        'id': id,
        'order_id': id if setting('order_id_type') == 'text' else {'sql_type': 'bigint', 'parser': 'parse_bigint_id'},
        'boolean': {'sql_type': 'boolean', 'parser': 'parse_boolean'},
        'number': dict(number, parser='parse_number'),
        'percent': dict(number, parser='parse_percent'),
        'whole': dict(number, parser='parse_whole', sql_type='integer'),
        'date': dict(time, parser='parse_date', sql_type='date'),
        'timestamp': dict(time, parser='parse_local_time'),
        'instant': dict(time, parser='parse_instant', settings=[options.date_order]),
    }) }}
{% endmacro %}

{# Where a column may come from, best first. A file uses the first source that it has: the mapping, the column's own
   name, then its other names. A source is its SQL, the bronze columns that it `reads`, and their `twins`. #}
{% macro column_sources(feed, options, column, available, spellings) %}
    {% set mapping = options.columns.get(column.name) %}
    {% set sources = [] %}
    {% set headers = [] %}
    {% if mapping is mapping %}
        {% set words = modules.re.findall('\\w+', mapping.sql.lower()) %}
        {% do sources.append({'sql': mapping.sql, 'reads': available | select('in', words) | list, 'is_sql': true}) %}
    {% elif mapping is string %}
        {% set header = bronze_name(mapping) %}
        {% do headers.extend((available | select('eq', header) | list) + spellings.get(header.replace('_', ''), [])) %}
        {% if column.name in options.mapped and not headers %}
            {% do stop('feeds.' ~ feed ~ '.columns.' ~ column.name ~ ' names the header "' ~ mapping ~ '", which no file of '
                ~ feed ~ ' has. Their columns are: ' ~ available | join(', ') ~ '.') %}
        {% endif %}
    {% endif %}
    {% for name in [column.name] + column.also %}
        {% do headers.extend(available | select('eq', name) if column.exact else spellings.get(name.replace('_', ''), [])) %}
    {% endfor %}

    {% for header in headers | unique %}
        {% set twins = spellings[modules.re.sub('__\\d+$|_', '', header)] | reject('eq', header) | list %}
        {% do sources.append({
            'sql': 'bronze.' ~ adapter.quote(header), 'reads': [header], 'twins': [] if mapping or column.exact else twins
        }) %}
    {% endfor %}
    {{ return(sources) }}
{% endmacro %}

{# What is known of a feed's bronze table. Outside a build, as in `dbt compile`, nothing is. #}
{% macro bronze_state(feed) %}
    {% set relation = bronze(feed) %}
    {{ return(this_build().get('tables', {}).get(relation.identifier, {}) if execute else {'columns': []}) }}
{% endmacro %}

{# The columns that a feed's files have brought so far. #}
{% macro bronze_columns(feed) %}
    {% set state = bronze_state(feed) %}
    {{ return(state.columns if state
        else adapter.get_columns_in_relation(bronze(feed)) | map(attribute='name') | reject('in', reserved_names()) | list) }}
{% endmacro %}

{# The columns that stg_orders declares as the order's own, and not a line's. #}
{% macro order_header() %}
    {{ return(graph.nodes['model.retail_medallion.stg_orders'].config.meta.header if execute else []) }}
{% endmacro %}
