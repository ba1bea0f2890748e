"""The generator's files, read with bare DuckDB, and the demo shop built from them."""

import shutil
from dataclasses import replace

import duckdb
import pytest
import yaml

from benchmarks import generate
from benchmarks.generate import DEMO_SETTINGS, write_daily_load, write_history
from benchmarks.shapes import SHAPES

STANDARD = replace(SHAPES["standard"], lines=5000, days=20, daily_orders=500, daily_changes=100, daily_customers=50)
DEMO = replace(SHAPES["demo"], lines=12_000, days=40, stock_dumps=4)
# The same sales, as one shop with one layout would write them.
ONE_SHOP = replace(DEMO, two_shops=False)


def query(landing, sql):
    with duckdb.connect() as connection:
        for folder in landing.iterdir():
            if folder.name in sql:
                connection.read_csv(f"{folder}/*.csv", all_varchar=True, filename=True).to_view(folder.name)
        return connection.execute(sql).fetchone()


def contents(landing):
    return {file.relative_to(landing): file.read_bytes() for file in landing.rglob("*.csv")}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    landing = tmp_path_factory.mktemp("demo")
    write_history(DEMO, landing)
    return landing


@pytest.fixture(scope="module")
def one_shop(tmp_path_factory):
    landing = tmp_path_factory.mktemp("one_shop")
    write_history(ONE_SHOP, landing)
    return landing


@pytest.fixture(scope="module")
def built_demo(demo, new_shop):
    shop = new_shop()
    shutil.copytree(demo, shop.landing)
    shop.settings = yaml.safe_load(DEMO_SETTINGS.read_text())
    shop.build()
    return shop


def test_the_bytes_depend_on_the_seed_and_not_on_the_batches(demo, tmp_path, monkeypatch):
    write_history(replace(DEMO, seed=2), tmp_path / "other")
    monkeypatch.setattr(generate, "LINES_IN_MEMORY", 5000)
    write_history(DEMO, tmp_path / "same")
    assert contents(tmp_path / "same") == contents(demo)
    assert contents(tmp_path / "other") != contents(demo)


def test_the_demo_has_eight_feeds_and_about_the_lines_asked_for(one_shop):
    assert len({file.parent for file in contents(one_shop)}) == 8
    sales, returns, repeats = query(
        one_shop,
        """select count(distinct order_item_id) filter (quantity != '-1'), count_if(quantity = '-1'),
                  count(*) - count(distinct order_item_id) from order_items""",
    )
    assert sales == pytest.approx(DEMO.lines, rel=0.03)
    assert returns > 0 and repeats > 0


def test_the_demo_has_late_changes_and_too_little_dirt_to_hold_a_file(one_shop):
    late = "select count_if(updated_at[:10] < _ingest_timestamp[:10] and status != 'placed') from orders"
    assert query(one_shop, late)[0]
    for feed, invalid in {
        "orders": "customer_id is null",
        "order_items": "try_cast(quantity as integer) is null",
        "customers": "email is null",
        "pos_transactions": "product_id is null",
        "clickstream": "session_id is null",
    }.items():
        per_file = f"select count_if({invalid}) as bad, count(*) as total from {feed} group by filename"
        bad, total, worst = query(one_shop, f"select sum(bad), sum(total), max(bad) from ({per_file})")
        assert 0 < bad < 0.01 * total and worst <= 20, feed


def test_the_demos_two_shops_share_order_numbers_and_lose_no_sale(built_demo, one_shop):
    right = query(
        one_shop,
        """with headers as (
               select order_id, arg_max(lower(status), updated_at) as status
               from orders where customer_id is not null group by 1
           ),
           items as (
               select distinct order_item_id, order_id, try_cast(quantity as integer) * (100 - discount_pct::integer)
                   * ltrim(unit_price, '$')::decimal(9, 2) * 0.01 as revenue
               from order_items
           )
           select count(distinct order_id), sum(revenue) filter (status != 'cancelled')
           from headers left join items using (order_id)""",
    )
    assert built_demo.rows("select sum(order_count), sum(net_revenue) from gold_daily_revenue_by_tier") == [right]
    assert built_demo.rows(
        "select order_id, source_name from silver_orders where order_id like '%-100001' order by 1"
    ) == [
        ("M-100001", "main"),
        ("O-100001", "outlet"),
    ]


def test_the_demos_shipments_find_the_orders_of_their_own_shop(built_demo, one_shop):
    right = query(
        one_shop,
        """select count(*), sum(ship_date::date - order_date::date)
           from (select distinct shipment_id, order_id, ship_date from fulfillment)
           inner join (select distinct order_id, order_date from orders where customer_id is not null)
               using (order_id)""",
    )
    got = (
        "select count(*), sum(ship_date - order_date) from silver_fulfillment inner join silver_orders using (order_id)"
    )
    assert built_demo.rows(got) == [right]


def test_the_demos_stock_is_its_last_dump_from_which_products_have_dropped_out(built_demo, demo):
    dumps = sorted((demo / "inventory").iterdir())
    stock = "select product_id, warehouse_id, quantity_on_hand from {} order by all"
    first, last = (duckdb.sql(stock.format(f"'{dump}'")).fetchall() for dump in (dumps[0], dumps[-1]))
    assert len(last) < len(first) == 3 * DEMO.products
    assert built_demo.rows(stock.format("silver_inventory")) == last


def test_the_standard_history_is_exact_and_refers_to_what_exists(tmp_path):
    write_history(STANDARD, tmp_path)
    assert query(
        tmp_path,
        """select count(distinct order_id), count(distinct filename), max(order_date),
                  count_if(customer_id not in (select customer_id from customers)),
                  count_if(product_id not in (select product_id from products))
           from orders""",
    ) == (5000, 20, "2025-12-31", 0, 0)
    assert query(tmp_path, "select count(distinct customer_id), count(distinct region) from customers") == (1000, 4)


@pytest.mark.parametrize("number", [1, 3])
def test_a_daily_load_has_new_orders_changes_and_customers_all_of_its_own_day(tmp_path, number):
    write_daily_load(STANDARD, number, tmp_path)
    day = f"2026-01-0{number}"
    assert query(
        tmp_path,
        f"""select count_if(order_date = '{day}'), count_if(order_date < '{day}'), count(distinct order_id),
                   count_if(cast(order_id as integer) <= 102500), list(distinct _ingest_timestamp[:10])
            from orders""",
    ) == (500, 105, 605, 5, [day])
    assert query(tmp_path, "select count(*), count(distinct customer_id) from customers") == (50, 50)


def test_text_ids_are_unique_and_in_no_order(tmp_path):
    write_history(replace(STANDARD, text_ids=True), tmp_path)
    orders, numbers, rising = query(
        tmp_path,
        """select count(distinct order_id), count(try_cast(order_id as bigint)), avg(cast(rises as integer))
           from (select order_id, order_id > lag(order_id) over (order by _ingest_timestamp) as rises from orders)""",
    )
    assert (orders, numbers) == (5000, 0)
    assert rising == pytest.approx(0.5, abs=0.05)


def test_multi_line_orders_number_their_lines(tmp_path):
    write_history(replace(STANDARD, multi_line=True), tmp_path)
    lines, longest = query(tmp_path, "select count(distinct (order_id, line_id)), max(line_id) from orders")
    assert (lines, longest) == (pytest.approx(5000, rel=0.03), "4")


def test_a_day_in_the_future_is_refused(tmp_path):
    with pytest.raises(ValueError, match="in the past"):
        write_daily_load(STANDARD, 100_000, tmp_path)
