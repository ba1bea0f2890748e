"""Follows docs/analysts.md in a shop with its own settings. The edits are read from the page itself."""

import re

import pytest
from recipes import follow
from refreshes import copy_of, last_refreshes

RECIPES = ["column", "column to orders", "rule", "mart", "feed"]
ORDERS = "order_id,customer_id,product_id,quantity,unit_price,order_date,status\n"


@pytest.fixture(scope="module")
def shop(new_shop):
    shop = new_shop()
    shop.settings = {"order_id_type": "text", "timezone": "Asia/Tokyo", "cancelled_statuses": ["storno"]}
    shop.land("customers/1.csv", "customer_id,email,city,phone\nA,a@x.org,Oslo,007\nB,b@x.org,,\nC,nobody,Rome,1\n")
    shop.land("products/1.csv", "product_id,brand\nP,Tern\n")
    first = "W1,A,P,2,10,2024-01-01,paid,OLD\nW2,B,P,1,7,2024-01-01,storno,\n"
    shop.land("orders/1.csv", ORDERS.replace("\n", ",coupon\n") + first)
    shop.build()
    assert shop.value("select count(*) from silver_customers") == 3

    shop.touched = {name: follow(shop, f"Add a {name}") for name in RECIPES}
    shop.land("reviews/1.csv", "Review ID,product_id,stars,Op\nR1,P,3,I\nR2,P,9,I\nR3,P,1,I\n")
    [models] = re.findall(r'make lock MODELS="(.*)"', shop.build())
    shop.dbt("run-operation", "lock", "--args", f"{{models: {models}}}")

    shop.land("reviews/2.csv", "review_id,product_id,stars,op\nR1,P,5,U\nR3,,,D\n")
    shop.land("orders/2.csv", ORDERS + "W3,A,X,1,5,2024-01-02,paid\n")
    coupons = "W4,A,X,1,0,2024-01-02,paid,ONE\nW5,A,X,1,0,2024-01-02,paid,TWO\nW5,A,Y,1,0,2024-01-02,paid,\n"
    shop.land("orders/3.csv", ORDERS.replace("\n", ",coupon\n") + coupons)
    shop.land("customers/2.csv", "customer_id,email,city,phone\nD,d@x.org,Bern,+41\n")
    shop.build()
    return shop


def test_a_recipe_touches_few_files(shop):
    assert {name: len(files) for name, files in shop.touched.items()} == {
        "column": 2,
        "column to orders": 2,
        "rule": 1,
        "mart": 1,
        "feed": 4,
    }


def test_a_new_column_covers_old_and_new_files(shop):
    assert dict(shop.rows("select customer_id, phone from silver_customers")) == {"A": "007", "B": None, "D": "+41"}


def test_new_rules_apply_to_old_files(shop):
    assert shop.value("select _dq_warnings from silver_customers where customer_id = 'B'") == ["missing_city"]
    assert shop.rows("select _row_number, reasons from quarantine where feed = 'customers'") == [(3, ["invalid_email"])]
    assert shop.value("select sum(rows_failed) from dq_rule_results where rule = 'invalid_email'") == 1


def test_a_new_mart_follows_new_orders(shop):
    assert dict(shop.rows("select brand, net_revenue from gold_brand_revenue")) == {"Tern": 20, "unknown": 5}


def test_a_new_feed_is_merged_and_accounted_for(shop):
    assert shop.rows("select review_id, stars from silver_reviews") == [("R1", 5)]
    assert shop.rows("select refresh from table_history where table_name = 'silver_reviews' order by refreshed_at") == [
        ("full",),
        ("incremental",),
    ]
    assert shop.rows(
        "select bronze_rows, quarantined_rows, superseded_rows, delete_rows, current_rows"
        " from row_accounting where feed = 'reviews'"
    ) == [(5, 1, 2, 1, 1)]


def test_a_new_header_column_reaches_silver_orders(shop):
    coupons = dict(shop.rows("select order_id, coupon from silver_orders"))
    assert coupons == {"W1": "OLD", "W2": None, "W3": None, "W4": "ONE", "W5": "TWO"}


def test_one_command_brought_back_the_fast_refresh(shop):
    refreshes = last_refreshes(shop)
    tables = ["stg_customers", "silver_customers", "stg_orders", "int_order_lines", "silver_orders", "int_daily_orders"]
    assert {table: refreshes[table][0] for table in tables} == dict.fromkeys(tables, "incremental")


def test_all_dbt_tests_pass_with_the_changes_and_settings(shop):
    assert "WARN=0 ERROR=0 SKIP=0" in shop.dbt("test")


def test_the_snapshots_tests_fail_without_a_snapshot(shop, tmp_path):
    shop = copy_of(shop, tmp_path)
    shop.execute("drop table customers_snapshot")  # as in a database that has only seen `dbt run`
    assert re.search(r"ERROR snapshot_has_one_version", shop.dbt("test", "--select", "customers_snapshot", fails=True))
