"""Every case of test_parsing.py, read by Trino."""

import json
import random

import pytest
from lakehouse import Lakehouse, connect, literal
from test_parsing import *  # noqa: F403
from test_parsing import NUMBER_MACROS, ZONE, mutations, rendered_calls

CELLS_A_QUERY = 10_000


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    sql = rendered_calls(Lakehouse(tmp_path_factory.mktemp("lake")))

    def run(macro, texts, *arguments):
        mark, dot_is_ambiguous = None, False
        if macro in NUMBER_MACROS:
            mark, dot_is_ambiguous = arguments or (None, False)
            arguments = ("mark", "dot_is_ambiguous")
        values = []
        for start in range(0, len(texts), CELLS_A_QUERY):
            cells = literal(json.dumps(texts[start : start + CELLS_A_QUERY]))
            query = f"""
                select {sql[macro, *arguments]}
                from unnest(cast(json_parse({cells}) as array(varchar))) with ordinality as cells (cell, place)
                cross join (select cast({literal(mark)} as varchar) as mark, {dot_is_ambiguous} as dot_is_ambiguous)
                order by place
            """
            values += [value for (value,) in connection.cursor().execute(query).fetchall()]
        return values

    with connect(timezone="Asia/Kathmandu") as connection:
        yield run


@pytest.mark.parametrize("zone", [None, ZONE])
def test_the_short_way_for_times_reads_nothing_that_the_long_way_would_not(read, zone):
    """Takes the place of DuckDB's test, since Trino's short way covers only ISO."""
    clean = ["2024-01-31", "2024-01-31 10:20:30", "2024-01-31T10:20:30Z", "2024-01-31T10:20:30.123456"]
    texts = mutations(random.Random(2), clean, "01249" * 3 + " -+:./TZx", 20_000)
    short = dict(zip(texts, read("quick_timestamp", texts, None, zone), strict=True))
    found = {text: time for text, time in short.items() if time and time.year >= 1900}
    assert len(found) > 200
    assert read("spelled_timestamp", list(found), None, zone) == list(found.values())
