"""How rows become orders and till sales. Each order is one case, and all go through the same two builds."""

from datetime import date, datetime
from decimal import Decimal

import pytest

T1, T2, T3 = "2024-03-01 10:00:00", "2024-03-02 10:00:00", "2024-03-03 10:00:00"
TIMED = "order_id,customer_id,order_date,status,line_id,product_id,quantity,unit_price,updated_at,op"
AMOUNTS = "order_id,customer_id,product_id,quantity,unit_price,discount_pct,line_total,order_discount,refunded_amount"
PLAIN = "order_id,customer_id,product_id,quantity,unit_price"

FIRST = {
    "orders/timed_1.csv": f"""{TIMED}
1,C1,2024-03-01,placed,,A,1,10,{T1},
1,,,paid,,B,1,20,{T1},
2,C1,2024-03-01,paid,,A,1,10,{T1},
2,C1,2024-03-01,paid,,B,1,20,{T1},
3,C1,2024-03-01,paid,1,A,1,10,{T1},
3,C1,2024-03-01,paid,2,A,1,20,{T1},
3,C1,2024-03-01,paid,3,B,1,40,{T1},
4,C1,2024-03-01,paid,,A,1,10,{T1},
4,C1,2024-03-01,paid,,A,3,10,{T1},
5,C1,2024-03-01,paid,,A,1,10,{T1},
6,C1,2024-03-01,paid,,A,3,10,{T1},
7,C1,2024-03-01,paid,,A,1,10,{T1},
8,C1,2024-03-01,paid,,A,1,10,{T1},
9,C1,2024-03-01,paid,,A,1,10,{T1},
10,C1,2024-03-01,paid,,A,5,10,{T2},
11,C1,2024-03-01,paid,,A,1,10,{T1},
""",
    "orders/timed_2.csv": f"{TIMED}\n11,C1,2024-03-01,paid,,B,1,20,{T1},\n",
    "orders/plain_1.csv": f"{PLAIN}\n20,C1,A,1,10\n20,C1,A,1,10\n21,C1,A,1,10\n21,C1,B,1,20\n22,C1,A,1,10\n",
    "orders/plain_2.csv": f"{PLAIN}\n21,C1,A,2,10\n",
    "orders/amounts.csv": f"""{AMOUNTS}
30,C1,A,1,150,20,,,
30,C1,B,2,12,20,,,
30,C1,C,1,60,,,,
31,C1,A,1,19.99,15,,,
32,C1,A,2,10,50,17,,
33,C1,A,2,,,17,,
34,C1,A,1,10,,,10,
34,C1,B,1,10,,,10,
34,C1,C,1,10,,,10,
35,C1,A,1,30,,,4,8
35,C1,B,1,10,,,,
36,C1,A,1,10,,,7,7
""",
    "products/materials.csv": "MATERIAL_ID|DESCRIPTION|CATEGORY\n000042   |Trail sock   |  trail  \n",
    "pos_transactions/till.txt": """Sales by receipt

Transaction ID|Material ID|Store ID|Quantity|Unit Price|Timestamp
T1|  000042|S1|2,5|4,00|31.01.2024 09:15:00
T1|000077  |S1|1|10,00|31.01.2024 09:15:00
T2|000042|S1|1-|4,00|04.02.2024 18:00:00
T3|000042|S1|1|0,00|05.02.2024 08:00:00
T4|      |S1|1|9,00|05.02.2024 08:00:00
""",
}
SECOND = {
    "orders/timed_3.csv": f"""{TIMED}
2,C2,,shipped,,B,2,20,{T2},
3,C1,2024-03-01,paid,1,A,5,10,{T2},
3,,,,3,,,,{T3},d
5,C1,2024-03-01,paid,,A,2,10,{T2},
5,C1,2024-03-01,paid,,B,some,20,{T2},
6,C9,2024-03-02,returned,,A,-1,10,{T2},
9,,,,,,,,{T2},D
10,C1,2024-03-01,paid,,A,1,10,{T1},
""",
    "orders/headers.csv": f"order_id,customer_id,status,updated_at\n7,C1,cancelled,{T2}\n12,C1,paid,{T2}\n",
    "orders/plain_3.csv": f"{PLAIN}\n22,C1,B,1,20\n",
    "order_items/items.csv": "order_id,product_id,quantity,unit_price\n8,B,2,20\n8,C,1,1\n",
    "products/more.csv": "material_id,description,category\n000077,Lace,Casual\n",
}


@pytest.fixture(scope="module")
def store(new_shop):
    shop = new_shop()
    shop.settings = {"feeds": {"orders": {"repeated_lines": "last"}}}
    for files in (FIRST, SECOND):
        for path, text in files.items():
            shop.land(path, text)
        shop.build()
        if files is FIRST:
            shop.first_till = shop.rows("select product_id, category from silver_pos_transactions order by _sequence")
    return shop


@pytest.mark.parametrize(
    ("order_id", "lines"),
    [
        pytest.param(1, [("A", 1, "10"), ("B", 1, "20")], id="rows that share a time are lines"),
        pytest.param(2, [("B", 2, "40")], id="a later version replaces all lines"),
        pytest.param(3, [("A", 1, "20"), ("A", 5, "50")], id="lines with ids change and go one by one"),
        pytest.param(4, [("A", 3, "30")], id="the last row for a product wins"),
        pytest.param(5, [("A", 1, "10")], id="an incomplete version changes nothing"),
        pytest.param(6, [("A", -1, "-10"), ("A", 3, "30")], id="a return is a line of its own"),
        pytest.param(7, [("A", 1, "10")], id="a file of headers leaves lines alone"),
        pytest.param(8, [("B", 2, "40"), ("C", 1, "1")], id="order_items gives the lines"),
        pytest.param(9, [], id="a delete needs only the key"),
        pytest.param(10, [("A", 5, "50")], id="a late row overwrites nothing"),
        pytest.param(11, [("A", 1, "10"), ("B", 1, "20")], id="a time is shared across files"),
        pytest.param(20, [("A", 1, "10")], id="a row sent twice counts once"),
        pytest.param(21, [("A", 2, "20")], id="without times the later file is the order"),
        pytest.param(22, [("B", 1, "20")], id="without times the later load is the order"),
        pytest.param(30, [("A", 1, "120"), ("B", 2, "19.2"), ("C", 1, "60")], id="percentages"),
        pytest.param(31, [("A", 1, "16.9915")], id="no rounding to cents"),
        pytest.param(32, [("A", 2, "17")], id="line_total is trusted"),
        pytest.param(33, [("A", 2, "17")], id="line_total needs no price"),
        pytest.param(34, [("A", 1, "6.6667"), ("B", 1, "6.6666"), ("C", 1, "6.6667")], id="a discount counts once"),
        pytest.param(35, [("A", 1, "21"), ("B", 1, "7")], id="discount and refund are spread by value"),
        pytest.param(36, [("A", 1, "0")], id="no lower than zero"),
    ],
)
def test_lines(store, order_id, lines):
    assert store.rows(
        f"select product_id, quantity, revenue from silver_order_items where order_id = {order_id} order by 1, 2"
    ) == [(product, quantity, Decimal(revenue)) for product, quantity, revenue in lines]


def test_the_header_is_the_latest_versions_and_a_return_leaves_it_alone(store):
    assert store.rows(
        """select order_id, customer_id, order_date, status from silver_orders
        where order_id in (1, 2, 6, 7, 9) order by 1"""
    ) == [
        (1, "C1", date(2024, 3, 1), "paid"),
        (2, "C2", None, "shipped"),
        (6, "C1", date(2024, 3, 1), "paid"),
        (7, "C1", None, "cancelled"),
    ]


def test_an_order_sums_its_lines_and_names_a_lone_product(store):
    assert store.rows(
        """select order_total, line_count, quantity, product_id, unit_price from silver_orders
        where order_id in (4, 12, 30) order by order_id"""
    ) == [(30, 1, 3, "A", 10), (0, 0, 0, None, None), (Decimal("199.2"), 3, 4, None, None)]


def test_an_order_without_lines_is_an_orphan(store):
    assert store.rows("select reference_value from orphans where missing_from = 'silver_order_items'") == [("12",)]


def test_quarantine_says_why(store):
    assert store.rows("select _source_file, _row_number, reasons from quarantine order by 1, 2") == [
        ("orders/timed_3.csv", 4, ["incomplete_order"]),
        ("orders/timed_3.csv", 5, ["unreadable_quantity"]),
        ("pos_transactions/till.txt", 5, ["missing_product_id"]),
    ]


def test_till_lines_are_trimmed_and_wait_for_their_product(store):
    assert store.first_till == [("000042", "Trail"), ("000077", None), ("000042", "Trail"), ("000042", "Trail")]
    assert store.rows(
        """select product_name, quantity, total_amount, sold_at, _dq_warnings
        from silver_pos_transactions order by _sequence"""
    ) == [
        ("Trail sock", Decimal("2.5"), 10, datetime(2024, 1, 31, 9, 15), []),
        ("Lace", 1, 10, datetime(2024, 1, 31, 9, 15), []),
        ("Trail sock", -1, -4, datetime(2024, 2, 4, 18), []),
        ("Trail sock", 1, 0, datetime(2024, 2, 5, 8), ["invalid_price"]),
    ]
    assert store.rows("select week_start, transactions, revenue from gold_store_weekly_revenue order by 1") == [
        (date(2024, 1, 29), 2, 16),
        (date(2024, 2, 5), 1, 0),
    ]


def test_no_lines_at_all_and_then_two_currencies_stop_the_build(shop):
    shop.land("orders/a.csv", "order_id,customer_id,count,cost,currency\n1,C1,1,10,GBP\n2,C1,1,20,gbp\n3,C1,1,40,EUR\n")
    output = shop.build(fails=True)
    assert "No order has a line" in output and "count, cost" in output

    shop.settings = {"feeds": {"orders": {"columns": {"quantity": "count", "unit_price": "cost"}}}}
    assert "Set `currency: GBP`" in shop.build(fails=True)

    shop.settings["currency"] = "GBP"
    shop.build()
    assert shop.value("select sum(net_revenue) from gold_daily_revenue") == 30
    assert shop.rows("select _row_number, reasons from quarantine") == [(3, ["other_currency"])]
