-- No file in the landing folder was edited in a way that kept its size and modification time.
-- A build notices such an edit only in small, recent files. This reads them all.
{% set unseen = unseen_edits() if execute and this_build().started_at and env_var('MEDALLION_LANDING', '') else [] %}
{% for name in unseen %}
    {% do log(name ~ ' was edited, but kept its size and modification time, so the edit has not landed.'
        ~ ' Save it again or `touch` it, and build.', info=true) %}
{% endfor %}

-- In a build, it runs after {{ ref('landed_files') }}.
select source_file
from unnest(array[{{ sql_texts(unseen) }}]) as files (source_file)
where source_file <> ''
