"""Running a model over parts of its input, in batches or by changed key, must never change its result."""

import pytest

TABLES = ["stg_orders", "silver_orders", "silver_order_items", "silver_customers_history", "gold_daily_revenue"]
NTH_ORDER = "row_number() over (partition by orders.customer_id order by orders.order_id) as nth_order,\n"


def order(number, **changes):
    return {
        "order_id": f"{number}'s",
        "customer_id": f"C{number % 3}",
        "product_id": "P1",
        "quantity": 1,
        "unit_price": number,
        "order_date": "2024-03-01",
    } | changes


def contents(shop):
    return {table: shop.rows(f"select * from {table} order by all") for table in TABLES}


@pytest.fixture(scope="module")
def batched(new_shop):
    shop = new_shop()
    shop.settings = {"order_id_type": "text", "medallion_batch_rows": 50}
    for day in range(1, 6):
        numbers = range(day * 40, day * 40 + 60)
        shop.land(f"orders/{day}.csv", [order(n, quantity=day, updated_at=f"2024-03-0{day}") for n in numbers])
    shop.land("orders/6.csv", [order(n) for n in range(1000, 1060)])
    shop.land("orders/7.csv", [order(n) for n in range(1100, 1160)])
    shop.land("orders/8.csv", [order(1000, product_id="P2")])
    shop.output = shop.build(fails=True)
    return shop


def test_a_large_load_shows_its_progress(batched):
    assert "stg_orders: part 2 of" in batched.output
    assert "silver_orders: part 2 of" in batched.output


def test_an_order_that_continues_in_another_batch_still_holds_its_file(batched):
    assert batched.rows("select _source_file from landed_files where status = 'held'") == [("orders/8.csv",)]


def test_batches_give_what_one_statement_gives(batched):
    in_batches = contents(batched)
    assert len(in_batches["silver_orders"]) == 220 + 120
    del batched.settings["medallion_batch_rows"]
    assert ": part 2 of" not in batched.build("--full-refresh", fails=True)
    assert contents(batched) == in_batches


@pytest.mark.parametrize("settings", [{}, {"medallion_batch_rows": 100}], ids=["merged", "batched"])
def test_a_column_that_looks_across_orders_stays_right(shop, settings):
    shop.settings = settings
    shop.edit("models/silver/silver_orders.sql", "    orders.order_date,\n", NTH_ORDER + "orders.order_date,\n")
    shop.land("orders/1.csv", [order(n, order_id=n, updated_at="2024-03-01") for n in range(3, 600)])
    shop.dbt("run", "--select", "+silver_orders")
    shop.land("orders/2.csv", [order(n, order_id=n, updated_at="2024-03-01") for n in (1, 600)])

    assert "its rows depend on those of another order_id" in shop.dbt("run", "--select", "+silver_orders")
    assert shop.rows("select order_id, nth_order from silver_orders where order_id in (1, 4, 598, 600) order by 1") == [
        (1, 1),
        (4, 2),
        (598, 200),
        (600, 200),
    ]


@pytest.mark.parametrize(
    ("model", "old", "new", "query", "expected"),
    [
        (
            "int_product_sales",
            "        revenue\n",
            "        case when row_number() over (partition by customer_id order by order_id) = 1 then revenue end\n"
            "            as revenue\n",
            "select revenue from int_product_sales",
            1 + 2 + 3,
        ),
        (
            "int_daily_lines",
            "lines.product_id = products.product_id",
            "products.product_id = 'P2'",
            "select sum(revenue) from int_daily_lines where category = 'Trail'",
            sum(range(1, 13)),
        ),
    ],
    ids=["a window across facts", "a lookup by another key"],
)
def test_totals_that_do_not_add_up_stay_right(shop, model, old, new, query, expected):
    shop.edit(f"models/intermediate/{model}.sql", old, new)
    shop.land("products/1.csv", [{"product_id": "P2", "category": "Trail"}])
    outputs = []
    for numbers in [range(1, 11), [11], [12]]:
        shop.land(f"orders/{numbers[0]}.csv", [order(n, order_id=n) for n in numbers])
        outputs.append(shop.dbt("run", "--select", f"+{model}"))
    assert ["full: its rows depend on those of another order_id" in output for output in outputs] == [False, True, True]
    assert shop.value(query) == expected


@pytest.mark.parametrize("model", ["silver_order_items", "silver_products"])
def test_totals_follow_a_change_after_an_input_lost_its_refresh_by(shop, model):
    shop.edit(f"models/silver/{model}.sql", "{{ refresh_by(", "{{ '' if true else refresh_by(")
    shop.land("orders/1.csv", [order(1, order_id=1)])
    for region in ["North", "South"]:
        shop.land(f"customers/{region}.csv", [{"customer_id": "C1", "email": "a@example.com", "region": region}])
        shop.dbt("run", "--select", "+int_daily_lines")
    assert shop.rows("select region, revenue from int_daily_lines") == [("South", 1)]


def test_a_join_that_repeats_rows_is_refused_until_it_is_mended(shop):
    shop.land("orders/1.csv", [order(5, order_id=5)])
    shop.dbt("run", "--select", "+silver_orders")
    shop.edit("models/silver/silver_orders.sql", "from orders\n", "from orders cross join (values (1), (2)) as twice\n")
    for _ in range(2):
        assert "more than one row for order_id = 5" in shop.dbt("run", "--select", "silver_orders", fails=True)
    assert shop.rows("select order_id, order_total from silver_orders") == [(5, 5)]


def test_a_product_that_is_only_sent_again_rewrites_no_till_line(shop):
    written = "select rows_written from main_medallion_log.refreshes where table_name = 'silver_pos_transactions'"
    line = {"transaction_id": "T1", "product_id": "P1", "quantity": 1, "unit_price": 5}
    shop.land("pos_transactions/1.csv", [line])
    for number, brand in enumerate(["Ibex", "Ibex", "Tern"]):
        shop.land(f"products/{number}.csv", [{"product_id": "P1", "brand": brand}])
        shop.dbt("run", "--select", "+silver_pos_transactions")
    assert shop.rows(written + " order by refreshed_at") == [(1,), (0,), (1,)]
    assert shop.value("select brand from silver_pos_transactions") == "Tern"
