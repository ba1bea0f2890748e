{# What a model may promise about its query, so that a build can run it over the changed rows alone. A promise counts only
   while the model is locked. Inputs and lookups are names, or a dict of names and the columns that the model uses.
   A change to an input that the promise does not name rebuilds the table. #}

{# The model's rows for one value of `key` depend only on the rows of `inputs` with that value, and on the rows of
   `lookups` that its first input joins by the lookup's own key. In a view, it passes on the changes of its one input.

   skips_null  the model has no use for input rows without the key
   appended    tables of refresh_by_delivery, which gain rows only about the new deliveries of `inputs` #}
{% macro refresh_by(key, inputs, lookups=[], skips_null=false, appended=[]) %}
    {{ return(config(meta={'refresh': {
        'strategy': 'merge', 'key': key, 'inputs': with_columns(inputs), 'lookups': with_columns(lookups),
        'skips_null': skips_null, 'appended': appended,
    }})) }}
{% endmacro %}

{# The model's rows come from each delivery of `inputs` alone or, with `key='_loaded_at'`, from each load alone.
   A later file can clear a staged row's `_is_accepted` or lower its `_time`. The table is rebuilt in a feed where that
   happens, unless it `ignores_later_files`. #}
{% macro refresh_by_delivery(inputs, key='_delivery', ignores_later_files=false) %}
    {{ return(config(meta={'refresh': {
        'strategy': 'append', 'key': key, 'inputs': with_columns(inputs), 'lookups': {}, 'appended': [],
        'ignores_later_files': ignores_later_files,
    }})) }}
{% endmacro %}

{# The last step of a model that keeps running totals: groups the CTE `rows` and sums `sums`, with a `row_count`.

   facts    the input that `rows` comes from, row by row
   lookups  inputs that are joined to it by their own key
   per      a column of `facts`, where a row of `rows` depends on all the facts that have its value #}
{% macro add_up(rows, by, sums, facts, lookups=[], per=none) -%}
    {{- config(meta={'refresh': {
        'strategy': 'add', 'by': by, 'sums': sums, 'per': per, 'appended': [],
        'inputs': with_columns([facts] if facts is string else facts), 'lookups': with_columns(lookups),
    }}) -}}
    select
        {{ quoted(by) }},
        {%- for name in sums %}
        cast(coalesce(sum("{{ name }}"), 0) as decimal(38, 4)) as "{{ name }}",
        {%- endfor %}
        count(*) as row_count
    from {{ rows }}
    group by {{ quoted(by) }}
{%- endmacro %}

{# Declares that several readers of this refresh_by model need all its rows for each changed value of the column `by`.
   Finding them is a scan of history, which a build then makes once. `columns` are the others that those readers use, and
   `also` is a table whose changed keys count too. It changes no result: a reader that needs more reads the table. #}
{% macro shares_slice(by, columns, also=none) %}
    {{ return(config(meta={'slice': {'by': by, 'columns': [by] + columns, 'also': also}})) }}
{% endmacro %}

{% macro with_columns(inputs) %}
    {{ return(inputs if inputs is mapping else dict.fromkeys(inputs)) }}
{% endmacro %}
