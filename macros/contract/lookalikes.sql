{# The headers that may mean a column, as patterns over a header in lower case with only its letters and digits.
   One that is `sure` is suggested as it stands; any other is left for a person to choose. `value` is what a cell must
   match to matter, so that an empty column, or one of zeros, asks nothing. #}
{% macro lookalikes() %}
    {% set number = '(id|no|nr|num|number|ref|reference|code|key)' %}
    {% set not_an_amount = 'code|name|type|reason|id$|date|time|at$|desc|status|method|tax|shipping|postage|quantity|qty' %}
    {% set amount = '[^0-9]{0,4}[0-9., ]*[1-9][0-9., ]*[^0-9]{0,4}' %}
    {{ return({
        'order_id': {
            'sure': '^(amazon|sales)?order' ~ number ~ '$|^incrementid$',
            'like': '(order|invoice|receipt|transaction|sale|record|document)' ~ number ~ '$|^(id|number|name|order|invoice)$',
        },
        'receipt': {
            'sure': '^(receipt|transaction|ticket)' ~ number ~ '$',
            'like': '(receipt|transaction|ticket|sale|invoice|order|bill)' ~ number ~ '?$|^id$',
        },
        'customer': {
            'sure': '^(customer|buyer|client)(user)?' ~ number ~ '$',
            'like': '^(customer|buyer|client|user)(user)?(name|' ~ number ~ ')?$|email',
        },
        'email': {'sure': '^(customer|primary)?emailaddress$|^customeremail$', 'like': 'mail'},
        'product': {
            'sure': 'sku$|^(stock|product|article)' ~ number ~ '$',
            'like': 'sku|^(line)?(item|product|article|listing|material)(name|title|' ~ number ~ ')?$|asin$|barcode|customlabel',
        },
        'quantity': {
            'sure': '^(item|lineitem|product|order)?(quantity|qty)(ordered|purchased|sold)?$',
            'like': 'quantity|qty|^units|^itemssold$|menge|anzahl', 'unlike': 'refund|return|cancel|ship|invoice|stock|total',
        },
        'stock': {'sure': 'onhand$|^instock$', 'like': 'quantity|qty|stock|available|units'},
        'unit_price': {
            'sure': 'unitprice$|priceeach$|priceper(unit|item)$',
            'like': 'price|preis|itemcost|soldfor|^rate$', 'unlike': 'ship|postage|tax|wrap|total|point|list|type',
        },
        'line_total': {
            'like': 'total|amount|sales|revenue|price$|value$',
            'unlike': 'ship|postage|(?<!ex)(?<!excl)(tax|vat)|wrap|fee|discount|refund|unit|weight|quantity|qty|date|id$|number|gift|type',
        },
        'date': {
            'sure': '^((order|sale|invoice|purchase|transaction|orderpurchase)(date|time|datetime|timestamp)|date|(date)?created(at|date)?(utc)?)$',
            'like': 'date|datum|timestamp|(placed|purchased|ordered|sold|created)(at|on)$|^(order|sale)?(day|time)$',
            'unlike': 'ship|deliver|due|birth|updat|modif|chang|estimat|requir|expir|dispatch|refund|return|cancel|ingest|load|export|sync|zone|idat',
        },
        'status': {
            'sure': '^(order|sale|transaction)(status|state)$',
            'like': 'status|(order|sale|payment)state|^(is)?(cancell?ed|voided)$', 'unlike': 'marital|date|time|reason|tax',
        },
        'cancellation': {
            'like': 'status$|^state$|^(is)?(cancell?ed|voided)(at|on|date)?$', 'unlike': 'payout|refund|return|ship|subscri',
            'value': '(?i).*(cancel|void).*|\\d+[-/.]\\d+[-/.]\\d+.*|true|yes',
        },
        'currency': {'sure': '^(order|transaction)?currency(code)?$', 'like': 'currency|^(curr|ccy|waers|waerk)$', 'unlike': 'rate'},
        'discount': {'like': 'discount|coupon|promo|rebate|rabatt|voucher', 'unlike': not_an_amount, 'value': amount},
        'refund': {'like': 'refund|returnedamount|amountreturned', 'unlike': not_an_amount, 'value': amount},
        'store': {
            'sure': '^(store|location|shop|outlet|branch)(name|' ~ number ~ ')?$', 'like': 'store|location|outlet|branch|^site', 'unlike': 'credit',
        },
        'warehouse': {
            'sure': '^(warehouse|location|depot|plant|store|site)(name|' ~ number ~ ')?$',
            'like': 'warehouse|location|depot|plant|branch|outlet|^werks$',
        },
        'row_type': {'like': '^(transaction|record|row|entry|line|amount)?(type|kind)$|^reportingcategory$'},
        'session': {'sure': 'session(id)?$', 'like': 'session|visit|^userid$'},
        'event': {'sure': '^event(name)?$', 'like': 'action|behaviou?r|^type$'},
    }) }}
{% endmacro %}

{# Those of `headers` that look like a kind of column, the sure ones alone if `is_sure`. #}
{% macro headers_like(kind, headers, is_sure=false) %}
    {% set pattern, found = lookalikes()[kind], [] %}
    {% for header in headers if not header.startswith('_') and (pattern.sure or not is_sure) %}
        {% set name = header.replace('_', '') %}
        {% if modules.re.search(pattern.sure if is_sure else pattern.like ~ ('|' ~ pattern.sure if pattern.sure), name)
            and not (pattern.unlike and modules.re.search(pattern.unlike, name)) %}
            {% do found.append(header) %}
        {% endif %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}

{# For each column that decides a number and has any: each source's unused headers that look like it. A preset knows its
   export's headers, and `false` says that a source has no such column, nor a doubt `about` it. #}
{% macro suspect_headers(sources, columns) %}
    {% set unused = [] %}
    {% for source in sources %}
        {% set origins = columns.values() | sum(attribute='ranked.' ~ loop.index0, start=[]) %}
        {% set used = origins | sum(attribute='reads', start=[]) + origins | selectattr('twins') | sum(attribute='twins', start=[]) %}
        {% do unused.append([] if source.preset else source.headers | reject('in', used + columns_named_in(source.where or '', source.headers)) | list) %}
    {% endfor %}
    {% set suspects = {} %}
    {% for name, column in columns.items() if (column.decides or column.type == 'doubt') and unused | select | list %}
        {% set found = [] %}
        {% for source in sources %}
            {% do found.append([] if source.columns.get(name) is false or source.columns.get(column.get('about')) is false
                else headers_like(column.looks_like, unused[loop.index0])) %}
        {% endfor %}
        {% do suspects.update({name: found}) if found | select | list %}
    {% endfor %}
    {{ return(suspects) }}
{% endmacro %}

{# A bronze row's first cell that matters under the headers that look like a column. #}
{% macro suspect_cell(feed, column) %}
    {% set cells, value = [], lookalikes()[column.looks_like].value %}
    {% for headers in column.suspects %}
        {% set given = [] %}
        {% for header in headers %}
            {% set cell = 'bronze.' ~ adapter.quote(header) %}
            {% do given.append('case when ' ~ regex_matches(cell, value) ~ ' then ' ~ cell ~ ' end' if value else call_parser('clean_text', [cell])) %}
        {% endfor %}
        {% do cells.append('coalesce(' ~ (given + ['cast(null as varchar)', 'null']) | join(', ') ~ ')') %}
    {% endfor %}
    {{ return(by_source(feed.sources, cells, 'files._source_name')) }}
{% endmacro %}

{# A rule's condition, which names `<column>__suspect` or needs the column. It is 'false' where the feed has neither. #}
{% macro if_given(feed, column, condition) %}
    {% set spec = feed.columns[column] %}
    {{ return(condition if (spec.suspects if spec.type == 'doubt' else spec.origins) else 'false') }}
{% endmacro %}
