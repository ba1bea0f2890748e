"""The sample on both engines, and what Trino refuses."""

import re
from decimal import Decimal

import pytest
from lakehouse import MONITORING, Lakehouse, differences, public_tables
from shop import Shop
from test_portable_sql import FUNCTIONS


@pytest.fixture(scope="module")
def engines(tmp_path_factory):
    shops = Shop(tmp_path_factory.mktemp("duck"), sample=True), Lakehouse(tmp_path_factory.mktemp("lake"))
    for shop in shops:
        # Values that dbt's own seed loader would change.
        shop.edit("seeds/bronze_customers.csv", "Okafor", "0.50")
        shop.edit("seeds/bronze_pos_transactions.csv", "T001,1,", "T001,007,")
        shop.build("--warn-error")
    return shops


def test_every_table_is_the_same_on_both_engines(engines):
    duck, lake = engines
    assert differences(duck, lake, public_tables(duck) + MONITORING) == {}
    assert lake.value("select order_total from silver_orders where order_id = 1001") == Decimal("59.98")
    assert lake.value("select last_name from silver_customers where customer_id = 'C001'") == "0.50"


def test_big_tables_are_partitioned_and_sorted(engines):
    definition = engines[1].value("show create table int_order_lines")
    assert "month(order_date)" in definition
    assert "sorted_by = ARRAY['order_id" in definition


def test_a_build_with_nothing_new_writes_nothing(engines):
    lake = engines[1]
    lake.build()
    refreshes = lake.refreshes()
    assert {refresh for name, (refresh, _) in refreshes.items() if not name.startswith("bronze_")} == {"no_op"}
    assert lake.leftovers() == []


@pytest.mark.parametrize("variable", ["MEDALLION_LANDING", "MEDALLION_EXPORT", "MEDALLION_DATABASE"])
def test_what_needs_duckdb_is_refused_by_name(tmp_path, variable):
    lake = Lakehouse(tmp_path)
    lake.env[variable] = "somewhere"
    output = lake.build(fails=True)
    assert variable in output and "DuckDB" in output
    assert lake.rows("show tables") == []


def test_trino_has_the_functions_that_count_as_portable(tmp_path):
    assert set(FUNCTIONS.split()) - {row[0] for row in Lakehouse(tmp_path).rows("show functions")} == set()


@pytest.mark.parametrize(("option", "value"), [("preset", "shopify"), ("encoding", "latin-1")])
def test_an_option_that_needs_duckdb_is_refused_by_name(tmp_path, option, value):
    lake = Lakehouse(tmp_path)
    lake.settings = {"feeds": {"orders": {"table": "raw.orders", option: value}}}
    assert re.search(rf"feeds\.orders\.{option}.* needs? DuckDB", lake.build(fails=True))
