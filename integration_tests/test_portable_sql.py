"""The SQL that both engines run stays free of DuckDB's own dialect. `make test-trino` is the real proof."""

import re

import pytest
from shop import ROOT

# Landing folders, exports and indexes are DuckDB's alone, and macros/trino is Trino's.
ONE_ENGINE = ("macros/landing/", "macros/trino/", "macros/build/export.sql", "macros/refresh/index.sql")
ONE_ENGINE += ("macros/versions/dumps.sql", "macros/versions/file_comparisons.sql")  # both are about files
SHARED = [
    path
    for folder in ["models", "snapshots", "tests", "macros"]
    for path in sorted((ROOT / folder).rglob("*.sql"))
    if not path.relative_to(ROOT).as_posix().startswith(ONE_ENGINE)
]

# integration_tests/trino checks that Trino has each. Before adding one, see that it means the same there.
FUNCTIONS = """
    abs array_agg array_position avg bool_and bool_or ceil chr concat concat_ws count date_diff date_trunc dense_rank
    floor greatest lag lead least length lower lpad ltrim max max_by min min_by ntile rank regexp_extract replace round
    row_number rpad sign split split_part strpos substr sum typeof upper
"""
SYNTAX = """
    all and as between by case cast coalesce decimal distinct else exists filter from having in join not nullif on or
    over select then timestamp try try_cast union unnest using values when where
"""
DUCKDB_ONLY = {
    "::": r"[\w)']::\w",
    "QUALIFY": r"\bqualify\b",
    "GROUP BY ALL": r"\b(group|order) by all\b",
    "* EXCLUDE": r"\*\s+(exclude|replace|rename)\b",
    "BY NAME": r"\b(union( all)?|insert) by name\b",
    "DISTINCT ON": r"\bdistinct on\b",
    "a special join": r"\b(anti|semi|asof|positional) join\b",
    "MATERIALIZED": r"\bas (not )?materialized\b",
    "ILIKE": r"\bilike\b",
    "a type": r"\bas (hugeint|text|timestamptz|float|\w+\[\])\s*\)",
    "an unquoted interval": r"\binterval \d",
    "a trailing comma": r",\s+from\b",
}


def shared_part(block):
    return "" if block.startswith("{#") or re.search(r"target\.type|macro (default|duckdb|trino)__", block) else block


def faults(source):
    """What Trino would refuse in a file, outside the macros that tell the engines apart."""
    source = re.sub(r"(?s)\{% macro .*?endmacro %\}|\{#.*?#\}", lambda block: shared_part(block[0]), source)
    source = re.sub(r"(?m)^\s*--.*", "", source).lower()
    sql = re.sub(r"'[^'\n]*'", "''", re.sub(r"(?s)\{\{.*?\}\}|\{%.*?%\}", " ? ", source))
    found = [name for name, pattern in DUCKDB_ONLY.items() if re.search(pattern, source)]
    found += ["//"] if "//" in sql else []
    called = set(re.findall(r"\b([a-z_]\w*)\(", sql))
    return found + sorted(f"{name}()" for name in called - {*FUNCTIONS.split(), *SYNTAX.split()})


def test_shared_sql_is_portable():
    assert len(SHARED) > 80
    found = {str(path.relative_to(ROOT)): faults(path.read_text()) for path in SHARED}
    assert {path: names for path, names in found.items() if names} == {}, "Use a dispatched macro: see docs/trino.md."


@pytest.mark.parametrize(
    ("sql", "fault"),
    [
        ("select id::bigint from {{ ref('a') }}", "::"),
        ("select * from a QUALIFY row_number() over () = 1", "QUALIFY"),
        ("select a, count(*) from b group by all", "GROUP BY ALL"),
        ("select * exclude (a) from b", "* EXCLUDE"),
        ("select arg_max(a, b) from c", "arg_max()"),
        ("select a,\nfrom b", "a trailing comma"),
        ("{{ check_rules(feed, warn={'odd': 'a::int > 1'}) }}", "::"),
    ],
)
def test_duckdb_sql_is_caught(sql, fault):
    assert faults(sql) == [fault]
