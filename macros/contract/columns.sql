{# Declares a feed's columns, each as a type or as a dict of:

   type        id, order_id, text, number, whole, percent, date or timestamp
   required    true, or the SQL condition under which a row needs it
   key         true if a delete needs it too, or the SQL condition under which it does
   also        other headers that mean this column
   synonyms    the same, where a value that cannot be read only warns
   looks_like  the name of a pattern in lookalikes(), for the headers that a message may suggest
   decides     true if a file without the column is held while it has an unused header that looks like it
   only_mapped true if a header of its name is not enough
   unless      a column that can stand in for this required one
   unreadable  the action for a value that is not of the type; quarantine by default
   prefix      the source's option that goes before the value, such as id_prefix

   `lines_of` names the column that groups the feed's rows into orders. `may_be_dump` says that the feed is often sent
   whole, so that a file which looks like that is asked about. #}
{% macro feed_contract(name, columns, lines_of=none, may_be_dump=false) %}
    {% set any_feed = dict({
        'updated_at': {'type': 'instant', 'key': true, 'also': ['_commit_timestamp']},
        '_ingest_timestamp': {'type': 'instant', 'key': true},
        '_source': {'type': 'text', 'exact': true},
    }, **change_columns()) %}
    {% set types = column_types() %}
    {% set available = bronze_columns(name) %}
    {% set sources = sources_with_headers(name, available) %}
    {% set spellings = {} %}
    {% for header in available %}
        {% do spellings.setdefault(modules.re.sub('__\\d+$|_', '', header), []).append(header) %}
    {% endfor %}
    {% set of_presets = {} %}
    {% for source in sources if source.reads %}
        {% do of_presets.update(source.reads) %}
    {% endfor %}

    {% set specs = {} %}
    {% for column, spec in dict(dict(columns, **any_feed), **of_presets).items() %}
        {% set spec = dict({'also': [], 'synonyms': [], 'name': column}, **({'type': spec} if spec is string else spec)) %}
        {% do check_names('type of ' ~ name ~ '.' ~ column, [spec.type], types) if spec.type not in types %}
        {% set ranked, origins = [], [] %}
        {% for source in sources %}
            {% set is_read = source.headers and spec.type != 'doubt' and (column in columns or column in any_feed or column in source.get('reads', {})) %}
            {% do ranked.append(column_origins(name, source, spec, available, spellings) if is_read else []) %}
            {% do origins.extend(ranked[-1] | reject('in', origins) | list) %}
        {% endfor %}
        {% set is_chosen = origins[1:] or origins | selectattr('is_sql') | list
            or origins | selectattr('is_synonym') | list or sources[1:] %}
        {% do specs.update({column: dict(types[spec.type], in_any_feed=column in any_feed,
            origins=origins, ranked=ranked, is_chosen=is_chosen, **spec)}) %}
    {% endfor %}
    {% for column, suspects in suspect_headers(sources, specs).items() %}
        {% do specs.update({column: dict(specs[column], suspects=suspects)}) %}
    {% endfor %}
    {{ return({
        'name': name, 'sources': sources, 'headers': available, 'lines_of': lines_of, 'may_be_dump': may_be_dump,
        'columns': specs, 'accounting': sources | selectattr('accounting') | map(attribute='accounting') | first or none,
    }) }}
{% endmacro %}

{# For each type: its SQL type, the `parser` that reads it, and the option that `settles` a spelling with two meanings.
   A `doubt` is never read: it names headers that a rule asks about. #}
{% macro column_types() %}
    {% set id = {'sql_type': 'varchar', 'parser': 'parse_id'} %}
    {% set number = {'sql_type': 'decimal(18, 4)', 'settles': 'decimal_mark'} %}
    {% set time = {'sql_type': 'timestamp(6)', 'settles': 'date_order', 'zone': [setting('timezone')]} %}
    {{ return({
        'text': {'sql_type': 'varchar'},
        'doubt': {},
        'id': id,
        'order_id': dict(id, prefix='id_prefix') if setting('order_id_type') == 'text'
            else {'sql_type': 'bigint', 'parser': 'parse_bigint_id'},
        'boolean': {'sql_type': 'boolean', 'parser': 'parse_boolean'},
        'number': dict(number, parser='parse_number'),
        'percent': dict(number, parser='parse_percent'),
        'whole': dict(number, parser='parse_whole', sql_type='integer'),
        'date': dict(time, parser='parse_date', sql_type='date'),
        'timestamp': dict(time, parser='parse_local_time'),
        'instant': dict(time, parser='parse_instant', zone=[]),
    }) }}
{% endmacro %}

{# Where a source's column may come from, best first. A file uses the first origin that it has: the mapping, the
   column's own name, then its other names. An origin is its SQL, the bronze columns that it `reads`, and their `twins`. #}
{% macro column_origins(feed, source, column, available, spellings) %}
    {% set mapping = source.columns.get(column.name) %}
    {% set origins = [] %}
    {% set headers = [] %}
    {% if mapping is false %}
        {{ return([]) }}
    {% elif mapping is mapping %}
        {% do origins.append({'sql': mapping.sql, 'reads': columns_named_in(mapping.sql, available), 'is_sql': true}) %}
    {% elif mapping is string %}
        {% set header = bronze_name(mapping) %}
        {% do headers.extend((available | select('eq', header) | list) + spellings.get(header.replace('_', ''), [])) %}
        {% if column.name in source.mapped and not headers %}
            {% do stop('feeds.' ~ feed ~ ('.sources.' ~ source.name if source.name != 'default') ~ '.columns.' ~ column.name
                ~ ' names the header "' ~ mapping ~ '", which no file of ' ~ feed ~ ' has. Their columns are: '
                ~ source.headers | join(', ') ~ '.') %}
        {% endif %}
    {% endif %}
    {% for name in ([] if column.only_mapped else [column.name]) + column.also + source.get('also', {}).get(column.name, []) %}
        {% do headers.extend(available | select('eq', name) if column.exact else spellings.get(name.replace('_', ''), [])) %}
    {% endfor %}
    {% set named = headers | list %}
    {% for name in column.synonyms %}
        {% do headers.extend(spellings.get(name.replace('_', ''), [])) %}
    {% endfor %}

    {% for header in headers | unique if header in source.headers %}
        {% set twins = spellings[modules.re.sub('__\\d+$|_', '', header)] | reject('eq', header) | list %}
        {% do origins.append({
            'sql': 'bronze.' ~ adapter.quote(header), 'reads': [header], 'twins': [] if mapping or column.exact else twins,
            'is_synonym': header not in named,
        }) %}
    {% endfor %}
    {{ return(origins) }}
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

{# The SQL for what orders, their items and till sales have under different names, or not at all. `party` is whose
   the sale or item is, and `figures` is all that a line says. #}
{% macro sale_columns(feed) %}
    {% set no_text = 'cast(null as varchar)' %}
    {% set figures = ['product_id', 'quantity', 'unit_price', 'discount_pct', 'line_total'] %}
    {{ return(dict({
        'order_id': 'order_id', 'transaction_id': no_text, 'line_id': 'line_id', 'figures': as_one_text(figures),
        'store_id': no_text, 'party': no_text, 'status': 'status', 'currency': 'currency', 'sold_at': 'cast(null as timestamp(6))',
    }, **{
        'orders': {'party': 'customer_id', 'sold_at': 'cast(order_date as timestamp(6))'},
        'order_items': {'line_id': 'order_item_id', 'party': 'cast(order_id as varchar)', 'status': no_text, 'currency': no_text},
        'pos_transactions': {'order_id': 'null', 'transaction_id': 'transaction_id', 'store_id': 'store_id', 'sold_at': 'sold_at'},
    }[feed])) }}
{% endmacro %}
