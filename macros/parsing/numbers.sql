{#
    An amount as decimal(18, 4), never through a float. `mark` is SQL for the feed's decimal mark, or for NULL.
    `dot_is_ambiguous` is SQL that is true where `1.234` may be a thousand and more.

    `29.99` goes straight to the cast, which must not see `1_000` or `1e3.`, as it would read them.
    `29,99` and `29.` cost one small regex, and only the rest goes the long way.
#}
{% macro parse_number(text, mark, dot_is_ambiguous, units=['currency']) -%}
    coalesce(
        case when strpos({{ text }}, '_') = 0 and {{ text }} not like '%.' and case
            when {{ mark }} = ',' then {{ text }} not like '%.%' and {{ text }} not like '%,%'
            when {{ mark }} is null and {{ dot_is_ambiguous }} then {{ text }} not like '%.___' and {{ text }} not like '%,%'
            else true
        end then {{ retail_medallion.quick_decimal(text) }} end,
        case when {{ text }} is not null then try_cast(case
            when coalesce({{ mark }}, ',') = ',' and {{ retail_medallion.regex_matches(text, '-?\\d+,\\d\\d?') }}
                then replace({{ text }}, ',', '.')
            when coalesce({{ mark }}, '.') = '.' and {{ retail_medallion.regex_matches(text, '-?\\d+\\.') }} then {{ text }}
            else {{ retail_medallion.plain_number(text, mark, dot_is_ambiguous, units) }}
        end as decimal(18, 4)) end
    )
{%- endmacro %}

{# As parse_number, with a percent sign for a unit: `15%` is 15, and `$15` is an amount, not a percentage. #}
{% macro parse_percent(text, mark, dot_is_ambiguous) %}
    {{ return(retail_medallion.parse_number(text, mark, dot_is_ambiguous, ['percent'])) }}
{% endmacro %}

{#
    A count as an integer. A cast would round `2.5` to 3, so the short ways take only `2` and `2.0`, and the long way
    looks for a fraction in the text itself, with an exponent applied to 20 places.
#}
{% macro parse_whole(text, mark, dot_is_ambiguous) -%}
    {%- set whole -%}
        case
            when {{ retail_medallion.regex_matches('_plain', '-?\\d*(?:\\.0+)?') }}
                or {{ retail_medallion.regex_matches('_plain', '-?\\d*\\.?\\d{1,20}[eE]\\+?\\d+') }}
                and try_cast(_plain as decimal(38, 20)) % 1 = 0
                then try_cast(try_cast(_plain as decimal(18, 4)) as integer)
        end
    {%- endset -%}
    coalesce(
        {{ retail_medallion.with_value('_whole', 'try_cast(' ~ text ~ ' as integer)',
            'case when cast(_whole as varchar) = ' ~ text ~ ' then _whole end') }},
        case
            when coalesce({{ mark }}, '.') = '.' and {{ retail_medallion.regex_matches(text, '-?\\d+\\.00?') }}
                then try_cast(split_part({{ text }}, '.', 1) as integer)
            when {{ text }} is not null
                then {{ retail_medallion.with_value('_plain', retail_medallion.plain_number(text, mark, dot_is_ambiguous, []), whole) }}
        end
    )
{%- endmacro %}

{# Whether a number that was not read has two readings, between which `decimal_mark` would decide. #}
{% macro is_ambiguous_number(text, mark, dot_is_ambiguous) -%}
    case when {{ text }} is not null and {{ mark }} is null and ({{ dot_is_ambiguous }} or {{ text }} like '%,%')
        then {{ retail_medallion.is_dressed_number(text, '[1-9]\\d{0,2}[.,]\\d{3}', ['currency', 'percent']) }}
        else false
    end
{%- endmacro %}

{# Whether a number can only have a decimal comma, as `29,99` has. A `1.299` in its file is then ambiguous. #}
{% macro has_decimal_comma(text) -%}
    case when {{ text }} like '%,%'
        then {{ retail_medallion.regex_matches(text, '\\D*(?:[^,]*,(?:\\d\\d?|\\d{4,}|\\d+[eE][-+]?\\d+)|(?:0|\\d{4,}|\\d[^,]*[^,0-9]\\d{3}),\\d{3})\\D*') }}
        else false
    end
{%- endmacro %}

{# The currency that is written beside an amount, or NULL: its code, or its sign where several currencies share that. #}
{% macro parse_currency(text) -%}
    {%- set codes = {
        '€': 'EUR', '£': 'GBP', '₹': 'INR', '₩': 'KRW', '₽': 'RUB', '₺': 'TRY', '₪': 'ILS', '₫': 'VND', '₱': 'PHP',
        '฿': 'THB', '₴': 'UAH', '₦': 'NGN', 'US$': 'USD', 'C$': 'CAD', 'CA$': 'CAD', 'A$': 'AUD', 'AU$': 'AUD',
        'NZ$': 'NZD', 'HK$': 'HKD', 'MX$': 'MXN', 'NT$': 'TWD', 'R$': 'BRL', 'S$': 'SGD', 'ZŁ': 'PLN', 'KČ': 'CZK',
        'FT': 'HUF', 'FR': 'CHF', 'RS': 'INR', '￥': '¥', 'KR': 'kr',
    } -%}
    {%- set written -%}
        upper(coalesce(
            nullif(regexp_extract({{ text }}, '[A-Za-z]{3}'), ''),
            nullif(replace(regexp_extract({{ text }}, '{{ retail_medallion.currency_pattern() }}'), '.', ''), '')
        ))
    {%- endset -%}
    {%- set code -%}
        case _sign {% for sign, code in codes.items() %}when '{{ sign }}' then '{{ code }}' {% endfor %}else _sign end
    {%- endset -%}
    case when not {{ retail_medallion.regex_matches(text, '[-.,0-9]*') }}
        then {{ retail_medallion.with_value('_sign', written, code) }} end
{%- endmacro %}

{# Whether two results of parse_currency, or codes, cannot be one currency. `$` may be USD or CAD, but never `¥`. #}
{% macro currencies_differ(one, other) -%}
    {%- set shared = {'$': 'USD CAD AUD NZD HKD SGD TWD MXN BRL ARS CLP COP', '¥': 'JPY CNY', 'kr': 'SEK NOK DKK ISK'} -%}
    coalesce({{ one }} <> {{ other }}
        {%- for sign, codes in shared.items() %}
        and not ('{{ sign }}' in ({{ one }}, {{ other }})
            and ({{ one }} in ({{ retail_medallion.sql_texts(codes.split()) }}) or {{ other }} in ({{ retail_medallion.sql_texts(codes.split()) }})))
        {%- endfor %}, false)
{%- endmacro %}

{# The short way for a plain number. It may give NULL for any spelling, which then goes the long way. #}
{% macro quick_decimal(text) -%}
    {%- if target.type == 'trino' -%}
        {#- Trino's cast reads the digits of every script, and works out an exponent of any size in full. -#}
        case when regexp_like({{ text }}, '\A[-+.0-9]+\z') then try_cast({{ text }} as decimal(18, 4)) end
    {%- else -%}
        try_cast({{ text }} as decimal(18, 4))
    {%- endif -%}
{%- endmacro %}

{#
    Any accepted spelling of a number as text that a cast reads exactly, such as `-1234.5`; else NULL.

    The digits are tried with a decimal dot and with a decimal comma. Thousands marks must group correctly, which
    leaves only `1,234` and `1.234` with two readings. The digits end in a digit, since `12,-` is not minus twelve.
#}
{% macro plain_number(text, mark, dot_is_ambiguous, units) -%}
    {%- set exponent = '(?:[eE][-+]?\\d{1,3})?' -%}
    {%- set spaced = '[1-9]\\d{0,2}(?:[\\p{Zs}\\x27’]\\d{3})+' -%}
    {%- set with_dot = '\\d*\\.?\\d+' ~ exponent
        ~ '|(?:' ~ spaced ~ '|[1-9]\\d{0,2}(?:,\\d{3})+|[1-9]\\d?(?:,\\d\\d)+,\\d{3})(?:\\.\\d+)?' -%}
    {%- set with_comma = '\\d*,?\\d+' ~ exponent ~ '|(?:' ~ spaced ~ '|[1-9]\\d{0,2}(?:\\.\\d{3})+)(?:,\\d+)?' -%}

    {#- The dot of `kr.50` belongs to the currency. -#}
    {%- set digits = "regexp_extract(" ~ text ~ ", '(?:[kKF]r\\.|Rs\\.)?([.,]?\\d(?:.*\\d)?)', 1)" -%}
    {%- set unsigned -%}
        case
            when {{ mark }} is null and {{ retail_medallion.regex_matches('_digits', '[1-9]\\d{0,2}[.,]\\d{3}') }}
                and ({{ dot_is_ambiguous }} or _digits like '%,%') then null
            when coalesce({{ mark }}, '.') = '.' and {{ retail_medallion.regex_matches('_digits', with_dot) }}
                then {{ retail_medallion.regex_replace('_digits', '[^-+.eE0-9]', '') }}
            when coalesce({{ mark }}, ',') = ',' and {{ retail_medallion.regex_matches('_digits', with_comma) }}
                then replace({{ retail_medallion.regex_replace('_digits', '[^-+,eE0-9]', '') }}, ',', '.')
        end
    {%- endset -%}

    case when {{ retail_medallion.is_dressed_number(text, '[.,]?\\d(?:.*\\d)?', units) }} then
        case when {{ retail_medallion.regex_matches(text, '\\D*[-−(].*|.*[-−]\\D*') }} then '-' else '' end
        || {{ retail_medallion.with_value('_digits', digits, unsigned) }}
    end
{%- endmacro %}

{#
    Whether `text` is `digits` (a regex) with nothing around it but one sign or pair of brackets, and the `units`, a
    list of any of 'currency' and 'percent'. Cents (`50¢`) and multiples (`5k`) are not units: they change the value.
#}
{% macro is_dressed_number(text, digits, units) %}
    {% set spellings = {'percent': '%', 'currency': retail_medallion.currency_pattern()} %}
    {% set unit = '(?:' ~ spellings.items() | selectattr(0, 'in', units) | map('last') | join('|') ~ ')?' %}
    {% set before, after = '[-−+(\\p{Zs}]*', '[-−)\\p{Zs}]*' %}
    {% set dressed = before ~ unit ~ before ~ '(?:' ~ digits ~ ')' ~ after ~ unit ~ after %}

    {#- In this pattern `_` is a stretch with no sign, and `#` a digit, which may bring an exponent's sign along. -#}
    {% set one_sign = '_(?:#|[-−+]_#|#_[-−]|\\(_#_\\))_' | replace('_', '[^-−+()]*') | replace('#', '\\d(?:[eE][-+])?') %}
    {{ return('(' ~ retail_medallion.regex_matches(text, dressed) ~ ' and ' ~ retail_medallion.regex_matches(text, one_sign) ~ ')') }}
{% endmacro %}

{% macro currency_pattern() %}
    {{ return('[$€£¥￥₹₩₽₺₪₫₱฿₴₦]|(?:US|CA?|AU?|NZ|HK|MX|NT|R|S)\\$|(?:[kKF]r|Rs)\\.?|zł|Kč|Ft'
        ~ '|(?i:USD|EUR|GBP|JPY|CNY|CHF|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|HUF|RON|TRY|RUB|UAH'
        ~ '|INR|KRW|HKD|SGD|TWD|THB|MYR|IDR|PHP|VND|BRL|MXN|ARS|CLP|COP|ZAR|NGN|AED|SAR|ILS)') }}
{% endmacro %}
