"""The same order in many spellings and formats, from the file or table to gold."""

from datetime import date
from decimal import Decimal

import duckdb
import pytest

HEADER = "order_id,customer_id,order_date,status,product_id,quantity,unit_price"
ROW = "{},17850,2024-01-31,paid,007,2,1234.50"
# Each is 2 of product 007 at 1,234.50, sold to customer 17850 on 31 January 2024.
FILES = {
    "clean.csv": f"{HEADER}\n{ROW}\n",
    "headers.csv": f"Order ID,customerID,ORDER_DATE,Status ,product-id,Quantity,Unit Price\n{ROW}",
    "excel.csv": f"\ufeffSales report\r\n\r\n{HEADER},,\r\n"
    '{},17850.0,1/31/2024,PAID,007,2.0,"$1,234.50",,\r\n,,,,,,,,\r\n',
    "german.csv": f"{HEADER.replace(',', ';')}\n{{}};17850;31.01.2024 09:30;Paid;007;2;1.234,50 €\n",
    "tabs.tsv": f"{HEADER}\n{{}}, 17850 ,31-Jan-2024, paid , 007 ,2,1 234.5\n{HEADER}\n".replace(",", "\t"),
    "pipes.txt": f"{HEADER}\r{{}},17850,20240131,paid,007,+2,1234.5\r".replace(",", "|"),
    "quoted.csv": f'{HEADER},note\n{{}},"17850","Jan 31, 2024",paid,"007",2,1234.5,"a,\nb"\n',
    "offset.csv": f"{HEADER}\n{ROW}\n".replace("2024-01-31", "2024-01-31T23:30:00-05:00"),
    "slashes.csv": f"{HEADER}\n{ROW}\n".replace("2024-01-31", "2024/01/31 11:05 PM"),
    "british.csv": f"{HEADER}\n{ROW}\n".replace("2024-01-31", "31/01/2024"),
    "epoch.csv": f"{HEADER}\n{ROW}\n".replace("2024-01-31", "1706702400000"),
    "missing.csv": f"{HEADER},discount_pct,line_total,order_discount,line_id\n{ROW},#N/A,NaN,\\N,NULL\n",
}
TYPED = """select {} as order_id, 17850 as customer_id, date '2024-01-31' as order_date, 'paid' as status,
    '007' as product_id, 2.0::double as quantity, 1234.5::double as unit_price"""
TYPED_FILES = {"typed.parquet": "parquet", "typed.jsonl": "json"}
PRICES = "select '{}' as product_id, 1.234::{} as list_price"


@pytest.fixture(scope="module")
def store(new_shop):
    shop = new_shop()
    shop.settings = {
        "feeds": {"products": {"decimal_mark": ","}},
        "rules": {"orders": {"mixed_currency_signs": "warn"}},
    }
    for order_id, (name, text) in enumerate(FILES.items()):
        shop.land(f"orders/{name}", text.format(order_id))
    for order_id, (name, kind) in enumerate(TYPED_FILES.items(), 100):
        duckdb.execute(f"copy ({TYPED.format(order_id)}) to '{shop.landing}/orders/{name}' (format {kind})")

    shop.land("products/text.csv", "product_id;list_price\ncsv;1.234\ncomma;1,234\n")
    shop.land("products/a.jsonl", '{"product_id": "json number", "list_price": 1.234}\n')
    shop.land("products/b.jsonl", '{"product_id": "json text", "list_price": "1.234,5"}\n')
    shop.land(
        "products/c.jsonl",
        '{"product_id": "mixed number", "list_price": 1.234}\n{"product_id": "mixed text", "list_price": "2,5"}\n',
    )
    for kind in ("double", "decimal(9,3)"):
        duckdb.execute(f"copy ({PRICES.format(kind, kind)}) to '{shop.landing}/products/{kind}.parquet'")
    shop.land(
        "customers/c.csv",
        """customer_id,email,last_name,region,tier,updated_at
17850,a@example.com,Null,NA,GOLD,2024-01-31T23:30:00-05:00
17850,a@example.com,Earlier,NULL,silver,2024-02-01T01:00:00Z
""",
    )
    shop.build()
    return shop


@pytest.mark.parametrize("name", [*FILES, *TYPED_FILES])
def test_a_spelling_reads_like_the_clean_file(store, name):
    assert store.rows(
        f"""select customer_id, order_date, status, product_id, quantity, order_total, _dq_warnings
        from silver_orders where _source = 'orders/{name}'"""
    ) == [("17850", date(2024, 1, 31), "paid", "007", 2, 2469, [])]


def test_gold_has_them_all_under_the_latest_instants_tier(store):
    count = len(FILES) + len(TYPED_FILES)
    assert store.rows("select order_date, customer_tier, net_revenue from gold_daily_revenue_by_tier") == [
        (date(2024, 1, 31), "gold", 2469 * count)
    ]
    assert store.rows("select last_name, region from gold_customer_360") == [("Null", "NA")]


def test_only_a_decimal_comma_among_json_numbers_is_quarantined(store):
    assert store.rows("select raw_row ->> 'product_id' from quarantine") == [("mixed text",)]


def test_a_decimal_comma_applies_to_text_and_never_to_typed_numbers(store):
    assert dict(store.rows("select product_id, list_price from silver_products")) == {
        "csv": 1234,
        "json text": Decimal("1234.5"),
    } | dict.fromkeys(["comma", "json number", "mixed number", "double", "decimal(9,3)"], Decimal("1.234"))


def test_gold_follows_tables_whose_rows_are_added_changed_and_removed(shop):
    del shop.env["MEDALLION_LANDING"]
    shop.settings = {"feeds": {feed: {"table": f"raw.{feed}"} for feed in ("orders", "customers")}}
    shop.execute(
        """create schema raw;
        create table raw.orders (order_id int, customer_id text, product_id text, quantity int, unit_price double);
        insert into raw.orders values (1, 'C1', 'A', 1, 10), (2, 'C1', 'A', 1, 20), (3, 'C2', 'A', 1, 40);
        create table raw.customers (customer_id text, email text, tier text, updated_at timestamptz);
        insert into raw.customers values ('C1', 'a@example.com', 'gold', '2024-02-01 00:00:00Z')"""
    )

    def revenue_after(sql):
        shop.execute(sql)
        shop.build()
        return dict(shop.rows("select customer_tier, net_revenue from gold_daily_revenue_by_tier"))

    assert revenue_after("") == {"gold": 30, "unknown": 40}
    assert revenue_after(
        """insert into raw.orders values (1, 'C1', 'B', 1, 1);
        insert into raw.customers values ('C2', 'b@example.com', 'silver', '2023-01-01 00:00:00Z')"""
    ) == {"gold": 31, "silver": 40}
    assert revenue_after(
        """update raw.orders set quantity = 3 where product_id = 'B'; delete from raw.orders where order_id = 2;
        update raw.customers set tier = 'bronze' where customer_id = 'C2'"""
    ) == {"gold": 13, "bronze": 40}
    assert shop.rows("select bronze_rows, superseded_rows, current_rows from row_accounting where feed = 'orders'") == [
        (5, 2, 3)
    ]
