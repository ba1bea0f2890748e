"""The reports by customer share one look through silver_orders, and are right where that look falls short."""

import re

import pytest
from refreshes import copy_of, last_refreshes

READERS = ["int_cohort_months", "int_customer_orders", "int_daily_orders"]
SELECT = ["--select", "table_history", *(f"+{reader}" for reader in READERS)]
TIERS = "select customer_tier, sum(revenue) from int_daily_orders group by 1 order by 1"


def order(number, customer, month="01"):
    return {
        "order_id": number,
        "customer_id": f"C{customer:03}",
        "product_id": "P1",
        "quantity": 2,
        "unit_price": 5,
        "order_date": f"2024-{month}-01",
    }


def customer(number, tier):
    return {"customer_id": f"C{number:03}", "email": "a@example.com", "tier": tier}


def run_and_list_scanners(shop):
    """The readers that looked through the table silver_orders itself."""
    log = shop.folder / "logs/dbt.log"
    log.unlink(missing_ok=True)
    shop.dbt("run", "--threads", "1", "--log-level-file", "debug", *SELECT)
    statements = re.findall(r"(?s)On model\.retail_medallion\.(\w+): /\*(.*?)SQL status", log.read_text())
    assert {name for name, _ in statements} >= set(READERS)
    assert {last_refreshes(shop)[reader][0] for reader in READERS} == {"incremental"}
    scan = re.compile(r'"main"."silver_orders"(?! limit)')
    return sorted({name for name, sql in statements if name in READERS and scan.search(sql)})


@pytest.fixture(scope="module")
def built(new_shop):
    """Three hundred customers, with an order each."""
    shop = new_shop()
    shop.land("orders/1.csv", [order(n, n) for n in range(1, 301)])
    shop.land("customers/1.csv", [customer(n, "silver") for n in range(1, 301)])
    shop.dbt("run", *SELECT)
    return shop


@pytest.fixture
def shop(built, tmp_path):
    return copy_of(built, tmp_path)


def test_no_report_scans_silver_orders(shop):
    shop.land("orders/2.csv", [order(301, 299, month="03")])
    shop.land("customers/2.csv", [customer(1, "gold"), customer(2, "silver")])
    assert run_and_list_scanners(shop) == []
    assert shop.rows(TIERS) == [("gold", 10), ("silver", 3000)]
    assert shop.rows("select customer_id from int_customer_orders where order_count = 2") == [("C299",)]
    assert shop.rows("select month(cohort_month), month(order_month), row_count from int_cohort_months order by 2") == [
        (1, 1, 300),
        (1, 3, 1),
    ]


def test_a_customer_who_changed_in_an_earlier_build_is_read_from_the_table(shop):
    shop.land("customers/2.csv", [customer(1, "gold")])
    shop.dbt("run", "--select", "+silver_customers", "+silver_customers_history")
    shop.land("orders/2.csv", [order(301, 299)])
    assert run_and_list_scanners(shop) == ["int_daily_orders"]
    assert shop.rows(TIERS) == [("gold", 10), ("silver", 3000)]


def test_a_further_column_is_read_from_the_table(shop):
    model = "models/intermediate/int_customer_orders.sql"
    shop.edit(model, "        order_total,\n", "        order_total,\n        quantity,\n")
    shop.edit(model, "    count(*) as order_count,\n", "    count(*) as order_count,\n    sum(quantity) as units,\n")
    shop.dbt("run", "--select", "int_customer_orders")
    lock = "run-operation", "lock", "--args", "{models: int_customer_orders}"
    assert "fails on the columns that its promise lists" in shop.dbt(*lock, fails=True)
    shop.edit(model, "'order_total']", "'order_total', 'quantity']")
    shop.dbt("run", "--select", "int_customer_orders")
    shop.dbt(*lock)
    shop.land("orders/2.csv", [order(301, 299)])
    shop.land("customers/2.csv", [customer(1, "gold")])
    assert run_and_list_scanners(shop) == ["int_customer_orders"]
    assert shop.value("select units from int_customer_orders where customer_id = 'C299'") == 4
