"""Two public data sets, which are not part of this project, against their known totals.

MEDALLION_TEST_DATA names the folder that has `online_retail/` and `northwind/`.
"""

import os
import shutil
from decimal import Decimal
from pathlib import Path

import pytest
from shop import ROOT
from test_first_build import paste

DATA = Path(os.environ.get("MEDALLION_TEST_DATA") or ROOT.parent / "shared" / "data")
pytestmark = pytest.mark.skipif(
    not (DATA / "online_retail").is_dir(), reason="MEDALLION_TEST_DATA does not name a folder with the real data sets"
)

COLUMNS = {"order_id": "InvoiceNo", "product_id": "StockCode", "order_date": "InvoiceDate"}
RETAIL = {
    "order_id_type": "text",
    "rules": {"orders": {"missing_customer_id": "warn"}},
    "feeds": {"orders": {"repeated_lines": "keep", "columns": COLUMNS}},
}
NORTHWIND = {
    "rules": {"customers": {"missing_email": "warn"}},
    "feeds": {
        "order_items": {"columns": {"discount_pct": {"sql": "cast(discount as decimal(9, 4)) * 100"}}},
        "products": {"columns": {"list_price": "unitPrice"}},
    },
}


def land(shop, data_set, pattern="*/*"):
    for file in (DATA / data_set).glob(pattern):
        (shop.landing / file.parent.name).mkdir(parents=True, exist_ok=True)
        shutil.copy2(file, shop.landing / file.parent.name)


def current_rows(shop):
    """By feed, where every landed row is current."""
    rows = shop.rows("select feed, bronze_rows, current_rows from row_accounting where bronze_rows > 0")
    assert all(landed == current for _, landed, current in rows)
    return {feed: current for feed, _, current in rows}


def check_retail(shop):
    assert shop.rows("select sum(order_count), sum(net_revenue) from gold_daily_revenue_by_tier") == [
        (2025, Decimal("748957.02"))
    ]
    assert shop.value("select count(*) from silver_order_items") == 42481
    assert shop.value("select count(*) from gold_customer_360") == 948
    assert current_rows(shop) == {"orders": 42481}


def check_northwind(shop):
    assert shop.rows(
        "select sum(line_item_count), sum(gross_revenue), round(sum(net_revenue), 2) from gold_daily_revenue"
    ) == [(2155, Decimal("1354458.59"), Decimal("1265793.04"))]
    assert shop.rows(
        "select product_id, round(net_revenue, 2) from gold_product_performance order by 2 desc limit 1"
    ) == [("38", Decimal("141396.74"))]
    assert shop.rows(
        "select customer_id, round(lifetime_net_revenue, 2) from gold_customer_360 order by 2 desc limit 1"
    ) == [("QUICK", Decimal("110277.31"))]
    assert current_rows(shop) == {"orders": 830, "order_items": 2155, "customers": 91, "products": 77}


def test_the_messages_lead_from_no_settings_to_the_total_of_online_retail(shop):
    land(shop, "online_retail")
    output = shop.build(fails=True)
    assert "invoiceno" in output and "`feeds: {orders: {columns: {order_id: YOUR_HEADER}}}`" in output

    paste(shop, output, repeated_lines="keep")
    shop.build()
    check_retail(shop)


@pytest.mark.parametrize(
    ("left_out", "way_out"),
    [
        ({"order_id_type": None}, "`order_id_type: text`"),
        ({"rules": None}, "`rules: {orders: {missing_customer_id: warn}}`"),
        ({"feeds": {"orders": {"columns": COLUMNS}}}, "`feeds: {orders: {repeated_lines: keep}}`"),
    ],
)
def test_each_setting_of_online_retail_is_asked_for(shop, left_out, way_out):
    land(shop, "online_retail", "orders/2010-12-01.csv")
    shop.settings = RETAIL | left_out
    output = shop.dbt("run", "--select", "+held_files", fails=True)
    assert "orders/2010-12-01.csv: " in output and way_out in output


@pytest.mark.slow
def test_online_retail_over_several_builds(shop):
    shop.settings = RETAIL
    for days in ("1?", "0?", "2?"):
        land(shop, "online_retail", f"orders/2010-12-{days}.csv")
        shop.build()
    check_retail(shop)
    shop.dbt("test", "--exclude", "test_type:unit")


def test_northwind_at_once(shop):
    shop.settings = NORTHWIND
    land(shop, "northwind")
    shop.build()
    check_northwind(shop)


@pytest.mark.slow
def test_northwind_with_lines_before_their_orders(shop):
    shop.settings = NORTHWIND
    for files in ("order_items/*", "*/*"):
        land(shop, "northwind", files)
        shop.build()
    check_northwind(shop)
    shop.dbt("test", "--exclude", "test_type:unit")
