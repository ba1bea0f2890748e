"""Running a model over the changed part of its input must never change its result."""

import pytest
from refreshes import last_refreshes


def order(number, **changes):
    row = {"order_id": number, "customer_id": "C1", "product_id": "P1", "quantity": 1, "unit_price": number}
    return row | {"order_date": "2024-03-01"} | changes


def test_a_key_that_is_null_is_merged_like_any_other(shop):
    (shop.folder / "models/marts/gold_cities.sql").write_text(
        "{{ refresh_by('city', inputs=['stg_customers']) }}"
        " select city, count(*) as versions from {{ ref('stg_customers') }} group by 1"
    )
    for number, city in enumerate(["", "", "Oslo"]):
        shop.land(f"customers/{number}.csv", [{"customer_id": number, "email": "a@example.com", "city": city}])
        shop.dbt("run", "--select", "+gold_cities", "table_history")
        if not number:
            shop.dbt("run-operation", "lock", "--args", "{models: gold_cities}")
    assert last_refreshes(shop)["gold_cities"][0] == "incremental"
    assert dict(shop.rows("from gold_cities")) == {None: 2, "Oslo": 1}


@pytest.mark.parametrize("model", ["silver_order_items", "silver_products"])
def test_totals_follow_a_change_after_an_input_lost_its_refresh_by(shop, model):
    shop.edit(f"models/silver/{model}.sql", "{{ refresh_by(", "{{ '' if true else refresh_by(")
    shop.land("orders/1.csv", [order(1)])
    for region in ["North", "South"]:
        shop.land(f"customers/{region}.csv", [{"customer_id": "C1", "email": "a@example.com", "region": region}])
        shop.dbt("run", "--select", "+int_daily_lines")
        shop.dbt("run-operation", "lock", "--args", f"{{models: {model}}}")
    assert shop.rows("select region, revenue from int_daily_lines") == [("South", 1)]


def test_a_join_that_repeats_rows_is_refused_until_it_is_mended(shop):
    shop.land("orders/1.csv", [order(5)])
    shop.dbt("run", "--select", "+silver_orders")
    twice = "from spread cross join (values (1), (2)) as twice\n"
    shop.edit("models/intermediate/int_order_lines.sql", "from spread\n", twice)
    for _ in range(2):
        output = shop.dbt("run", "--select", "int_order_lines", fails=True)
        assert "more than one row for order_id, line_number = 5, 1" in output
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
