"""A row replaces another only when it is the same thing. The cases share a few shops, under keys of their own."""

from datetime import date, datetime

import pytest
from refreshes import copy_of, last_refreshes

PLAIN = "order_id,customer_id,order_date,status,product_id,quantity,unit_price\n"
TIMED = PLAIN.replace("\n", ",updated_at\n")
TILL = "transaction_id,store_id,sold_at,product_id,quantity,unit_price\n"
STOCK = "product_id,warehouse_id,quantity_on_hand\n"
PEOPLE = "customer_id,email,tier\n"
MONDAY, TUESDAY = "2024-04-01", "2024-04-02"
T1, T2, T3 = (f"2024-04-0{day} 10:00:00" for day in (1, 2, 3))


def run(shop, files, fails=False):
    for path, text in files.items():
        shop.land(path, text)
    return shop.dbt("run", fails=fails)


def totals(shop):
    return dict(shop.rows("select order_id, order_total from silver_orders"))


def till_totals(shop):
    return dict(shop.rows("select transaction_id, sum(total_amount) from silver_pos_transactions group by 1"))


def is_accounted_for(shop):
    return not shop.rows(
        """select feed from row_accounting
        where bronze_rows <> excluded_rows + quarantined_rows + superseded_rows + delete_rows + current_rows"""
    )


def five_orders(last_id):
    return PLAIN + "".join(f"{id},C1,{MONDAY},paid,A,1,1\n" for id in (76, 77, 78, 79, last_id))


SETTLED = [
    {
        "pos_transactions/north.csv": TILL + f"1001,N,{T1},A,1,100\n",
        "pos_transactions/south.csv": TILL + f"1001,S,{T1},A,1,7\n",
        "pos_transactions/both.csv": TILL
        + f"same_date,N,{T1},A,1,100\nsame_date,S,{T1},A,1,7\nno_date,N,,A,1,100\nno_date,S,,B,1,7\n"
        + f"first_line,N,{T1},A,1,100\nfirst_line,,,B,1,1\nfirst_line,S,{T1},A,1,7\nfirst_line,,,B,1,2\n"
        + f"corrected,N,{T1},A,1,10\n",
        "orders/timed_1.csv": TIMED
        + "".join(f"{id},C1,{MONDAY},paid,A,3,10,{T1}\n" for id in (1, 2, 3, 4, 5, 6, 7))
        + f"8,C1,{MONDAY},pending,A,3,10,{T1}\n8,C1,{MONDAY},paid,A,3,10,2024-04-01 10:00:01\n",
        "orders/plain.csv": PLAIN
        + f"10,C1,{MONDAY},paid,A,1,10\n11,C1,{MONDAY},paid,A,1,10\n11,C1,{MONDAY},paid,A,1,10\n",
        "orders/today.csv": PLAIN + f"20,C1,{MONDAY},placed,A,1,10\n21,C1,{MONDAY},placed,A,1,10\n",
        "customers/1.csv": "customer_id,email,tier,updated_at\n"
        + "future,a@example.com,silver,2204-01-01\nbelow,a@example.com,silver,\n"
        + "other,a@example.com,silver,2023-01-01\n",
        "inventory/day_9.csv": STOCK + "numbered,W,90\n",
        "inventory/day_10.csv": STOCK + "numbered,W,10\n",
        "inventory/monday.csv": STOCK + "again,W,5\n",
        "orders/moved.csv": PLAIN + f"30,C1,{MONDAY},paid,A,1,10\n",
        "orders/copied.csv": PLAIN + f"31,C1,{MONDAY},paid,A,1,10\n",
    },
    {
        "pos_transactions/correction.csv": "transaction_id,product_id,quantity,unit_price\ncorrected,A,2,10\n",
        "orders/timed_2.csv": TIMED
        + "1,C1,2024-04-10,paid,A,-1,10,2024-04-10 10:00:00\n"
        + f"2,C1,{MONDAY},paid,A,-1,10,2024-04-10 10:00:00\n"
        + f"3,C1,{MONDAY},paid,A,-1,10,2024-04-10 10:00:00\n"
        + f"4,C1,2024-04-10,paid,A,-1,10,{T2}\n"
        + f"5,C2,{MONDAY},paid,A,3,10,{T2}\n6,C1,{TUESDAY},paid,A,3,10,{T2}\n7,C1,{MONDAY},paid,A,4,10,{T2}\n"
        + "".join(f"{id},C1,{MONDAY},cancelled,A,1,10,{T2}\n" for id in (10, 30, 31)),
        "orders/today.csv": PLAIN + f"21,C1,{MONDAY},shipped,A,1,10\n22,C1,{TUESDAY},placed,A,1,10\n",
        "customers/2.csv": "customer_id,email,tier,updated_at\n"
        + f"future,a@example.com,gold,{T1}\nbelow,a@example.com,gold,{T1}\n",
        "inventory/tuesday.csv": STOCK + "again,W,0\n",
    },
    {
        "orders/timed_3.csv": TIMED
        + "1,C1,2024-04-20,paid,A,-1,10,2024-04-20 10:00:00\n"
        + f"2,C1,{MONDAY},paid,A,-1,10,2024-04-20 10:00:00\n"
        + f"3,C1,{MONDAY},paid,A,3,10,2024-04-20 10:00:00\n3,C1,{MONDAY},paid,A,-1,10,2024-04-20 10:00:00\n"
        + f"4,C1,2024-04-10,paid,A,-2,10,{T3}\n",
        "orders/copied (1).csv": PLAIN + f"31,C1,{MONDAY},paid,A,1,10\n",
        "inventory/wednesday.csv": STOCK + "again,W,5\n",
    },
]


@pytest.fixture(scope="module")
def settled(new_shop):
    """Every build is green, with no setting."""
    shop = new_shop()
    for files in SETTLED[:2]:
        run(shop, files)
    (shop.landing / "orders/archive").mkdir()
    (shop.landing / "orders/moved.csv").rename(shop.landing / "orders/archive/moved.csv")
    run(shop, SETTLED[2])
    assert is_accounted_for(shop)
    return shop


def test_a_till_sale_is_its_store_and_its_receipt_number(settled):
    assert till_totals(settled) == {"1001": 107, "same_date": 107, "no_date": 107, "first_line": 110, "corrected": 20}
    assert settled.rows(
        """select transaction_id, store_id, sum(total_amount) from silver_pos_transactions
        where transaction_id in ('first_line', 'corrected') group by all order by all"""
    ) == [("corrected", "N", 20), ("first_line", "N", 101), ("first_line", "S", 9)]


@pytest.mark.parametrize(
    ("order_id", "total"),
    [
        pytest.param(1, 10, id="returns with days of their own"),
        pytest.param(2, 10, id="returns written on different days"),
        pytest.param(3, 20, id="a return sent again with its order"),
        pytest.param(4, 10, id="a return corrected"),
        pytest.param(5, 30, id="a corrected customer"),
        pytest.param(6, 30, id="a corrected date"),
        pytest.param(7, 40, id="a corrected quantity"),
        pytest.param(8, 30, id="paid a second later"),
        pytest.param(11, 10, id="a row sent twice"),
        pytest.param(20, 10, id="a file written daily under one name"),
    ],
)
def test_what_the_files_settle(settled, order_id, total):
    assert totals(settled)[order_id] == total


def test_a_row_without_a_time_loses_to_what_arrives_after_it(settled):
    history = settled.rows("select status, __END_AT from silver_orders_history where order_id = 10 order by __START_AT")
    assert history == [("paid", datetime(2024, 4, 2, 10)), ("cancelled", None)]
    assert last_refreshes(settled)["int_order_lines"][0] == "incremental"


def test_a_moved_or_copied_file_undoes_no_cancellation(settled):
    assert settled.rows("select distinct status from silver_orders where order_id in (30, 31)") == [("cancelled",)]


def test_stock_follows_the_order_of_its_files(settled):
    assert dict(settled.rows("select product_id, quantity_on_hand from silver_inventory")) == {
        "numbered": 10,
        "again": 5,
    }


def test_a_mistyped_year_freezes_nobody(settled):
    assert settled.rows("select distinct tier from silver_customers where customer_id <> 'other'") == [("gold",)]
    assert settled.rows("select _row_number, reasons from quarantine") == [(1, ["future_updated_at"])]


DOUBTFUL = [
    {
        "orders/uk.csv": PLAIN + f"70,C1,{MONDAY},paid,A,1,70\n71,C1,{MONDAY},paid,A,1,70\n",
        "orders/de.csv": PLAIN + f"70,C2,{TUESDAY},paid,A,1,7\n",
        "orders/no_product.csv": PLAIN + f"1,C1,{MONDAY},paid,,1,5\n" * 2,
        "orders/moment.csv": TIMED
        + f"2,C1,{MONDAY},paid,A,1,100,{T1}\n2,C1,{MONDAY},paid,B,1,1,2024-04-01 10:00:01\n"
        + f"3,C1,{MONDAY},paid,A,1,100,{T1}\n3,C1,{MONDAY},paid,A,1,1,2024-04-01 10:00:01\n",
        "orders/part_1.csv": PLAIN + f"4,C1,{MONDAY},paid,A,1,100\n7,C1,{MONDAY},paid,A,5,10\n",
        "orders/twice.csv": TIMED + f"5,C1,{MONDAY},paid,A,1,100,{T1}\n5,C1,{MONDAY},paid,A,1,1,{T1}\n",
        "orders/one_id.csv": "line_id,"
        + TIMED
        + f"1,6,C1,{MONDAY},paid,A,1,100,{T1}\n1,6,C1,{MONDAY},paid,B,1,1,{T1}\n",
        "orders/return_1.csv": "order_id,customer_id,product_id,quantity,unit_price\n7,C1,A,-1,10\n",
        "orders/saved.csv": five_orders(808),
        "pos_transactions/monday.csv": TILL + f"5,N,{T1},A,1,30\nshared,N,{T1},A,1,1\nshared,S,{T1},A,1,1\n",
        "pos_transactions/scanned.csv": TILL + f"twice,N,{T1},A,1,5\n" * 2,
        "inventory/shelves.csv": STOCK + "shelves,W,90\nshelves,W,10\n",
        "customers/night_1.csv": PEOPLE + "".join(f"C{id},{id}@example.com,gold\n" for id in range(10)),
    },
    {
        "orders/de_2.csv": PLAIN + f"71,C2,{TUESDAY},paid,A,1,7\n",
        "orders/part_2.csv": PLAIN + f"4,C1,{MONDAY},paid,B,1,1\n",
        "orders/return_2.csv": "order_id,customer_id,product_id,quantity,unit_price\n7,C1,A,-2,10\n",
        "orders/saved.csv": five_orders(80),
        "pos_transactions/tuesday.csv": TILL + f"5,N,{T2},B,1,45\n",
        "pos_transactions/no_store.csv": "transaction_id,product_id,quantity,unit_price\nshared,A,2,1\n",
        "customers/night_2.csv": PEOPLE + "".join(f"C{id},{id}@example.com,gold\n" for id in range(9)),
    },
]


@pytest.fixture(scope="module")
def doubtful(new_shop):
    shop = new_shop()
    shop.env["MEDALLION_EXPORT"] = "export"
    for files in DOUBTFUL:
        shop.output = run(shop, files, fails=True)
    return shop


@pytest.fixture(scope="module")
def answered(doubtful, tmp_path_factory):
    shop = copy_of(doubtful, tmp_path_factory.mktemp("answered"))
    shop.env = doubtful.env
    day = {"sql": "transaction_id || coalesce('-' || left(sold_at, 10), '')"}
    keep = {"repeated_lines": "keep"}
    shop.settings = {
        "ignore_deliveries": ["pos_transactions/no_store.csv"],
        "feeds": {
            "orders": keep | {"delivers": "revisions", "sources": {"de": {"files": "de*", "id_prefix": "DE-"}}},
            "pos_transactions": keep | {"columns": {"transaction_id": day}},
            "inventory": keep,
            "customers": {"delivers": "everything"},
        },
    }
    shop.dbt("run")
    assert is_accounted_for(shop)
    return shop


def test_conflicts_lists_every_case_with_both_files(doubtful):
    rows = doubtful.rows("select rule, key, earlier_source_file, _source_file from conflicts where action = 'fail'")
    assert {(rule, key, earlier.split("/")[1], later.split("/")[1]) for rule, key, earlier, later in rows} == {
        ("id_reused", "70", "de.csv", "uk.csv"),
        ("id_reused", "71", "uk.csv", "de_2.csv"),
        ("id_reused", "N 5", "monday.csv", "tuesday.csv"),
        ("lines_a_moment_apart", "2", "moment.csv", "moment.csv"),
        ("lines_a_moment_apart", "3", "moment.csv", "moment.csv"),
        ("order_continues_in_another_file", "4", "part_1.csv", "part_2.csv"),
        ("repeated_return", "7", "return_1.csv", "return_2.csv"),
        ("transaction_id_in_two_stores", "shared", "no_store.csv", "no_store.csv"),
        ("rows_left_out", "808 A", "saved.csv", "saved.csv"),
        ("rows_left_out", "C9", "night_1.csv", "night_2.csv"),
    }


def test_a_doubt_within_one_file_holds_it(doubtful):
    assert dict(doubtful.rows("select _source_file, rule from held_files")) == {
        "orders/no_product.csv": "repeated_product",
        "orders/twice.csv": "repeated_product",
        "orders/one_id.csv": "repeated_line_id",
        "pos_transactions/scanned.csv": "repeated_product",
        "inventory/shelves.csv": "repeated_count",
    }


@pytest.mark.parametrize(
    "words",
    [
        "orders/uk.csv and orders/de_2.csv: id_reused",
        '`feeds: {orders: {sources: {de: {files: "de*", id_prefix: "DE-"}}}}`',
        "`feeds: {orders: {repeated_lines: keep}}`",
        "`feeds: {pos_transactions: {repeated_lines: keep}}`",
        "`feeds: {inventory: {repeated_lines: keep}}`",
        "`feeds: {orders: {delivers: revisions}}`",
        "`feeds: {customers: {delivers: everything}}`",
    ],
)
def test_the_message_has_the_files_and_the_setting(doubtful, words):
    assert words in doubtful.output


def test_with_the_settings_no_sale_is_lost(answered):
    assert totals(answered) == {
        **{"70": 70, "DE-70": 7, "71": 70, "DE-71": 7},
        **{"1": 10, "2": 101, "3": 101, "4": 101, "5": 101, "6": 101, "7": 20},
        **dict.fromkeys(["76", "77", "78", "79", "80"], 1),
    }
    assert till_totals(answered) == {
        f"5-{MONDAY}": 30,
        f"5-{TUESDAY}": 45,
        f"twice-{MONDAY}": 10,
        f"shared-{MONDAY}": 2,
    }
    assert answered.value("select quantity_on_hand from silver_inventory") == 100
    assert answered.value("select count(*) from silver_customers") == 9


def test_a_conflict_alone_stops_the_export_and_warn_lets_the_later_row_win(answered, tmp_path):
    shop = copy_of(answered, tmp_path)
    shop.env = answered.env
    exported = (shop.folder / "export/gold_daily_revenue.parquet").read_bytes()
    files = {"orders/other.csv": PLAIN + f"70,C3,{TUESDAY},paid,B,1,3\n", "orders/saved.csv": five_orders(81)}
    output = run(shop, files, fails=True)
    assert "Not exported" in output and "held, and none" not in output
    assert (shop.folder / "export/gold_daily_revenue.parquet").read_bytes() == exported
    assert last_refreshes(shop)["int_order_lines"][0] == "incremental"

    shop.settings["rules"] = {"orders": {"id_reused": "warn"}}
    shop.dbt("run")
    assert {id: total for id, total in totals(shop).items() if id in ("70", "80", "81")} == {"70": 3, "81": 1}
    assert shop.rows("select key, action from conflicts") == [("70", "warn")]


def test_a_held_file_is_mended_only_by_its_own_rows_and_never_comes_back(shop):
    held = {
        "orders/export.csv": PLAIN + "1,C1,01/02/2024,paid,A,1,1000\n",
        "orders/typo.csv": PLAIN + f"1O1,C1,{MONDAY},paid,A,1,10\n",
        "orders/header.csv": PLAIN.replace("order_id", "invoice") + f"3,C1,{MONDAY},paid,A,1,30\n",
    }
    run(shop, held, fails=True)
    again = {
        "orders/export.csv": PLAIN + f"2,C1,{TUESDAY},paid,A,1,5\n",
        "orders/typo.csv": PLAIN + f"101,C1,{MONDAY},paid,A,1,10\n",
        "orders/header.csv": PLAIN + f"3,C1,{MONDAY},paid,A,1,30\n",
    }
    assert "1 file is held" in run(shop, again, fails=True)
    assert shop.rows("select _source_file from held_files") == [("orders/export.csv",)]

    shop.settings = {"order_id_type": "text", "feeds": {"orders": {"date_order": "dmy"}}}
    shop.dbt("run")
    assert totals(shop) == {"1": 1000, "2": 5, "101": 10, "3": 30}
    assert shop.value("select order_date from silver_orders where order_id = '1'") == date(2024, 2, 1)
    assert shop.value("select count(*) from landed_files where status = 'replaced'") == 2
