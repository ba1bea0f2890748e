"""Several sources in one feed, and sources that deliver everything."""

from datetime import date, datetime

import pytest
from refreshes import contents, last_refreshes
from test_which_row_wins import is_accounted_for, run, totals

SHOPIFY = "Name,Email,Financial Status,Created at,Subtotal,Total,Lineitem quantity,Lineitem price,Lineitem sku\n"
SOURCES = {
    "uk": {"preset": "shopify", "id_prefix": "UK-"},
    "de": {
        "id_prefix": "DE-",
        "date_order": "dmy",
        "decimal_mark": ",",
        "columns": {"order_id": "Nr", "quantity": "Menge"},
    },
    "market": {
        "files": "report_*.csv",
        "where": "type = 'Order'",
        "currency": "gbp",
        "id_prefix": "M'",
        "customer_id_prefix": "M-",
        "date_order": "mdy",
        "columns": {"order_id": "Order number", "status": False},
    },
    "unborn": {"where": "kind = 'sale'", "columns": {"order_id": "Ref", "quantity": {"sql": "units * 2"}}},
}


@pytest.fixture(scope="module")
def shops(new_shop):
    shop = new_shop()
    shop.settings = {"feeds": {"orders": {"sources": SOURCES}, "customers": {"sources": {"crm": None}}}}
    files = {
        "orders/uk/export.csv": SHOPIFY + "1001,A@example.com,paid,2024-02-01 10:00:00 +0000,18,18,2,10,P\n",
        "orders/DE/2024/export.csv": "Nr,customer_id,order_date,product_id,Menge,unit_price,total\n"
        + '1001,C1,01/02/2024,P,1,"1,500",viel\n',
        "orders/old/report_1.csv": "type,Order number,customer_id,order_date,status,product_id,quantity,unit_price\n"
        + "Order,1001,C1,01/02/2024,cancelled,P,1,7\nFee,1001,--,01/02/2024,,--,--,--\n",
        "orders/plain.csv": "order_id,customer_id,order_date,product_id,quantity,unit_price\n"
        + "1001,C1,2024-02-03,P,1,100\n",
        "orders/de/headers.csv": "Nr,customer_id\n2,C1\n",
        "order_items/de/items.csv": "order_id,product_id,quantity,unit_price\n2,P,1,3\n",
        "customers/shop.csv": "customer_id,email\nC1,a@example.com\nC2,b@example.com\n",
        "customers/crm/all.csv": "customer_id,email\nC1,A@example.com\nC2,c@example.com\n",
    }
    shop.output = run(shop, files, fails=True)
    return shop


def test_each_source_is_read_by_its_own_options(shops):
    assert shops.rows(
        """select source_name, order_id, customer_id, order_date, status, currency, order_total
        from silver_orders order by 2"""
    ) == [
        ("default", "1001", "C1", date(2024, 2, 3), None, None, 100),
        ("de", "DE-1001", "C1", date(2024, 2, 1), None, None, 1.5),
        ("de", "DE-2", "C1", None, None, None, 3),
        ("market", "M'1001", "M-C1", date(2024, 1, 2), None, "GBP", 7),
        ("uk", "UK-1001", "a@example.com", date(2024, 2, 1), "paid", None, 18),
    ]


def test_rows_that_where_leaves_out_are_excluded(shops):
    assert shops.rows("select excluded_rows, quarantined_rows from row_accounting where feed = 'orders'") == [(1, 0)]
    assert is_accounted_for(shops)


def test_one_customer_id_with_two_emails_in_two_sources_is_asked_about(shops):
    assert shops.rows("select feed, rule, key from conflicts") == [("customers", "id_reused", "C2")]
    assert all(words in shops.output for words in ("customers/shop.csv", "customers/crm/all.csv", "customer_id_prefix"))


def people(ids, gold=()):
    return "customer_id,email,tier\n" + "".join(
        f"C{id},a@example.com,{'gold' if id in gold else 'silver'}\n" for id in ids
    )


def stock(**counts):
    return "product_id,quantity_on_hand\n" + "".join(f"{product},{count}\n" for product, count in counts.items())


def orders(*lines):
    rows = "".join(f"{id},{line},C1,{product},1,{price},2024-01-01 10:00:0{id}\n" for id, line, product, price in lines)
    return "order_id,line_id,customer_id,product_id,quantity,unit_price,updated_at\n" + rows


@pytest.fixture(scope="module")
def dumps(new_shop):
    shop = new_shop()
    everything = {"delivers": "everything"}
    dated = {"columns": {"updated_at": {"sql": "regexp_extract(_source_file, '[0-9]{4}-[0-9]{2}-[0-9]{2}')"}}}
    shop.settings = {"feeds": {"customers": everything, "orders": everything, "inventory": everything | dated}}
    nights = [
        {
            "customers/all.csv": people(range(100)),
            "inventory/2024-03-01.csv": stock(A=1, B=1, C=1),
            "inventory/2024-03-03.csv": stock(A=3, B=1),
            "orders/1.csv": orders((1, 1, "A", 10), (1, 2, "B", 20), (2, 1, "A", 10), (3, 1, "A", 10)),
        },
        {
            "customers/all.csv": people(range(2, 101), gold=[5]),
            "inventory/2024-03-02.csv": stock(A=2, C=2),
            "orders/2.csv": orders((1, 1, "A", 10), (3, 1, "A", 10)),
        },
        {"customers/all.csv": people(range(2, 50), gold=[5])},
        {
            "customers/all.csv": people(range(1, 101), gold=[5]).replace("C7,a@example.com", "C7,"),
            "orders/3.csv": orders((1, 1, "A", 10), (2, 1, "A", 10), (3, 1, "A", 10)),
        },
    ]
    shop.nights = []
    for files in nights:
        for path, text in files.items():
            shop.land(path, text)
        output = shop.build(fails=files is nights[2])
        shop.nights.append(
            {
                "output": output,
                "customers": shop.value("select count(*) from silver_customers"),
                "orders": totals(shop),
                "refreshes": last_refreshes(shop),
            }
        )
    return shop


def test_a_key_that_a_dump_lacks_is_gone_until_it_comes_back(dumps):
    assert [night["customers"] for night in dumps.nights] == [100, 99, 99, 100]
    assert [night["orders"] for night in dumps.nights[:2]] == [{1: 30, 2: 10, 3: 10}, {1: 10, 3: 10}]
    assert dumps.nights[3]["orders"] == {1: 10, 2: 10, 3: 10}
    assert is_accounted_for(dumps)


@pytest.mark.parametrize(
    ("table", "start", "end"),
    [("silver_customers_history", "__START_AT", "__END_AT"), ("customers_snapshot", "dbt_valid_from", "dbt_valid_to")],
)
def test_a_dump_closes_history_and_the_snapshot(dumps, table, start, end):
    night = dict(
        dumps.rows("select _loaded_at, rank() over (order by _loaded_at) from landed_files where feed = 'customers'")
    )
    rows = dumps.rows(
        f"""select customer_id, tier, {start}, {end} from {table}
        where customer_id in ('C0', 'C1', 'C5', 'C7') order by 1, 3"""
    )
    assert [(id, tier, night[since], night.get(until)) for id, tier, since, until in rows] == [
        ("C0", "silver", 1, 2),
        ("C1", "silver", 1, 2),
        ("C1", "silver", 4, None),
        ("C5", "silver", 1, 2),
        ("C5", "gold", 2, None),
        ("C7", "silver", 1, None),
    ]


def test_a_dump_that_is_cut_short_is_held_until_a_whole_one_comes(dumps):
    assert all(
        words in dumps.nights[2]["output"] for words in ("customers/all.csv", "51 of 99 keys", "max_missing_pct")
    )
    statuses = dumps.rows("select status from landed_files where feed = 'customers' order by _loaded_at")
    assert statuses == [("loaded",), ("loaded",), ("replaced",), ("loaded",)]


def test_dated_dumps_count_by_their_dates(dumps):
    assert dumps.rows("select product_id, quantity_on_hand, updated_at from silver_inventory order by 1") == [
        ("A", 3, datetime(2024, 3, 3)),
        ("B", 1, datetime(2024, 3, 3)),
    ]


def test_a_night_merges_only_what_changed_and_equals_a_full_refresh(dumps):
    assert dumps.nights[1]["refreshes"]["silver_customers"][::2] == ("incremental", 2)
    dumps.dbt("test", "--select", "stored_tables_equal_their_queries", "every_row_is_accounted_for")
    derived = ("stg_", "silver_", "gold_", "row_accounting", "landed_files", "quarantine", "dq_rule_results")
    incremental = contents(dumps, *derived)
    dumps.dbt("run", "--full-refresh")
    assert contents(dumps, *derived) == incremental
