"""The monitoring tables and the end of a build, with text that would break a careless query or template."""

import json

import pytest

HOSTILE = """o'k "q" {{ 1 + 1 }} {% if %} %s {0} $1 '); drop table bronze_orders; --"""
HOSTILE_FILE = f"orders/{HOSTILE} [*].csv"
HEADER = "order_id,customer_id,status,product_id,quantity,unit_price,updated_at,_change_type"


@pytest.fixture(scope="module")
def store(new_shop):
    shop = new_shop()
    shop.settings = {
        "rules": {"orders": {"unknown_status": "warn"}},
        "ignore_deliveries": ["orders/test.csv", HOSTILE],
        "cancelled_statuses": [HOSTILE],
        "known_categories": [HOSTILE],
        "feeds": {"products": {"columns": {"product_name": HOSTILE}}},
    }
    shop.land(
        "orders/a.csv",
        f"""{HEADER},coupon
1,C1,paid,A,1,10,2024-01-01,insert,
1,C1,paid,A,1,10,2024-01-02,update_preimage,
1,C1,paid,A,2,10,2024-01-02,update_postimage,
2,C1,paid,A,1,10,2024-01-01,insert,
2,,,,,,2024-01-02,delete,
3,C9,odd,Z,1,10,2024-01-01,insert,
4,C1,paid,A,few,,2024-01-01,insert,SAVE
""",
    )
    shop.land("orders/test.csv", f"{HEADER}\n5,C1,paid,A,1,10,,\n")
    shop.land("customers/c.csv", "customer_id,email,_source_file,_row_number,_loaded_at\nC1,a@example.com,x,y,z\n")
    shop.land("products/p.csv", [{"product_id": "A", HOSTILE: HOSTILE, "category": HOSTILE.upper()}])
    shop.first = shop.build()

    order = {"customer_id": "C1", "product_id": "A", "quantity": 1, "unit_price": 7}
    shop.land("orders/b.csv", [order | {"order_id": 6, "status": HOSTILE, "coupon": ""}])
    shop.land(HOSTILE_FILE, [order | {"order_id": HOSTILE}, order | {"order_id": 7}])
    shop.second = shop.build(fails=True)
    return shop


def test_landed_files(store):
    assert store.rows(
        """select delivery_id, _source_file, status, row_count, quarantined_count,
        dense_rank() over (order by _loaded_at)
        from landed_files where feed = 'orders' order by 1"""
    ) == [
        ("orders-1", "orders/a.csv", "loaded", 7, 1, 1),
        ("orders-2", "orders/test.csv", "withdrawn", 1, 0, 1),
        ("orders-3", "orders/b.csv", "loaded", 1, 0, 2),
        ("orders-4", HOSTILE_FILE, "held", 2, 1, 2),
    ]


def test_quarantine_has_the_raw_rows_of_loaded_and_held_files(store):
    loaded, held = store.rows(
        "select _source_file, _row_number, list_sort(reasons), raw_row from quarantine order by 1"
    )
    assert loaded[:3] == ("orders/a.csv", 7, ["missing_unit_price", "unreadable_quantity"])
    assert json.loads(loaded[3]).items() >= {"quantity": "few", "coupon": "SAVE"}.items()
    assert held[:3] == (HOSTILE_FILE, 1, ["order_id_not_a_number"])
    assert json.loads(held[3])["order_id"] == HOSTILE


def test_rule_results_by_load(store):
    assert store.rows(
        """select rule, action, rows_checked, rows_failed, failure_ratio from dq_rule_results
        where feed = 'orders' and rule in ('order_id_not_a_number', 'unknown_status', 'unreadable_quantity')
        order by _loaded_at, rule"""
    ) == [
        ("order_id_not_a_number", "fail", 6, 0, 0),
        ("unknown_status", "warn", 6, 1, 1 / 6),
        ("unreadable_quantity", "quarantine", 6, 1, 1 / 6),
        ("order_id_not_a_number", "fail", 3, 1, 1 / 3),
        ("unknown_status", "warn", 3, 0, 0),
        ("unreadable_quantity", "quarantine", 3, 0, 0),
    ]


def test_row_accounting(store):
    assert store.rows(
        """select bronze_rows, excluded_rows, quarantined_rows, superseded_rows, delete_rows, current_rows
        from row_accounting where feed in ('inventory', 'orders') order by feed"""
    ) == [(0, 0, 0, 0, 0, 0), (11, 3, 1, 3, 1, 3)]


def test_orphans(store):
    assert store.rows("select feed, reference, reference_value, row_count from orphans order by 2") == [
        ("orders", "customer_id", "C9", 1),
        ("orders", "product_id", "Z", 1),
    ]


def test_table_history(store):
    assert store.rows(
        """select table_name, refresh, rows_written from table_history
        where table_name in ('bronze_orders', 'silver_customers') order by table_name, refreshed_at"""
    ) == [
        ("bronze_orders", "full", 8),
        ("bronze_orders", "incremental", 3),
        ("silver_customers", "full", 1),
        ("silver_customers", "no_op", 0),
    ]
    assert store.value("select count(*) from table_history where coalesce(reason, '') = ''") == 0


def test_the_summary(store):
    for line in (
        "Landed 4 files with 10 rows.",
        "Not used from orders: coupon.",
        "Withdrawn as it landed, by ignore_deliveries: orders/test.csv (orders-2).",
        "Quarantined: 1 row (orders unreadable_quantity 1, orders missing_unit_price 1).",
        "Loaded with a warning: ",
        "Results are in shop.duckdb",
        "WARN 1 latest_load_has_no_quarantined_rows",
    ):
        assert line in store.first
    for line in ("Landed 2 files with 3 rows.", "In held files: 2 rows.", "Quarantined: 0 rows."):
        assert line in store.second
    assert "Not used from" not in store.second


def test_text_stays_text_in_messages(store):
    assert f'{HOSTILE_FILE}: order_id_not_a_number in 1 of 2 rows, first in data row 1 ("{HOSTILE}").' in store.second
    assert f"`ignore_deliveries: [{json.dumps(HOSTILE_FILE)}]`" in store.second
    assert f'ignore_deliveries names "{HOSTILE}"' in store.first


def test_text_stays_text_in_gold(store):
    assert store.rows(
        "select product_name, category, total_revenue, net_revenue from gold_product_performance where product_id = 'A'"
    ) == [(HOSTILE, HOSTILE, 27, 20)]


def test_a_header_that_is_one_of_ours_loses_nothing(store):
    assert store.rows(
        "select _source_file, _row_number, _source_file__2, _row_number__2, _loaded_at__2 from bronze_customers"
    ) == [("customers/c.csv", 1, "x", "y", "z")]
