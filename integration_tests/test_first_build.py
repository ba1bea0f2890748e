"""Any shop's export: a build is right or asks, and pasting what it prints leads to the right total."""

import re
from datetime import date
from decimal import Decimal

import pytest
from test_shopify import A, B, order
from test_which_row_wins import is_accounted_for, run, totals

ORDERS = "order_id,customer_id,order_date,product_id,quantity,unit_price"


def paste(shop, output, **answers):
    """Puts the printed block in dbt_project.yml, with `answers` in place of each CHOOSE."""
    block = re.search(r"marked CHECK\.\n(.*?)\n\d\d:\d\d", output[output.rindex("Completed with") :], re.DOTALL)[1]
    block = re.sub(r"(\w+): CHOOSE", lambda line: f"{line[1]}: {answers[line[1]]}", block)
    project = shop.folder / "dbt_project.yml"
    project.write_text(project.read_text().partition("\nvars:\n")[0] + "\n" + block + "\n")


MARKETPLACE = {
    "orders/export.csv": """\
Order No,Buyer ID,order_status,order_purchase_timestamp,Ship Date,Notes,SKU,Qty,Item Price,Promo Discount
a-1,C1,delivered,13/01/2024 10:00,14/01/2024,ring twice,P,2,10.00,0
a-1,C1,delivered,13/01/2024 10:00,14/01/2024,ring twice,P,1,5.00,-1.00
a-2,C2,canceled,02/01/2024 10:00,,,P,1,100.00,0
a-3,,wc-cancelled,03/01/2024 10:00,,,P,1,200.00,0
a-4,C2,Shipped - Returned to Seller,04/01/2024 10:00,,,P,1,400.00,0
a-5,,invoiced,05/01/2024 10:00,,,P,1,3.00,0
""",
    "inventory/stock.csv": "sku,location,quantity_on_hand\nP,North,100\nP,South,3\n",
    "pos_transactions/till.csv": """transaction_id,Location,Date,product_id,quantity,unit_price,line_total,status
1,North,2024-01-03,P,1,100,50,paid
2,North,2024-01-03,P,1,80,80,voided
""",
    "clickstream/events.csv": "session_id,event_type,event_timestamp\n"
    + "".join(f"{event},2024-01-03 10:00:00\n" for event in ("1,view", "2,view", "1,cart", "1,purchase", "2,search")),
}


@pytest.fixture(scope="module")
def pasted(new_shop):
    shop = new_shop()
    shop.outputs = [run(shop, MARKETPLACE, fails=True)]
    amounts = {"unit_price": "item_price", "line_discount": "promo_discount"}
    others = dict.fromkeys(["line_total", "discount_pct", "order_discount"], "false")
    paste(shop, shop.outputs[0], repeated_lines="keep", **amounts, **others)
    shop.outputs.append(shop.dbt("run", fails=True))
    paste(shop, shop.outputs[1])
    shop.outputs.append(shop.dbt("run"))
    return shop


def test_an_export_is_right_by_the_third_build(pasted):
    assert pasted.rows(
        "select order_date, net_revenue from gold_daily_revenue_by_tier where net_revenue > 0 order by 1"
    ) == [
        (date(2024, 1, 5), 3),
        (date(2024, 1, 13), 24),
    ]


def test_the_first_build_names_every_feed_in_plain_words(pasted):
    first = pasted.outputs[0]
    for words in ("export.csv: unmapped_order_date", "stock.csv: unmapped_warehouse_id", "till.csv: unmapped_store_id"):
        assert words in first
    assert "in macro" not in first and not re.search(r"(?m)^ +\w+: .*(ship_date|notes)", first)


def test_what_stays_doubtful_is_said_in_the_build_that_lets_it_in(pasted):
    assert "Landed 0 files" in pasted.outputs[2] and "orders missing_customer_id 2" in pasted.outputs[2]


def test_the_other_feeds_are_right_too(pasted):
    assert pasted.value("select current_stock from gold_product_performance") == 103
    assert pasted.rows("select store_id, week_start, revenue from gold_store_weekly_revenue") == [
        ("North", date(2024, 1, 1), 50)
    ]
    assert pasted.rows("select browse_sessions, cart_sessions, purchase_sessions from gold_clickstream_funnel") == [
        (2, 1, 1)
    ]


PAYOUT = f"""Type,{ORDERS}
Order,40,C1,2024-01-02,P,1,30
Shipping label,40,C1,2024-01-02,--,--,--
Other fee,--,--,2024-01-02,--,--,--
"""
ASKED = {
    "orders/fraction.csv": (
        f"{ORDERS},discount_pct\n30,C1,2024-01-02,P,1,100,0.15\n31,C1,2024-01-02,P,1,100,0.25\n",
        "fractional_discount_pct",
    ),
    "orders/status.csv": (f"{ORDERS},status\n70,C1,2024-01-02,P,2,100,wc-cancelled\n", "unknown_status"),
    "orders/payout.csv": (PAYOUT, "mixed_row_types"),
    "orders/per_line.csv": (
        f"{ORDERS},order_discount\n50,C1,2024-01-02,P,1,10,1\n50,C1,2024-01-02,Q,1,10,2\n",
        "order_discount_differs",
    ),
    "orders/refund.csv": (f"{ORDERS},Amount Refunded\n60,C1,2024-01-02,P,1,10,4.00\n", "unmapped_refunded_amount"),
    "orders/currency.csv": (f"{ORDERS},Currency Code\n61,C1,2024-01-02,P,1,10,EUR\n", "unmapped_currency"),
    "orders/two_statuses.csv": (
        f"{ORDERS},status,Fulfillment Status\n62,C1,2024-01-02,P,1,10,paid,Canceled\n",
        "cancelled_elsewhere",
    ),
    "clickstream/named.csv": ("session_id,event_type,event_timestamp\n1,pv,2024-01-02\n", "unknown_event_type"),
}
READ = {
    "orders/discount.csv": f"{ORDERS},order_discount\n1,C1,2024-01-02,P,1,10,5.00\n1,C1,2024-01-02,Q,1,10,0\n",
    "orders/totals.csv": "order_id,customer_id,order_date,quantity,line_total\n"
    + "2,C1,2024-01-03,1,2\n3,C1,2024-01-03,1,\n4,C1,2024-01-03,1,4\n",
    "orders/barcode.csv": f"{ORDERS}\n5,C1,2024-01-04,P,1,036000291452\n"
    + "".join(f"6,C1,2024-01-04,P{line},1,900000000000\n" for line in range(15)),
    "orders/harmless.csv": f"{ORDERS},Ship Date,Notes,State,Coupon Code,Discount,Refund\n"
    + "7,C1,2024-01-05,P,28,1,2024-01-06,none,Texas,SALE10,0.00,\n",
    "orders/sku.csv": "order_id,customer_id,order_date,sku,quantity,unit_price\n8,C1,2024-01-05,1.23457E+11,1,8\n",
    "orders/stray.csv": f"{ORDERS}\n9,C1,2025-01-05,P,1,9\n",
    "orders/dollars.csv": f"{ORDERS}\n20,C1,2024-01-02,Q,1,$100\n21,C1,2024-01-02,Q,1,¥10000\n",
    "orders/marks.csv": f'{ORDERS}\n22,C1,2024-01-02,Q,1,"29,99"\n23,C1,2024-01-02,Q,1,1.299\n',
    "inventory/barcode.csv": "product_id,quantity_on_hand\nP,036000291452\n",
    "products/other.csv": "product_id,category\nZ,Casual\n",
}


@pytest.fixture(scope="module")
def mixed(new_shop):
    shop = new_shop()
    shop.output = run(shop, READ | {path: text for path, (text, _) in ASKED.items()}, fails=True)
    return shop


def test_only_what_decides_a_number_is_asked_about(mixed):
    held = mixed.rows("select _source_file, rule from held_files where holds_by_itself")
    assert sorted(held) == sorted((path, rule) for path, (_, rule) in ASKED.items())
    assert mixed.rows("select rule, _source_file from conflicts order by 1") == [
        ("mixed_currency_signs", "orders/dollars.csv"),
        ("mixed_decimal_marks", "orders/marks.csv"),
    ]
    assert """where: "\\"type\\" in ('Order')\"""" in mixed.output


def test_a_status_is_asked_about_with_its_revenue(mixed):
    assert '"wc-cancelled" (1 row worth 200.00)' in mixed.output


def test_a_mapping_that_would_change_other_files_gets_a_source_of_its_own(shop):
    files = {
        "orders/shop.csv": f"{ORDERS}\n1,C1,2024-01-02,P,3,10\n",
        "orders/payments_2024.csv": "Order Number,customer_id,order_date,Amount\n500,C1,2024-01-02,12.50\n",
    }
    paste(shop, run(shop, files, fails=True), line_total="amount")
    shop.dbt("run")
    assert shop.rows("select source_name, quantity, order_total from silver_orders order by 1") == [
        ("default", 3, 30),
        ("payments", 1, 12.5),
    ]


def test_what_needs_no_question(mixed):
    assert {id: total for id, total in totals(mixed).items() if id < 20} == {1: 15, 2: 2, 4: 4, 7: 28, 8: 8, 9: 9}
    assert mixed.value("select _dq_warnings from silver_orders where order_id = 8") == ["unreadable_sku"]
    loaded = "', '".join(READ)
    assert mixed.rows(
        f"select distinct _source_file, reasons from quarantine where _source_file in ('{loaded}') order by 1"
    ) == [
        ("inventory/barcode.csv", ["count_out_of_range"]),
        ("orders/barcode.csv", ["line_value_out_of_range"]),
        ("orders/totals.csv", ["missing_unit_price"]),
    ]


def test_a_stray_date_does_not_move_today(mixed):
    assert mixed.value("select units_per_day from gold_product_performance where product_id = 'P'") == Decimal("1.0357")


def test_a_report_that_is_all_unknown_is_said(mixed):
    assert "order lines have no category" in mixed.output


def test_a_payout_report_and_prices_from_the_catalogue(shop):
    sources = {"payout": {"files": "payout.csv", "where": "type = 'Order'"}}
    shop.settings = {"feeds": {"orders": {"price_from": "products", "sources": sources}}}
    files = {
        "orders/payout.csv": PAYOUT,
        "orders/unpriced.csv": "order_id,customer_id,product_id,quantity\n1,C1,P,2\n2,C1,P,1\n2,C1,Q,1\n",
        "products/1.csv": "product_id,list_price\nP,10\n",
    }
    assert 'no list_price for them, as for "Q" in orders/unpriced.csv' in run(shop, files, fails=True)
    run(shop, {"products/2.csv": "product_id,list_price\nQ,5\n"})
    assert totals(shop) == {1: 20, 2: 15, 40: 30}
    assert is_accounted_for(shop)


def test_an_unreadable_file_hides_no_other_and_a_held_one_is_named_alone(shop):
    held = {f"customers/{day}.csv": f"customer_id,email,signup_date\nC{day},a@b.c,01/02/2024\n" for day in range(10)}
    files = {
        "customers/5b.csv": b"customer_id,email\nC,\xff\n",
        "orders/headers.csv": "order_id,customer_id\n1,C1\n",
        "order_items/items.csv": "order_id,product_id,quantity,unit_price\nA1,P,1,5\n",
    }
    output = run(shop, held | files, fails=True)
    assert all(path in output for path in [*held, "customers/5b.csv", "order_items/items.csv"])
    assert "No order has a line" not in output and "in macro" not in output
    assert shop.rows("select feed, bronze_rows from row_accounting where bronze_rows > 0 order by 1") == [
        ("order_items", 1),
        ("orders", 1),
    ]

    paste(shop, output, date_order="dmy")
    run(shop, {"customers/5b.csv": "customer_id,email\nC,a@b.c\n", "orders/more.csv": "order_id,customer_id\nA1,C1\n"})
    assert shop.value("select count(*) from silver_customers") == 11
    assert totals(shop) == {"1": 0, "A1": 5}


def with_last_line(rows, **cells):
    return [*rows[:-1], rows[-1] | {name.replace("_", " "): value for name, value in cells.items()}]


def test_shopifys_other_exports_and_lines_that_are_no_sale(shop):
    preset = {"preset": "shopify"}
    shop.settings = {
        "feeds": {
            "orders": preset | {"columns": {"unit_price": "Lineitem price"}},
            "products": preset,
            "customers": preset,
        }
    }
    edited = order(
        "#edited", [A, B], "90", "90", Discount_Amount="10", Fulfillment_Status="fulfilled", Outstanding_Balance="36"
    )
    card = order("#card", [B, ("", 1, "50.00", "0.00")], "90", "90")
    files = {
        "orders/export.csv": with_last_line(edited, Lineitem_fulfillment_status="pending")
        + with_last_line(
            card, Lineitem_name="Gift Card - $50", Lineitem_taxable="false", Lineitem_requires_shipping="false"
        )
        + order("#taxed", [A], "60", "60", Taxes="10"),
        "products/export.csv": """Handle,Title,Vendor,Type,Variant SKU,Variant Price,Image Src
mug,Mug,Tern,Casual,A,30.00,1.png
mug,,,,'007,40.00,2.png
mug,,,,,,3.png
""",
        "customers/export.csv": """Customer ID,First Name,Email,Default Address City,Default Address Province Code
'1,Ann,Ann@example.com,Austin,TX
'2,Bo,,,
""",
    }
    run(shop, files)
    assert totals(shop) == {"#edited": 54, "#card": 40, "#taxed": 50}
    assert shop.value("select discount_amount from silver_order_items where order_id = '#taxed'") == 0
    assert shop.rows(
        "select product_id, product_name, brand, category, list_price from silver_products order by 1"
    ) == [
        ("007", "Mug", "Tern", "Casual", 40),
        ("A", "Mug", "Tern", "Casual", 30),
    ]
    assert shop.rows("select customer_id, city, region, order_count from gold_customer_360") == [
        ("ann@example.com", "Austin", "TX", 3)
    ]
    assert is_accounted_for(shop) and not shop.rows("from quarantine")
