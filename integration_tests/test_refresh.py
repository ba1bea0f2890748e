"""A build picks each table's refresh by itself, and a file can be withdrawn, mended or let through."""

import json

import pytest
from refreshes import contents, copy_of, last_refreshes, refreshed

ORDERS = "order_id,customer_id,product_id,quantity,unit_price,order_date,status\n"
KEPT = ("bronze_", "customers_snapshot")
OWN_MART = """
select count(*) as orders from {{ ref('silver_orders') }} where {{ own_measure() }} >= {{ var('large_order', 25) }}
"""


@pytest.fixture(scope="module")
def built(new_shop):
    """Two builds, so that the snapshot and the logs know something that bronze alone cannot give back."""
    shop = new_shop()
    (shop.folder / "models/marts/gold_large_orders.sql").write_text(OWN_MART)
    (shop.folder / "macros/own_measure.sql").write_text("{% macro own_measure() %}order_total{% endmacro %}")
    shop.land("orders/a.csv", ORDERS + "1,C1,P1,1,10,2024-01-01,paid\n2,C2,P1,1,20,2024-01-02,processing\n")
    shop.land("orders/b.csv", ORDERS + "3,C1,P1,1,30,2024-01-03,paid\n")
    shop.land("customers/a.csv", "customer_id,email,tier\nC1,a@example.com,silver\nC2,b@example.com,gold\n")
    shop.land("products/a.csv", "product_id,category\nP1,Trail\n")
    shop.build()
    shop.dbt("run-operation", "lock", "--args", "{models: gold_large_orders}")
    shop.land("orders/c.csv", ORDERS + "1,C1,P1,4,10,2024-01-01,paid\n")
    shop.land("customers/b.csv", "customer_id,email,tier\nC1,a@example.com,gold\n")
    shop.build("--write-json")
    return shop


@pytest.fixture
def shop(built, tmp_path):
    return copy_of(built, tmp_path)


def with_readers(shop, *names):
    """The models, and every table or view that is built from them, by dbt's own graph."""
    manifest = json.loads((shop.folder / "target/manifest.json").read_text())
    queue = [f"model.retail_medallion.{name}" for name in names]
    for parent in queue:
        queue += [child for child in manifest["child_map"][parent] if child.startswith("model.") and child not in queue]
    nodes = [manifest["nodes"][name] for name in queue]
    return {node["alias"] for node in nodes if node["config"]["materialized"] != "ephemeral"}


def assert_rebuilt_only(shop, *names):
    assert refreshed(shop, "full") == with_readers(shop, *names)
    assert refreshed(shop, "incremental") == set()


def assert_reason(shop, output, table, reason):
    assert reason in last_refreshes(shop)[table][1]
    assert any(f".{table} " in line and reason in line for line in output.splitlines()), output


def totals(shop):
    return dict(shop.rows("select order_id, order_total from silver_orders"))


def statuses(shop):
    return shop.rows("select _source_file, status from landed_files where feed = 'orders' order by 1, _loaded_at")


def test_a_new_row_writes_only_its_own_key(built):
    refreshes = last_refreshes(built)
    assert [refreshes[table][::2] for table in ("stg_orders", "silver_orders", "silver_products")] == [
        ("incremental", 1),
        ("incremental", 1),
        ("no_op", 0),
    ]


def test_nothing_new_does_nothing(shop, built):
    shop.build()
    assert refreshed(shop, "no_op") == last_refreshes(shop).keys() == last_refreshes(built).keys()
    assert contents(shop, "silver_", "gold_", *KEPT) == contents(built, "silver_", "gold_", *KEPT)


def test_a_changed_model_rebuilds_itself_and_its_readers(shop):
    shop.edit("models/staging/stg_customers.sql", "lower(tier) as tier", "upper(tier) as tier")
    output = shop.dbt("run")
    assert_rebuilt_only(shop, "stg_customers")
    assert_reason(shop, output, "stg_customers", "its SQL changed")
    assert_reason(shop, output, "silver_customers", "stg_customers was rebuilt")
    assert shop.rows("select distinct customer_tier from gold_daily_revenue_by_tier") == [("GOLD",)]


def test_a_changed_macro_rebuilds_its_users(shop):
    shop.edit("macros/own_measure.sql", "order_total", "2 * order_total")
    output = shop.dbt("run")
    assert_rebuilt_only(shop, "gold_large_orders")
    assert_reason(shop, output, "gold_large_orders", "a macro")
    assert 'make lock MODELS="gold_large_orders"' in output
    assert shop.value("select orders from gold_large_orders") == 3


def test_a_changed_setting_rebuilds_what_depends_on_it(shop):
    shop.settings = {"cancelled_statuses": ["processing"]}
    output = shop.dbt("run")
    assert_rebuilt_only(shop, "stg_orders")
    assert_reason(shop, output, "stg_orders", "a setting")
    assert shop.value("select sum(net_revenue) from gold_daily_revenue") == 70


def test_an_analysts_own_var_rebuilds_its_model(shop):
    assert shop.value("select orders from gold_large_orders") == 2
    shop.settings = {"large_order": 35}
    output = shop.dbt("run")
    assert_rebuilt_only(shop, "gold_large_orders")
    assert_reason(shop, output, "gold_large_orders", "a setting")
    assert shop.value("select orders from gold_large_orders") == 1


def test_a_reader_left_out_of_a_build_follows_a_changed_definition_later(shop):
    shop.edit("models/silver/silver_orders.sql", "    order_total,\n", "    2 * order_total as order_total,\n")
    shop.dbt("run", "--select", "silver_orders")
    shop.dbt("run-operation", "lock", "--args", "{models: silver_orders}")
    shop.dbt("run")
    assert refreshed(shop, "full") == with_readers(shop, "silver_orders") - {"silver_orders"}
    assert shop.value("select sum(total_revenue) from gold_daily_revenue_by_tier") == 180


def test_a_full_refresh_leaves_what_cannot_be_rebuilt(shop, built):
    for file in shop.landing.glob("*/a.csv"):
        file.unlink()
    shop.build("--full-refresh")
    assert refreshed(shop, "full") == {table for table in last_refreshes(shop) if not table.startswith("bronze_")}
    assert shop.value("select count(*) from customers_snapshot") == 3
    same = ("silver_", "gold_", "landed_files", *KEPT)
    assert contents(shop, *same) == contents(built, *same)
    assert contents(built, "table_history")["table_history"] < contents(shop, "table_history")["table_history"]


def test_a_delivery_is_withdrawn_by_path_or_by_id_and_can_come_back(shop, built):
    assert shop.value("select delivery_id from landed_files where _source_file = 'orders/c.csv'") == "orders-3"
    shop.settings = {"ignore_deliveries": ["orders/b.csv", "orders-3"]}
    shop.build()
    assert statuses(shop) == [("orders/a.csv", "loaded"), ("orders/b.csv", "withdrawn"), ("orders/c.csv", "withdrawn")]
    assert totals(shop) == {1: 10, 2: 20}
    assert shop.value("select count(*) from silver_order_items_history") == 2
    assert shop.value("select sum(net_revenue) from gold_daily_revenue") == 30
    assert contents(shop, "bronze_") == contents(built, "bronze_")
    assert "silver_customers" in refreshed(shop, "no_op")

    shop.settings = {}
    shop.build()
    assert contents(shop, "silver_", "gold_") == contents(built, "silver_", "gold_")


@pytest.fixture(scope="module")
def held(built, tmp_path_factory):
    shop = copy_of(built, tmp_path_factory.mktemp("held"))
    shop.land("orders/good.csv", ORDERS + "4,C1,P1,1,4,2024-01-04,paid\n")
    shop.land("orders/to_allow.csv", ORDERS + "5,C1,P1,1,5,01/02/2024,paid\n")
    shop.land("orders/to_mend.csv", ORDERS + "6,C1,P1,1,6,2024-01-06,paid\nA7,C1,P1,1,7,2024-01-07,paid\n")
    shop.land("orders/to_withdraw.csv", "order_id,quantity,unit_price\n8,1,8\n")
    shop.output = shop.build(fails=True)
    return shop


def test_held_files_fail_the_build_and_let_others_through(held):
    assert all(f"orders/to_{name}.csv" in held.output for name in ("allow", "mend", "withdraw"))
    assert totals(held) == {1: 40, 2: 20, 3: 30, 4: 4}
    assert held.value("select sum(net_revenue) from gold_daily_revenue") == 94


def test_a_held_file_that_is_archived_still_fails_and_one_that_is_mended_loads(held, tmp_path):
    shop = copy_of(held, tmp_path)
    (shop.landing / "orders/to_allow.csv").unlink()
    shop.land("orders/to_mend.csv", ORDERS + "6,C1,P1,1,6,2024-01-06,paid\n7,C1,P1,1,7,2024-01-07,paid\n")
    output = shop.build(fails=True)
    assert "orders/to_allow.csv" in output and "orders/to_mend.csv" not in output
    assert statuses(shop)[-4:-1] == [
        ("orders/to_allow.csv", "held"),
        ("orders/to_mend.csv", "replaced"),
        ("orders/to_mend.csv", "loaded"),
    ]
    assert totals(shop) == {1: 40, 2: 20, 3: 30, 4: 4, 6: 6, 7: 7}


def test_held_files_are_let_through_mended_and_withdrawn(held, tmp_path):
    shop = copy_of(held, tmp_path)
    shop.land("orders/to_mend.csv", ORDERS + "6,C1,P1,1,6,2024-01-06,paid\n7,C1,P1,1,7,2024-01-07,paid\n")
    shop.settings = {"feeds": {"orders": {"date_order": "dmy"}}, "ignore_deliveries": ["orders/to_withdraw.csv"]}
    shop.build()
    assert [status for _, status in statuses(shop)[-4:]] == ["loaded", "replaced", "loaded", "withdrawn"]
    assert totals(shop) == {1: 40, 2: 20, 3: 30, 4: 4, 5: 5, 6: 6, 7: 7}
    assert shop.value("select month(order_date) from silver_orders where order_id = 5") == 2
