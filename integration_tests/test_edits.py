"""An edited or new model is right on every build, with no further step from the analyst."""

import pytest
from refreshes import contents, copy_of, last_refreshes

ORDERS = "order_id,customer_id,product_id,quantity,unit_price,order_date\n"
RATED = "select count(*) * max(rate) as figure from {{ ref('silver_orders') }} cross join "
MARTS = {
    "gold_by_file": RATED + "'rate.csv'",
    "gold_by_name": RATED + "main.rates",
    "gold_by_view": RATED + "{{ ref('rate') }}",
    "gold_by_seed": RATED + "{{ ref('fees') }}",
    "gold_by_clock": "select max(localtimestamp) as figure from {{ ref('silver_orders') }}",
    "rate": "{{ config(materialized='refreshed_view') }} select rate from 'rate.csv'",
}


def order(number, customer, price=1, product="P1"):
    return f"{number},C{customer:03},{product},1,{price},2024-03-01\n"


def write(shop, path, text):
    (shop.folder / path).write_text(text)


@pytest.fixture(scope="module")
def edited(new_shop):
    """Each edit looks across keys in a way that the last hundred keys, or the first 50,000 facts, would not show."""
    shop = new_shop()
    shop.edit(
        "models/silver/silver_orders.sql",
        "    order_date,\n",
        "    order_date,\n    row_number() over (partition by customer_id order by order_id) = 1 as is_first_order,\n",
    )
    shop.edit(
        "models/silver/silver_customers.sql",
        "from customers\n",
        "from customers\nqualify row_number() over (partition by email order by customer_id) = 1\n",
    )
    shop.edit(
        "models/intermediate/int_daily_lines.sql",
        "coalesce(products.category, 'unknown') as",
        "case when products.list_price > (select avg(list_price) from products) then 'dear' else 'cheap' end as",
    )
    shop.edit("models/intermediate/int_daily_lines.sql", "['category']", "['category', 'list_price']")
    shop.edit(
        "models/intermediate/int_product_sales.sql",
        "        quantity,\n",
        "        case when row_number() over (partition by product_id, customer_id) = 1 then 1 end as quantity,\n",
    )
    shop.land("customers/1.csv", "customer_id,email\n" + "".join(f"C{n:03},{n}@example.com\n" for n in range(101)))
    shop.land("products/1.csv", "product_id,list_price\nP1,30\nP2,20\n")
    shop.land("orders/1.csv", ORDERS + "".join(order(n, n % 101, product="P2") for n in range(50_001)))
    shop.land("orders/2.csv", ORDERS + order(60_000, 0, product="late"))
    shop.build()
    shop.land("customers/2.csv", "customer_id,email\nC999,0@example.com\n")
    shop.land("products/2.csv", "product_id,list_price\nP3,1\n")
    shop.land("orders/3.csv", ORDERS + order(60_001, 0, product="late"))
    shop.output = shop.build()
    return shop


def test_a_window_over_the_customers_orders(edited):
    assert edited.value("select is_first_order from silver_orders where order_id = 60001") is False
    assert edited.value("select count(*) from silver_orders where is_first_order") == 101


def test_one_customer_for_each_email(edited):
    assert edited.value("select count(*) from silver_customers") == 101


def test_a_category_by_the_average_of_a_lookup(edited):
    assert dict(edited.rows("select category, sum(revenue) from int_daily_lines group by 1")) == {
        "dear": 50_001,
        "cheap": 2,
    }


def test_a_distinct_count_in_running_totals(edited):
    assert edited.value("select quantity from int_product_sales where product_id = 'late'") == 1


def test_the_build_names_the_edited_models_and_the_command(edited):
    assert 'make lock MODELS="int_daily_lines int_product_sales silver_customers silver_orders"' in edited.output
    refreshes = last_refreshes(edited)
    assert refreshes["silver_customers"][:2] == ("full", "it is not locked")
    assert refreshes["int_customer_orders"][:2] == ("full", "silver_orders was rebuilt")
    assert refreshes["int_order_lines"][0] == "incremental"


@pytest.mark.parametrize("model", ["silver_orders", "int_daily_lines", "int_product_sales"])
def test_an_edit_that_breaks_its_promise_is_not_locked(edited, model):
    before = (edited.folder / "models/_lock.yml").read_text()
    output = edited.dbt("run-operation", "lock", "--args", f"{{models: [silver_products, {model}]}}", fails=True)
    assert f"{model} cannot be locked: run over two halves" in output
    assert (edited.folder / "models/_lock.yml").read_text() == before


def test_a_staging_rule_that_looks_at_other_rows(shop):
    shop.edit(
        "models/staging/stg_orders.sql",
        "            invalid_order_discount=",
        "            outlier='unit_price > 2 * (select median(unit_price) from typed)',\n invalid_order_discount=",
    )
    shop.land("orders/1.csv", ORDERS + order(1, 1, 10) + order(2, 1, 10))
    shop.build()
    shop.land("orders/2.csv", ORDERS + order(3, 1, 1000))
    shop.build()
    assert shop.value("select sum(net_revenue) from gold_daily_revenue") == 20


@pytest.fixture(scope="module")
def with_marts(new_shop):
    shop = new_shop()
    for name, query in MARTS.items():
        write(shop, f"models/marts/{name}.sql", query)
    shop.land("orders/1.csv", ORDERS + order(1, 1))
    shop.figures = []
    for rate in (2, 3):
        write(shop, "rate.csv", f"rate\n{rate}\n")
        write(shop, "seeds/fees.csv", f"rate\n{rate}\n")
        shop.execute(f"create or replace table rates as select {rate} as rate")
        shop.build()
        shop.figures.append({name: shop.value(f"from {name}") for name in MARTS if name != "rate"})
    return shop


@pytest.mark.parametrize("mart", ["gold_by_file", "gold_by_name", "gold_by_view", "gold_by_seed"])
def test_a_mart_follows_what_it_reads_besides_its_refs(with_marts, mart):
    assert [figures[mart] for figures in with_marts.figures] == [2, 3]


def test_a_mart_follows_the_clock(with_marts):
    assert with_marts.figures[0]["gold_by_clock"] < with_marts.figures[1]["gold_by_clock"]


@pytest.mark.parametrize(
    ("model", "what"),
    [
        ("gold_by_file", "the table or file rate.csv"),
        ("gold_by_name", "the table or file rates"),
        ("rate", "the table or file rate.csv"),
        ("gold_by_clock", "localtimestamp"),
    ],
)
def test_a_model_that_reads_more_than_its_refs_is_not_locked(with_marts, model, what):
    output = with_marts.dbt("run-operation", "lock", "--args", f"{{models: {model}}}", fails=True)
    assert f"{model} cannot be locked: it reads {what}," in output


def test_a_locked_mart_still_follows_a_seed_and_a_view_that_is_left_out(with_marts, tmp_path):
    shop = copy_of(with_marts, tmp_path)
    shop.dbt("run-operation", "lock", "--args", "{models: gold_by_view gold_by_seed}")
    write(shop, "rate.csv", "rate\n4\n")
    write(shop, "seeds/fees.csv", "rate\n4\n")
    shop.build("--select", "fees", "gold_by_view", "gold_by_seed")
    assert shop.rows("from gold_by_view union all from gold_by_seed") == [(4,), (4,)]


@pytest.fixture(scope="module")
def built(new_shop):
    shop = new_shop()
    shop.land("orders/1.csv", ORDERS + order(1, 1, 10))
    shop.build()
    return shop


@pytest.fixture
def again(built, tmp_path):
    return copy_of(built, tmp_path)


def test_a_new_hook_runs(again):
    hook = "create table {} as select 1 as ran"
    again.edit("models/marts/gold_daily_revenue.sql", "config(", f"config(post_hook='{hook.format('in_model')}', ")
    again.edit(
        "dbt_project.yml",
        "    marts:\n",
        f"    marts:\n      gold_customer_360: {{+post-hook: {hook.format('in_yaml')}}}\n",
    )
    again.dbt("run")
    assert again.rows("from in_model union all from in_yaml") == [(1,), (1,)]


def test_a_join_that_repeats_the_rows_of_a_view_is_refused(again):
    again.edit("models/silver/silver_orders.sql", "\nfrom orders\n", "\nfrom orders cross join (values (1), (2))\n")
    assert "more than one row for order_id = 1" in again.dbt("run", "--select", "silver_orders", fails=True)


def test_an_id_that_is_edited_in_staging_decides_which_rows_are_one_sale(again):
    model = "models/staging/stg_pos_transactions.sql"
    again.edit(model, "        transaction_id,\n        line_id,", "upper(transaction_id) as transaction_id, line_id,")
    till = "transaction_id,line_id,product_id,quantity,unit_price\n"
    again.land("pos_transactions/1.csv", till + "t1,1,P1,1,5\n")
    again.land("pos_transactions/2.csv", till + "T1,1,P1,1,7\n")
    again.build()
    assert again.rows("select transaction_id, total_amount from silver_pos_transactions") == [("T1", 7)]


def test_a_trial_as_a_plain_table_is_undone(again, built):
    model = again.folder / "models/marts/gold_daily_revenue.sql"
    original = model.read_text()
    model.write_text(original.replace("config(", "config(materialized='table', ").replace("sum(revenue)", "7"))
    again.dbt("run", "--select", "gold_daily_revenue")
    assert again.value("select net_revenue from gold_daily_revenue") == 7
    model.write_text(original)
    again.build()
    assert contents(again, "gold_") == contents(built, "gold_")


def test_a_new_feed_may_have_a_column_named_order_and_a_seed(again):
    again.settings = {"extra_feeds": ["notes"]}
    write(again, "seeds/bronze_notes.csv", "order,select\n9,sample\n")
    write(again, "models/bronze/land_notes.sql", "{{ landed_feed('notes') }}")
    write(
        again,
        "models/staging/stg_notes.sql",
        """{% set key = {'type': 'id', 'required': true, 'key': true} %}
        {% set feed = feed_contract('notes', {'order': key, 'select': 'whole'}) %}
        with typed as ({{ typed_rows(feed) }}), findings as ({{ check_rules(feed, 'typed') }})
        select "order", "select", {{ staging_columns() }} from {{ with_verdicts(feed, 'typed', ['findings']) }}""",
    )
    write(
        again,
        "models/silver/silver_notes.sql",
        """{{ config(unique_key='order') }} {{ refresh_by('order', inputs=['stg_notes']) }}
        select "order", "select", {{ lineage_columns() }} from ({{ latest_rows(ref('stg_notes'), key='"order"') }})""",
    )
    again.land("notes/1.csv", "order,select\n1,5\n2,some\n")
    again.build()
    again.dbt("run-operation", "lock", "--args", "{models: stg_notes silver_notes}")
    again.land("notes/2.csv", "order,select\n1,6\n")
    again.build()
    assert last_refreshes(again)["silver_notes"][0] == "incremental"
    assert again.rows('select "order", "select" from silver_notes') == [("1", 6)]
    assert again.rows(
        "select bronze_rows, quarantined_rows, current_rows from row_accounting where feed = 'notes'"
    ) == [(3, 1, 1)]


@pytest.mark.parametrize(
    "dropped",
    ["table changes__int_order_lines", "view changes__silver_orders", "table index__stg_orders", "table parsers"],
)
def test_what_is_dropped_after_a_partial_run_is_made_again(again, dropped):
    again.land("orders/2.csv", ORDERS + order(1, 1, 20) + order(2, 1, 5))
    again.dbt("run", "--select", "+silver_orders")
    again.execute("drop " + dropped.replace(" ", " main_medallion_log."))
    again.build()
    assert again.value("select sum(net_revenue) from gold_daily_revenue_by_tier") == 25


def test_rows_that_are_not_yet_checked_reach_no_table(again):
    again.land("orders/2.csv", ORDERS + order(2, 1, 5) + order(2, 1, 6))
    again.dbt("run", "--select", "land_orders")
    assert again.value("select count(*) from stg_orders") == 1
    output = again.dbt("run", "--select", "stg_orders", "int_order_lines", fails=True)
    assert "which is behind stg_orders" in output
    assert again.value("select sum(order_total) from silver_orders") == 10


def test_dbt_test_finds_a_promise_that_was_locked_in_error(again):
    again.edit("models/silver/silver_products.sql", "    brand,\n", "    brand,\n    count(*) over () as products,\n")
    again.land("products/1.csv", "product_id\nP1\n")
    again.build()
    # One product is too few for the trial to show the fault.
    again.dbt("run-operation", "lock", "--args", "{models: silver_products}")
    again.land("products/2.csv", "product_id\nP2\n")
    again.build()
    output = again.dbt("test", "--select", "stored_tables_equal_their_queries", fails=True)
    assert "silver_products differs from its query" in output and "FAIL 1 " in output
