{#
    A time as it is written, or in `timezone` where that is set and the value has an offset.

    An epoch counts seconds, or thousandths of them down to nanoseconds. Only those from 1989 to 2096 are read: there
    the number of digits tells the unit, and no small integer or spreadsheet serial number passes for a day in 1970.
#}
{% macro parse_local_time(text, date_order, timezone) %}
    {% set micros -%}
        try_cast(rpad(replace({{ text }}, '.', ''), case when {{ text }} < '6' then 16 else 15 end, '0') as bigint)
    {%- endset %}
    {% set time -%}
        case when {{ text }} is not null then coalesce(
            {{ retail_medallion.quick_timestamp(text, date_order, timezone) }},
            case when {{ retail_medallion.regex_matches(text, '(?:[1-3]\\d|[6-9])\\d{8}(?:\\d{3}){0,3}(?:\\.\\d+)?') }}
                then {{ retail_medallion.utc_to_timezone(retail_medallion.from_epoch_micros(micros), timezone) }}
                else {{ retail_medallion.spelled_timestamp(text, date_order, timezone) }}
            end
        ) end
    {%- endset %}
    {{ return(retail_medallion.with_value('_time', time,
        "case when _time between timestamp '1900-01-01 00:00:00' and timestamp '9999-12-31 23:59:59.999999' then _time end")) }}
{% endmacro %}

{# A business date: a sale at 23:30 -0500 stays on its day, unless `timezone` says otherwise. #}
{% macro parse_date(text, date_order, timezone) -%}
    cast({{ retail_medallion.parse_local_time(text, date_order, timezone) }} as date)
{%- endmacro %}

{# A time in UTC, by which versions are ordered. A value with no offset is in UTC already. #}
{% macro parse_instant(text, date_order) %}
    {{ return(retail_medallion.parse_local_time(text, date_order, 'UTC')) }}
{% endmacro %}

{#
    Whether `date_order` would settle a date that was not read: `01/02/2024`, a numbered date with a two-digit year, or
    `01.31.2024`, which shows that its file's other dotted dates are not day first either.
#}
{% macro is_ambiguous_date(text, date_order) %}
    {% if date_order %}
        {{ return('false') }}
    {% endif %}
    {% set month, late_day, year = '(?:0?[1-9]|1[0-2])', '(?:1[3-9]|2\\d|3[01])', '(?:19|[2-9]\\d)\\d\\d' %}
    {% set day = '(?:0?[1-9]|[12]\\d|3[01])' %}
    {% set dates = [
        month ~ '(?:/' ~ month ~ '/|-' ~ month ~ '-|\\.' ~ late_day ~ '\\.)' ~ year,
        '(?:' ~ month ~ '[-/.]' ~ day ~ '|' ~ day ~ '[-/.]' ~ month ~ ')[-/.]\\d\\d',
    ] %}
    {% set matches = retail_medallion.regex_matches('lower(' ~ text ~ ')', retail_medallion.time_pattern(dates | join('|'))) %}
    {{ return('coalesce(' ~ matches ~ ', false)') }}
{% endmacro %}

{#
    The short way for the commonest spellings of a time. It gives what spelled_timestamp would, or NULL to leave the
    value to it, so an engine may cover as few spellings as it likes.

    DuckDB's cast drops offsets and unknown words, and reads `10: 9:30` as 10:00, so it only gets shapes that leave no
    room for that. A strict format, picked by the length, costs less than a regex to make sure.
#}
{% macro quick_timestamp(text, date_order, timezone) -%}
    {%- if target.type == 'trino' -%}
        {%- set z = 'Z?' if timezone in (none, 'UTC') else '' -%}
        case when regexp_like({{ text }}, '\A[0-9]{4}-[0-9]{2}-[0-9]{2}(?:[ T][0-9]{2}:[0-9]{2}:[0-9]{2}(?:\.[0-9]{1,6})?{{ z }})?\z')
            then try_cast(replace(replace({{ text }}, 'T', ' '), 'Z') as timestamp(6)) end
    {%- else -%}
        {%- set strict = [('= 19', ' ', '', ''), ('= 19', 'T', '', '')] -%}
        {%- if timezone in (none, 'UTC') -%}
            {%- do strict.extend([('= 20', 'T', '', 'Z'), ('in (24, 27)', 'T', '.%f', 'Z')]) -%}
        {%- endif -%}
        {%- do strict.extend([('between 21 and 26', ' ', '.%f', ''), ('in (23, 26)', 'T', '.%f', '')]) -%}
        {%- set iso = '\\d{4}-\\d\\d-\\d\\d[ T]\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{1,9})?' -%}
        {%- set with_offset = "replace(replace(" ~ text ~ ", ' +', '+'), ' -', '-')" -%}
        {%- set fields = ['%m', '%d', '%Y'] if date_order == 'mdy' else ['%d', '%m', '%Y'] -%}
        {%- set formats = [] -%}
        {%- for gap in ('/.' if date_order else '.') -%}
            {%- set day = fields | join(gap) -%}
            {%- do formats.extend([day, day ~ ' %H:%M', day ~ ' %H:%M:%S']) -%}
        {%- endfor -%}
        coalesce(case
            when length({{ text }}) = 10 and {{ text }} like '____-__-__' then try_cast({{ text }} as timestamp)
            {%- for size, gap, fraction, z in strict %}
            when length({{ text }}) {{ size }} and {{ text }} like '____-__-__{{ gap }}__:__:__{{ ".%" if fraction }}{{ z }}'
                then try_strptime({{ text }}, '%Y-%m-%d{{ gap }}%H:%M:%S{{ fraction }}{{ z }}')
            {%- endfor %}
        end, case
            when regexp_full_match({{ text }}, '{{ iso }}(?:Z| ?[-+](?:0\d|1[0-4])(?::?[0-5]\d)?)') then
                {% if timezone is none -%}
                    try_cast({{ with_offset }} as timestamp)
                {%- else -%}
                    {{ retail_medallion.utc_to_timezone('make_timestamp(epoch_us(try_cast(' ~ with_offset ~ ' as timestamptz)))', timezone) }}
                {%- endif %}
            when regexp_full_match({{ text }}, '{{ iso }}') then try_cast({{ text }} as timestamp)
            when regexp_full_match({{ text }}, '\d\d?[/.]\d\d?[/.]\d{4}(?: \d\d?:\d\d(?::[0-5]\d)?)?')
                then try_strptime({{ text }}, ['{{ formats | join("', '") }}'])
        end)
    {%- endif -%}
{%- endmacro %}

{# The long way for a time: take any accepted spelling apart, and put it together again as ISO for the cast. #}
{% macro spelled_timestamp(text, date_order, timezone) %}
    {% set month = '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?'
        ~ '|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\\.?' %}
    {% set year_first = '(\\d{4}(?:-\\d\\d?-\\d\\d?|/\\d\\d?/\\d\\d?|\\.\\d\\d?\\.\\d\\d?|\\d{4}))' %}
    {% set numbered = '(\\d\\d?)([-/.])(\\d\\d?)([-/.])' %}
    {% set named = '(\\d\\d?(?:[-/]?|(?:st|nd|rd|th|\\.)? +)' ~ month ~ '(?:[-/]?|,? +)'
        ~ '|' ~ month ~ '(?:[-/]| +)\\d\\d?(?:st|nd|rd|th)?(?:[-/,]|,? +))' %}
    {#- `20240131103000` gets its colons, and `20240131.0` loses what a float added. -#}
    {% set unpacked -%}
        case when {{ retail_medallion.regex_matches(text, '\\d{8}\\.0+') }} then substr({{ text }}, 1, 8)
            else {{ retail_medallion.regex_replace('lower(' ~ text ~ ')', '^(\\d{8})[t ]?(\\d\\d)(\\d\\d)(\\d\\d)', '\\1 \\2:\\3:\\4') }} end
    {%- endset %}
    {% set parts = retail_medallion.regex_groups(
        unpacked,
        retail_medallion.time_pattern(year_first ~ '|(?:' ~ numbered ~ '|' ~ named ~ ')(\\d{4}|\\d\\d)'),
        ['ymd', 'one', 'gap1', 'two', 'gap2', 'named', 'yr', 'hr', 'clock', 'half', 'tz', 'tz_sign', 'tz_hr', 'tz_min']
    ) %}
    {% set day_first, month_first = "concat(_t.two, '-', _t.one)", "concat(_t.one, '-', _t.two)" %}

    {% set written -%}
        try_cast(case
            when _t.ymd <> '' then {{ retail_medallion.regex_replace('_t.ymd', '^(\\d{4})\\D?(\\d\\d?)\\D?(\\d\\d?)$', '\\1-\\2-\\3') }}
            when _t.yr <> '' then case when length(_t.yr) = 4 then '' when _t.yr < '70' then '20' else '19' end || _t.yr || '-' || case
                when _t.named <> '' then
                    cast(array_position(
                        array['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'],
                        regexp_extract(_t.named, '[a-z]{3}')
                    ) as varchar) || '-' || regexp_extract(_t.named, '\d+')
                when _t.gap1 <> _t.gap2 then null
                {%- if date_order %}
                else {{ month_first if date_order == 'mdy' else day_first }}
                {%- else %}
                when length(_t.yr) = 2 then null
                when _t.gap1 = '.' or lpad(_t.one, 2, '0') > '12' or lpad(_t.one, 2, '0') = lpad(_t.two, 2, '0') then {{ day_first }}
                when lpad(_t.two, 2, '0') > '12' then {{ month_first }}
                {%- endif %}
            end
        end || case
            when _t.hr = '' then ''
            when _t.half = '' then ' ' || _t.hr
            when try_cast(_t.hr as integer) between 1 and 12
                then ' ' || cast(try_cast(_t.hr as integer) % 12 + case _t.half when 'p' then 12 else 0 end as varchar)
        end || replace(substr(_t.clock, 1, 13), ',', '.') as timestamp(6))
    {%- endset %}
    {% if timezone is not none %}
        {% set utc = "_clock - interval '1' minute * (try_cast(_t.tz_sign || '0' || _t.tz_hr as integer) * 60"
            ~ " + try_cast(_t.tz_sign || '0' || _t.tz_min as integer))" %}
        {% set written = retail_medallion.with_value('_clock', written,
            "case when _t.tz = '' then _clock else " ~ retail_medallion.utc_to_timezone(utc, timezone) ~ ' end') %}
    {% endif %}
    {{ return(retail_medallion.with_value('_t', parts, written)) }}
{% endmacro %}

{#
    A regex for lower-case text: `date`, with a weekday before it and a time after it, both optional. After the groups
    of `date` come the hour, the rest of the clock, `a` or `p`, the whole zone, and its sign, hours and minutes.

    Zone names other than UTC and GMT are not read: CST and IST each mean several offsets.
#}
{% macro time_pattern(date) %}
    {{ return(
        '(?:(?:(?:mon|fri|sun)(?:day)?|tue(?:s|sday)?|wed(?:nesday)?|thu(?:rs?|rsday)?|sat(?:urday)?)\\.?,? +)?'
        ~ '(?:' ~ date ~ ')'
        ~ '(?:(?:t|,? +(?:at )?)([01]?\\d|2[0-4])(:[0-5]\\d(?::[0-5]\\d(?:[.,]\\d{1,9})?)?)'
        ~ '(?:\\p{Zs}?([ap])\\.?m\\.?)?'
        ~ ' ?(z|utc|gmt|(?:utc|gmt)?([-+])(0\\d|1[0-4])(?::?([0-5]\\d))?(?: \\([a-z ]+\\))?)?)?'
    ) }}
{% endmacro %}
