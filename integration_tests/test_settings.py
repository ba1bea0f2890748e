"""Each setting's effect, the recipes of docs/settings.md as printed there, and each kind of mistake."""

import re
import shutil
from datetime import date
from decimal import Decimal

import pytest
import yaml
from shop import ROOT, Shop

SETTINGS = {
    "order_id_type": "text",
    "timezone": "Europe/London",
    "currency": "gbp",
    "max_quarantine_pct": 60,
    "cancelled_statuses": ["Storno"],
    "known_statuses": ["Open", "refunded"],
    "max_quantity": 2,
    "known_categories": ["Hats"],
    "ignore_deliveries": ["./orders/test.csv"],
    "rules": {"orders": {"missing_customer_id": "warn", "invalid_price": "quarantine", "unknown_status": "warn"}},
    "feeds": {
        "orders": {"repeated_lines": "keep", "date_order": "mdy"},
        "pos_transactions": {"repeated_lines": "last"},
    },
}
HEADER = "order_id,customer_id,order_date,status,currency,product_id,quantity,unit_price"
FILES = {
    "orders/a.csv": f"""{HEADER}
007,C1,2024-06-30T23:30:00Z,open,GBP,A,1,10
007,C1,2024-06-30T23:30:00Z,open,GBP,A,1,10
7,,01/02/2024,refunded,GBP,A,3,1
8,C1,01/02/2024,storno,GBP,A,1,50
9,C1,01/02/2024,paid,GBP,A,1,100
10,C1,01/02/2024,open,EUR,A,1,10
11,C1,01/02/2024,open,GBP,A,1,0
Total,,,,,,9,181
""",
    "orders/b_overlap.csv": HEADER + "\n007,C1,2024-06-30T23:30:00Z,open,GBP,A,1,10" * 2,
    "orders/half_bad.csv": HEADER + "\nbad,C1,,,,A,,1" * 21 + "\nfree,C1,2024-03-01,storno,,A,1,1" * 21,
    "orders/test.csv": f"{HEADER}\n12,C1,01/02/2024,open,GBP,A,1,999\n",
    "orders/headers.csv": "order_id,customer_id,order_date,status\nN1,C1,2024-05-01,open\n",
    "pos_transactions/t.csv": """transaction_id,store_id,sold_at,product_id,quantity,unit_price
T1,S1,2024-01-01 10:00,A,1,5
T1,S1,2024-01-01 10:00,A,2,5
T1,S1,2024-01-02 10:00,A,3,5
""",
    "order_items/own.csv": "Invoice No,SKU,Quantity,UnitPrice,Discount\nN1,A,2,10,0.15\nN1,B,1,10,lots\n",
    "order_items/ours.csv": "order_id,product_id,quantity,unit_price,discount_pct\nN1,C,1,10,50\n",
    "inventory/a/stock_2024-03-02.csv": "product_id,quantity_on_hand\nA,2\n",
    "inventory/b/stock_2024-03-01.csv": "product_id,quantity_on_hand\nA,1\n",
    "products/p.csv": "product_id;brand;category;list_price;launch_date\nA;Café;HATS;1.234;01/02/2024\n".encode(
        "latin-1"
    ),
    "customers/c.csv": """customer_id,email,tier,changed_on,action
C1,a@example.com,gold,1706702500000,CHANGED
C1,a@example.com,silver,1706702400000,ADDED
C2,b@example.com,gold,1706702400000,ADDED
C2,,,1706702500000,REMOVED
""",
}


@pytest.fixture(scope="module")
def store(new_shop):
    shop = new_shop()
    shop.settings = SETTINGS | {"feeds": dict(SETTINGS["feeds"])}
    for recipe in re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/settings.md").read_text(), re.DOTALL):
        for feed, options in yaml.safe_load(recipe)["feeds"].items():
            shop.settings["feeds"][feed] = shop.settings["feeds"].get(feed, {}) | options
    # As a user would, in the project's file.
    with (shop.folder / "dbt_project.yml").open("a") as project:
        yaml.safe_dump({"vars": shop.settings}, project)
    shop.settings = {}
    for path, content in FILES.items():
        shop.land(path, content)
    shop.build()
    return shop


def test_settings_about_orders(store):
    assert store.rows(
        """select order_id, order_date, order_total, list_sort(_dq_warnings) from silver_orders
        where order_id not in ('free', 'N1') order by 1"""
    ) == [
        ("007", date(2024, 7, 1), 20, []),
        ("7", date(2024, 1, 2), 3, ["excessive_quantity", "missing_customer_id"]),
        ("8", date(2024, 1, 2), 50, []),
        ("9", date(2024, 1, 2), 100, ["unknown_status"]),
    ]
    assert store.value("select sum(net_revenue) from gold_daily_revenue where revenue_date = '2024-01-02'") == 103
    assert store.rows("select reasons from quarantine where _source_file = 'orders/a.csv' order by _row_number") == [
        (["other_currency"],),
        (["invalid_price"],),
        (["total_row"],),
    ]


def test_a_higher_share_of_invalid_rows(store):
    assert store.rows("select status, quarantined_count from landed_files where row_count = 42") == [("loaded", 21)]


def test_repeated_lines_as_corrections_and_the_recipe_for_receipt_numbers(store):
    assert store.rows("select transaction_id, quantity from silver_pos_transactions order by 1") == [
        ("T1-2024-01-01", 2),
        ("T1-2024-01-02", 3),
    ]


def test_recipe_for_your_own_column_names(store):
    assert store.rows("select product_id, revenue from silver_order_items where order_id = 'N1' order by 1") == [
        ("A", 17),
        ("C", 5),
    ]
    assert store.rows("select reasons from quarantine where feed = 'order_items'") == [(["unreadable_discount_pct"],)]


def test_recipe_for_a_date_in_the_files_name(store):
    assert store.rows("select quantity_on_hand from silver_inventory") == [(2,)]


def test_recipe_for_a_european_file(store):
    assert store.rows("select brand, category, list_price, launch_date from silver_products") == [
        ("Café", "Hats", Decimal(1234), date(2024, 2, 1))
    ]


def test_recipe_for_a_change_feed(store):
    assert store.rows("select customer_id, tier from silver_customers") == [("C1", "gold")]


def orders(**options):
    return {"feeds": {"orders": options}}


MISTAKES = [
    ({"feeds": {"order": {}}}, 'feeds has "order"'),
    ({"rules": {"custmers": {}}}, 'rules has "custmers"'),
    ({"rules": {"orders": {"missing_custmer_id": "warn"}}}, 'rules.orders has "missing_custmer_id"'),
    ({"rules": {"orders": {"invalid_price": "ignore"}}}, 'rules.orders.invalid_price has "ignore"'),
    ({"rules": {"orders": {"missing_order_id": "warn"}}}, "rules.orders.missing_order_id cannot be warn"),
    ({"rules": {"missing_customer_id": "warn"}}, "rules must map feeds to options"),
    ({"feeds": ["orders"]}, "feeds must map feeds to options"),
    (orders(dateorder="dmy"), 'feeds.orders has "dateorder"'),
    (orders(date_order="ymd"), 'feeds.orders.date_order has "ymd"'),
    (orders(preset="shopfy"), 'feeds.orders.preset has "shopfy"'),
    (orders(columns=["InvoiceNo"]), "feeds.orders.columns must map our columns"),
    (orders(columns={"InvoiceNo": "order_id"}), 'feeds.orders.columns has "InvoiceNo"'),
    (orders(columns={"status": {"sq1": "state"}}), "feeds.orders.columns.status must be a header"),
    (orders(columns={"status": "Staet"}), 'names the header "Staet"'),
    (orders(sources={"uk": {"prefix": "UK-"}}), 'feeds.orders.sources.uk has "prefix"'),
    (orders(delivers="CHOOSE"), "still has a CHOOSE"),
    ({"order_id_type": "string"}, 'order_id_type has "string"'),
    ({"timezone": "London"}, 'timezone is "London"'),
    ({"currency": ["GBP", "EUR"]}, "currency must be one name"),
    ({"max_quarantine_pct": "5%"}, "max_quarantine_pct must be a number"),
    ({"cancelled_statuses": "void"}, "cancelled_statuses must be a list"),
    ({"canceled_statuses": ["void"]}, "Did you mean `cancelled_statuses`?"),
    ({"date_order": "dmy"}, "Did you mean `feeds: {orders: {date_order: ...}}`?"),
]


@pytest.fixture(scope="module")
def one_feed(tmp_path_factory):
    """The project cut down to one feed, since each mistake needs a parse of its own."""
    shop = Shop(tmp_path_factory.mktemp("mistakes"))
    for folder in ("seeds", "snapshots", "tests"):
        shutil.rmtree(shop.folder / folder)
    for file in shop.folder.glob("models/**/*.*"):
        if file.name not in ("_sources.yml", "land_orders.sql", "stg_orders.sql"):
            file.unlink()
    shop.edit("dbt_project.yml", "{{ retail_medallion.close_build(results) }}", "")
    shop.land("orders/a.csv", f"{HEADER}\n1,C1,,,,A,1,1\n")
    return shop


@pytest.mark.parametrize(("settings", "message"), MISTAKES, ids=[message for _, message in MISTAKES])
def test_a_mistake_is_named(one_feed, settings, message):
    one_feed.settings = settings
    assert message in one_feed.dbt("run", fails=True)
