"""Each rule, each way in which a file is held, and each way out."""

import re

import pytest
from shop import as_csv

ORDER = {"customer_id": "C1", "order_date": "2024-01-31", "status": "paid", "product_id": "A"}
ORDER |= {"quantity": 1, "unit_price": 10}
# A change to a valid order, the warnings that it gives, and the reasons for quarantine.
ROWS = [
    ({}, [], []),
    ({"unit_price": 0}, ["invalid_price"], []),
    ({"product_id": ""}, ["missing_product_id"], []),
    ({"order_date": ""}, ["missing_order_date"], []),
    ({"order_date": "2999-01-01"}, ["future_order_date"], []),
    ({"status": "Canceled"}, [], []),
    ({"quantity": 1000}, [], []),
    ({"quantity": 1001}, ["excessive_quantity"], []),
    ({"discount_pct": 100}, [], []),
    ({"discount_pct": 101}, [], ["invalid_discount_pct"]),
    ({"discount_pct": -1}, [], ["invalid_discount_pct"]),
    ({"order_id": ""}, [], ["missing_order_id"]),
    ({"customer_id": "NULL", "quantity": "2.5"}, [], ["missing_customer_id", "unreadable_quantity"]),
    ({"quantity": "N/A"}, [], ["missing_quantity"]),
    ({"quantity": 3_000_000_000}, [], ["unreadable_quantity"]),
    ({"unit_price": ""}, [], ["missing_unit_price"]),
    ({"order_date": "2024-02-30"}, [], ["unreadable_order_date"]),
    ({"updated_at": "soon"}, [], ["unreadable_updated_at"]),
    ({"order_discount": -1}, [], ["invalid_order_discount"]),
    ({"refunded_amount": -1}, [], ["invalid_refunded_amount"]),
    ({"quantity": 1000, "unit_price": 10**10}, [], ["line_value_out_of_range"]),
    ({"order_id": "X1", "quantity": ""}, [], ["missing_quantity", "order_id_not_a_number"]),
]


def orders(first_id, *changes):
    return [{"order_id": first_id + place} | ORDER | change for place, change in enumerate(changes)]


def guests(first_id, count, among):
    return orders(first_id, *[{"customer_id": ""}] * count, *[{}] * (among - count))


def repeats(order_id, *changes):
    return [{"order_id": order_id} | ORDER | change for change in changes]


def without(rows, column):
    return [{name: value for name, value in row.items() if name != column} for row in rows]


TIMED = {"updated_at": "2024-01-31"}
ITEM = {"order_item_id": 1, "product_id": "A", "quantity": 1, "unit_price": 5}
# A file, its rows, and what the message must say of it.
HELD = {
    "orders/id.csv": (orders(100, {}, {"order_id": "007"}), 'data row 2 ("007")', "`order_id_type: text`"),
    "orders/date.csv": (orders(110, {"order_date": "01/02/2024"}), '("01/02/2024")', "{date_order: dmy}"),
    "orders/comma.csv": (orders(120, {"unit_price": "1,234"}), '("1,234")', "decimal_mark"),
    "orders/dot.csv": (as_csv(orders(130, {"line_total": "1.234"})).replace(",", ";"), '("1.234")', "decimal_mark"),
    "orders/repeat.csv": (repeats(140, {}, {"quantity": 2}), "repeated_product in 2 of 2", "repeated_lines: keep"),
    "orders/status.csv": (orders(155, {"status": "lost"}), '"lost" (1 row worth 10.00)', "unknown_status: warn"),
    "orders/discount.csv": (orders(160, {"Discount": 5}), "ambiguous_discount", "discount_pct: YOUR_HEADER"),
    "orders/column.csv": (without(orders(170, {"Count": 1}), "quantity"), "count", "{quantity: YOUR_HEADER}}}`."),
    "orders/twins.csv": (orders(180, {"Unit Price": 11}), "repeated_header", "Name the right one"),
    "orders/over.csv": (
        [row | {"order_date": "soon"} if row["order_id"] == 1000 else row for row in guests(1000, 21, among=419)],
        "in 21 of 419 rows, first in data row 1.",
        "missing_customer_id: warn",
    ),
    "orders/shopify.csv": ([{"Name": "#1", "Lineitem quantity": 1}], "missing_customer_id", "{preset: shopify}"),
    "order_items/sku.csv": (
        [{"order_id": 1, "code": code, "quantity": 1, "unit_price": len(code)} | TIMED for code in ("A", "BB")],
        "repeated_product",
        "{product_id: YOUR_HEADER}",
    ),
    "order_items/positions.csv": (
        [ITEM | {"order_id": day, "updated_at": f"2024-01-0{day}"} for day in (1, 2, 3)],
        "order_item_id_in_two_orders in 3 of 3",
        "only counts within an order",
    ),
    "customers/no_email.csv": ([{"customer_id": "C5"}], "no column for email", "missing_email: warn"),
}
LOADED = {
    "orders/rows.csv": orders(1, *[change for change, _, _ in ROWS]),
    "orders/part_1.csv": repeats(150, {}),
    "orders/twenty_rows.csv": guests(2000, 20, among=21),
    "orders/five_percent.csv": guests(3000, 21, among=420),
    "customers/rows.csv": "customer_id,email,signup_date\nC1,a@example.com,spring\nC2,,\n,b@example.com,\n",
    "products/rows.csv": "product_id,category,list_price,launch_date\nA,Hats,0,spring\nB,,ask,\nTotal,,9,\n",
    "inventory/rows.csv": "product_id,quantity_on_hand\nA,\nB,1,2\n",
    "clickstream/rows.csv": "session_id,event_type,event_timestamp\n,,noon\n",
    "fulfillment/rows.csv": "order_id,ship_date\n,soon\n",
}


def statuses(shop):
    return shop.rows("select _source_file, status from landed_files order by _loaded_at, _source_file")


@pytest.fixture(scope="module")
def store(new_shop):
    shop = new_shop()
    for path, rows in (LOADED | {path: case[0] for path, case in HELD.items()}).items():
        shop.land(path, rows)
    shop.output = shop.build(fails=True)
    return shop


@pytest.mark.parametrize(("place", "case"), list(enumerate(ROWS, 1)), ids=[str(change) for change, _, _ in ROWS])
def test_an_orders_rules(store, place, case):
    _, warnings, reasons = case
    quarantined = store.rows(
        f"select list_sort(reasons) from quarantine where _source_file = 'orders/rows.csv' and _row_number = {place}"
    )
    passed = store.rows(f"select _dq_warnings from silver_orders where order_id = {place}")
    assert (quarantined, passed) == (([(reasons,)], []) if reasons else ([], [(warnings,)]))


def test_the_other_feeds_rules(store):
    assert store.rows("select signup_date, _dq_warnings from silver_customers") == [(None, ["unreadable_signup_date"])]
    assert store.rows("select launch_date, list_sort(_dq_warnings) from silver_products") == [
        (None, ["invalid_list_price", "unknown_category", "unreadable_launch_date"])
    ]
    assert store.rows(
        """select feed, list_sort(reasons) from quarantine
        where feed <> 'orders' and _source_file like '%/rows.csv' order by feed, _row_number"""
    ) == [
        ("clickstream", ["missing_event_type", "missing_session_id", "unreadable_event_timestamp"]),
        ("customers", ["missing_email"]),
        ("customers", ["missing_customer_id"]),
        ("fulfillment", ["missing_order_id", "unreadable_ship_date"]),
        ("inventory", ["missing_quantity_on_hand"]),
        ("inventory", ["malformed_row"]),
        ("products", ["unreadable_list_price"]),
        ("products", ["total_row"]),
    ]


def test_only_the_held_files_stay_out(store):
    assert dict(statuses(store)) == dict.fromkeys(HELD, "held") | dict.fromkeys(LOADED, "loaded")
    assert dict(store.rows("select _source, count(*) from silver_order_items group by 1")) == {
        "orders/rows.csv": 9,
        "orders/part_1.csv": 1,
        "orders/twenty_rows.csv": 1,
        "orders/five_percent.csv": 399,
    }
    assert store.value("select sum(order_count) from gold_daily_revenue_by_tier") == 410


@pytest.mark.parametrize("path", HELD)
def test_the_message_has_the_file_the_cause_and_the_way_out(store, path):
    _, cause, way_out = HELD[path]
    assert f"{len(HELD)} files are held" in store.output
    paragraphs = re.findall(rf"^{path}: .*(?:\n  .*)+", store.output, re.MULTILINE)
    assert any(cause in paragraph and way_out in paragraph for paragraph in paragraphs), store.output


def test_a_held_file_fails_every_build_until_it_is_mended_allowed_or_withdrawn(shop):
    shop.land("orders/daily.csv", orders(1, {}))
    shop.land("orders/archived.csv", orders(2, {"order_date": "01/02/2024"}))
    shop.land("orders/mended.csv", orders(3, {"unit_price": "1,234"}))
    shop.build(fails=True)

    (shop.landing / "orders/archived.csv").unlink()
    shop.land("orders/mended.csv", orders(3, {"unit_price": "1234"}))
    shop.land("orders/daily.csv", orders(4, {"order_id": "X"}, {"order_id": "Y"}))
    output = shop.build(fails=True)
    assert "2 files are held" in output and "orders/archived.csv: ambiguous_order_date" in output
    # Withdrawing the path would take the first day's sales too.
    assert '`ignore_deliveries: ["orders-4"]`' in output

    shop.settings = {"feeds": {"orders": {"date_order": "dmy"}}, "ignore_deliveries": ["orders-4"]}
    shop.build()
    assert shop.rows("select order_id, order_total from silver_orders order by 1") == [(1, 10), (2, 10), (3, 1234)]
    assert [status for _, status in statuses(shop)] == ["loaded", "loaded", "replaced", "withdrawn", "loaded"]
