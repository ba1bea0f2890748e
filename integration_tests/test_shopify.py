"""Shopify's order export, with `preset: shopify` and no other setting."""

from datetime import date
from decimal import Decimal

import pytest

PRESET = {"feeds": {"orders": {"preset": "shopify"}}}
CANCELLED_AT = "2024-02-02 09:00:00 -0500"


def order(name, lines, subtotal, total, status="paid", email="Ann@example.com", **header):
    """An order as Shopify writes it, with most fields on its first row. A line is (sku, quantity, price, discount)."""
    first = {
        "Financial Status": status,
        "Currency": "USD",
        "Subtotal": subtotal,
        "Shipping": "0.00",
        "Taxes": "0.00",
        "Total": total,
        "Discount Amount": "0.00",
        "Cancelled at": "",
        "Refunded Amount": "0.00",
        "Id": "5550001",
        "Source": "web",
    } | {field.replace("_", " "): value for field, value in header.items()}
    return [
        {"Name": name, "Email": email}
        | (dict.fromkeys(first, "") if place else first)
        | {
            "Created at": "2024-01-31 23:30:00 -0500",
            "Lineitem quantity": quantity,
            "Lineitem name": "Tip" if sku == "tip" else 'Mug, 8"',
            "Lineitem price": price,
            "Lineitem sku": "" if sku == "tip" else sku,
            "Lineitem taxable": "false" if sku == "tip" else "true",
            "Lineitem discount": discount,
        }
        for place, (sku, quantity, price, discount) in enumerate(lines)
    ]


def without(rows, *columns):
    return [{name: value for name, value in row.items() if name not in columns} for row in rows]


A, B = ("A", 2, "30.00", "0.00"), ("B", 1, "40.00", "0.00")
A_OFF = ("A", 2, "30.00", "12.00")
TAXED = {"Shipping": "10.00", "Taxes": "11.00"}
VAT = {"Shipping": "20.00", "Taxes": "20.00"}
# Each order's name says what it shows: (its rows, its net sales).
CASES = {
    rows[0]["Name"]: (rows, net)
    for rows, net in [
        (order("#1001", [A, B], "100.00", "121.00", **TAXED), "100"),
        (order("#guest", [B], "40.00", "40.00", email=""), "40"),
        (order("#no-skus", [("", 1, "5.00", "0.00")] * 2 + [("", 1, "7.00", "0.00")], "17.00", "17.00"), "17"),
        (order("#sku-twice", [B, B], "80.00", "80.00"), "80"),
        (order("#order-discount", [A, B], "90.00", "90.00", Discount_Amount="10.00"), "90"),
        (order("#line-discount", [A_OFF, B], "88.00", "88.00", Discount_Amount="12.00"), "88"),
        (order("#both-discounts", [A_OFF, B], "80.00", "80.00", Discount_Amount="20.00"), "80"),
        (order("#free-shipping", [B], "40.00", "40.00", Shipping="10.00", Discount_Amount="10.00"), "40"),
        (order("#all-free", [B], "0.00", "0.00", Discount_Amount="40.00"), "0"),
        (order("#tip", [("tip", 1, "3.00", "0.00"), B], "40.00", "43.00"), "40"),
        (order("#tax-included", [A, B], "100.00", "120.00", **VAT), "83.33"),
        (order("#tax-included-off", [A_OFF, B], "84.00", "84.00", Taxes="14.00", Discount_Amount="16.00"), "70"),
        (order("#tax-included-refund", [A], "60", "60", "partially_refunded", Taxes="10", Refunded_Amount="30"), "25"),
        (order("#refund", [A, B], "100.00", "121.00", "partially_refunded", Refunded_Amount="44.00", **TAXED), "60"),
        (order("#refund-all-goods", [A, B], "100", "121", "partially_refunded", Refunded_Amount="115", **TAXED), "0"),
        (order("#refunded", [A, B], "100.00", "121.00", "refunded", Refunded_Amount="121.00", **TAXED), "0"),
        (order("#cancelled", [A, B], "100.00", "100.00", Cancelled_at=CANCELLED_AT), "0"),
        (order("#voided", [B], "40.00", "40.00", "voided"), "0"),
        *[(order(f"#{s}", [B], "40", "40", s), "40") for s in ("pending", "authorized", "partially_paid", "expired")],
    ]
}
# The same orders in an earlier and a later export: (earlier, later, net sales).
CHANGES = {
    "#same": (order("#same", [B, B], "80", "80"), order("#same", [B, B], "80", "80"), "80"),
    "#edited": (order("#edited", [A, B], "100", "100"), order("#edited", [B], "40", "40"), "40"),
    "#then-refunded": (
        order("#then-refunded", [A, B], "100", "100"),
        order("#then-refunded", [A, B], "100", "100", "partially_refunded", Refunded_Amount="40"),
        "60",
    ),
    "#then-cancelled": (
        order("#then-cancelled", [B], "40", "40"),
        order("#then-cancelled", [B], "40", "40", Cancelled_at=CANCELLED_AT),
        "0",
    ),
}
OPTIONAL = ["Subtotal", "Shipping", "Taxes", "Total", "Cancelled at", "Refunded Amount", "Lineitem discount", "Email"]
BARE = without(order("#bare", [A, B], "", "", Discount_Amount="10.00"), *OPTIONAL)


def net_sales(shop):
    kept = "status not in ('cancelled', 'voided', 'refunded')"
    return dict(shop.rows(f"select order_id, case when {kept} then order_total else 0 end from silver_orders"))


@pytest.fixture(scope="module")
def store(new_shop):
    shop = new_shop()
    shop.settings = PRESET
    shop.land("orders/orders_export.csv", [row for rows, _ in CASES.values() for row in rows])
    shop.land("orders/week_1.csv", [row for earlier, _, _ in CHANGES.values() for row in earlier])
    shop.land("orders/week_2.csv", [row for _, later, _ in CHANGES.values() for row in later])
    shop.land("orders/bare.csv", BARE)
    assert "make lock" not in shop.build()
    return shop


@pytest.mark.parametrize("name", [*CASES, *CHANGES])
def test_net_sales(store, name):
    assert net_sales(store)[name] == Decimal((CASES | CHANGES)[name][-1])


def test_gold_has_the_sum_on_the_day_as_written(store):
    total = sum(Decimal(case[-1]) for case in (CASES | CHANGES).values()) + 90
    assert store.rows("select order_date, sum(net_revenue) from gold_daily_revenue_by_tier group by 1") == [
        (date(2024, 1, 31), total)
    ]


def test_a_line_discount_stays_on_its_line_and_the_rest_is_spread(store):
    assert store.rows(
        """select product_id, gross_amount, discount_amount from silver_order_items
        where order_id = '#both-discounts' order by 1"""
    ) == [("A", 60, Decimal("16.3636")), ("B", 40, Decimal("3.6364"))]


def test_every_row_is_a_line_and_a_tip_is_no_unit(store):
    assert store.rows(
        """select order_id, line_count, quantity from silver_orders
        where order_id in ('#no-skus', '#sku-twice', '#same', '#edited', '#tip') order by 1"""
    ) == [("#edited", 1, 1), ("#no-skus", 3, 3), ("#same", 2, 2), ("#sku-twice", 2, 2), ("#tip", 2, 1)]


def test_only_guests_and_missing_skus_warn(store):
    assert store.rows("select rule from dq_rule_results where rows_failed > 0 order by 1") == [
        ("missing_customer_id",),
        ("missing_product_id",),
    ]
    assert store.rows("select customer_id from gold_customer_360") == [("ann@example.com",)]


def test_an_export_with_few_columns_then_an_older_one_and_a_broken_one(shop):
    shop.settings = PRESET
    shop.land("orders/bare.csv", BARE)
    shop.build("--select", "+silver_orders")
    assert net_sales(shop) == {"#bare": 90}

    # A browser's second download sorts before its first.
    earlier, later, _ = CHANGES["#then-refunded"]
    shop.land("orders/orders_export (1).csv", later + order("#broken", [A, B], "100", "100", Refunded_Amount="some"))
    shop.land("orders/orders_export.csv", earlier + order("#bare", [B], "40", "40"))
    shop.build("--select", "+silver_orders", "+quarantine")
    assert net_sales(shop) == {"#bare": 40, "#then-refunded": 60}
    assert shop.rows("select reasons from quarantine order by _row_number") == [
        (["unreadable_refunded_amount"],),
        (["incomplete_order"],),
    ]
