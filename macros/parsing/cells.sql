{#
    A cell as trimmed text, or NULL where it is missing. `Null` and `NA` are a surname and a region.
    Trimming is slow, so a cell that begins and ends in a visible ASCII character is spared it.
#}
{% macro clean_text(raw) -%}
    case
        when {{ raw }} between '!' and '~' and substr({{ raw }}, -1) between '!' and '~'
            then case when {{ raw }} not in ('NULL', 'null', '\N') then {{ raw }} end
        when {{ raw }} <> '' then {{ retail_medallion.trim_unless(raw, 'NULL|null|\\\\N') }}
    end
{%- endmacro %}

{#
    As clean_text, for a number or a date, where more words mean missing, and so does a date of zeros. An apostrophe in
    front, as in `'-1`, only keeps a spreadsheet from seeing a formula.
    Digits, signs and brackets sort from `$` to `:`, and none of those words does.
#}
{% macro clean_figure(raw) -%}
    {%- set missing = '(?i:null|#?n/a|nan|nat)|\\\\N|(?:0000-00-00|00[./]00[./]0000)(?:[ T]00:00[0:.]*Z?)?' -%}
    case
        when {{ raw }} between '$' and ':' and substr({{ raw }}, -1) between '!' and '~'
            and {{ raw }} not like '00%' and {{ raw }} not like '''%' then {{ raw }}
        when {{ raw }} <> ''
            then {{ retail_medallion.trim_unless(retail_medallion.regex_replace(raw, '^ *\\x27([-+$]*\\d)', '\\1'), missing) }}
    end
{%- endmacro %}

{# `raw` without white space of any kind around it, or NULL where what is left is empty or matches `missing`.
   The spaces are listed because, on Trino, a class with \p{Z} in it can match `}`. #}
{% macro trim_unless(raw, missing) -%}
    {%- set blank = '\\s\\x{A0}\\x{1680}\\x{2000}-\\x{200A}\\x{2028}\\x{2029}\\x{202F}\\x{205F}\\x{3000}\\x{FEFF}' -%}
    case when not {{ retail_medallion.regex_matches(raw, '[' ~ blank ~ ']*(?:' ~ missing ~ ')?[' ~ blank ~ ']*') }}
        then regexp_extract({{ raw }}, '(?s)[^{{ blank }}](?:.*[^{{ blank }}])?') end
{%- endmacro %}

{#
    An id as text, without what a spreadsheet or a float added: `17850.0`, `="007"`.
    `1.23457E+11` has lost digits and would merge different keys, so it is NULL.
#}
{% macro parse_id(text) -%}
    case
        when {{ text }} >= 'A' or {{ text }} is null then {{ text }}
        when {{ text }} < '=' and {{ text }} not like '%.%' and {{ text }} not like '%,%' and {{ text }} not like '%+%'
            then {{ text }}
        when not {{ retail_medallion.regex_matches(text, '\\d(?:[.,]\\d+[eE]\\+?|[eE]\\+)\\d+|=""') }}
            then {{ retail_medallion.regex_replace(text, '^(?:(\\d+)(?:\\.0+|,00?)|="([^"]+)")$', '\\1\\2') }}
    end
{%- endmacro %}

{# An id as a bigint, only where that loses nothing: `007` and `7` are different ids. #}
{% macro parse_bigint_id(text) -%}
    {%- set digits = '(?:0|[1-9]\\d*)' -%}
    coalesce(
        {{ retail_medallion.with_value('_id', 'try_cast(' ~ text ~ ' as bigint)',
            'case when _id >= 0 and cast(_id as varchar) = ' ~ text ~ ' then _id end') }},
        case when {{ retail_medallion.regex_matches(text, digits ~ '(?:\\.0+|,00?)|="' ~ digits ~ '"') }}
            then try_cast(regexp_extract({{ text }}, '\d+') as bigint) end
    )
{%- endmacro %}

{# A yes or a no, as databases and people write them. #}
{% macro parse_boolean(text) -%}
    case
        when lower({{ text }}) in ('false', 'f', '0', 'no', 'n') then false
        when lower({{ text }}) in ('true', 't', '1', 'yes', 'y') then true
    end
{%- endmacro %}
