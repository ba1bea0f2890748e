"""Faults that pipelines of this kind are known to have, one test each. Most share a shop, under keys of their own."""

import random
from datetime import date, datetime
from decimal import Decimal

import pytest
from refreshes import copy_of
from shop import Shop

ORDERS = "order_id,customer_id,product_id,quantity,unit_price,order_date,status,updated_at\n"
CUSTOMERS = "customer_id,email,tier,updated_at,_change_type\n"
STOCK = "product_id,warehouse_id,quantity_on_hand\n"
T1, T2, T3 = (datetime(2024, 4, day) for day in (1, 2, 3))

MOVES = [
    (124, "Oaxaca", 1),
    (123, "Monterrey", 1),
    (125, "Tijuana", 2),
    (126, "Cancun", 2),
    (123, None, 6),
    (125, "Guadalajara", 6),
    (125, "Mexicali", 5),
    (123, "Chihuahua", 5),
]


def moves(prefix):
    return [
        {
            "customer_id": f"{prefix}{customer}",
            "email": city and "a@example.com",
            "city": city,
            "updated_at": datetime(2024, 5, day),
            "_change_type": "insert" if city else "delete",
        }
        for customer, city, day in MOVES
    ]


BUILDS = [
    {
        "orders/1.csv": ORDERS
        + f"11,X,P,1,1,2024-02-01,paid,{T2}\n"
        + f"21,X,P,1,1,2024-02-01,paid,{T2}\n"
        + f"31,X,P,5,1,2024-02-01,paid,{T2}\n"
        + f"41,X,P,1,41,,paid,{T1}\n"
        + f"51,X,P,1,51,2024-03-01,paid,{T1}\n"
        + f"61,promoted,P,1,61,2024-02-06,paid,{T1}\n"
        + f"71,early,P,1,1,2024-03-07,paid,{T1}\n"
        + f"81,awaited,P,1,81,2024-02-08,paid,{T1}\n"
        + f"91,X,stocked,1,91,2024-02-09,paid,{T1}\n"
        + f"101,X,P,1,1,2024-01-31 23:30:00 -0500,paid,{T1}\n",
        "orders/discount.csv": "order_id,customer_id,product_id,quantity,unit_price,order_discount\n"
        + "".join(f"111,X,{product},1,20,10\n" for product in "ABC"),
        "customers/1.csv": CUSTOMERS
        + f"gone,a@example.com,gold,{T1},insert\ngone,,,{T2},delete\n"
        + f"undone,,,{T2},delete\n"
        + f"back,a@example.com,gold,{T1},insert\n"
        + f"twice,a@example.com,silver,{T1},insert\ntwice,a@example.com,gold,{T2},update_postimage\n"
        + f"split,a@example.com,silver,{T1},insert\nsplit,a@example.com,gold,{T3},update_postimage\n"
        + f"promoted,a@example.com,silver,{T1},insert\n"
        + f"007,a@example.com,gold,{T1},insert\n7,a@example.com,gold,{T1},insert\n",
        "customers/moves.csv": moves("one_file_"),
        "products/1.csv": "product_id,product_name,brand\nfirst,Slide,Tern\nstocked,Runner,Ibex\n",
        "inventory/warehouses.csv": STOCK + "stocked,W1,3\nstocked,W2,4\n",
        "inventory/today.csv": STOCK + "restocked,W1,5\n",
    },
    {
        "orders/2.csv": ORDERS
        + f"12,X,P,1,1,2024-02-01,paid,{T1}\n"
        + f"22,X,P,1,1,2024-02-01,paid,{T2}\n"
        + f"31,X,P,3,1,2024-02-01,paid,{T1}\n"
        + f"51,X,P,1,51,2024-03-02,paid,{T2}\n"
        + f"72,early,P,1,1,2023-01-07,paid,{T1}\n",
        "customers/2.csv": CUSTOMERS
        + f"undone,a@example.com,gold,{T1},insert\n"
        + f"back,,,{T2},delete\n"
        + f"split,a@example.com,bronze,{T2},update_postimage\n"
        + f"promoted,a@example.com,gold,{T2},update_postimage\n",
        "products/2.csv": "brand,product_id,product_name\nTern,second,Slide\n",
        "inventory/today.csv": STOCK + "restocked,W1,0\n",
    },
    {
        "customers/3.csv": CUSTOMERS + f"back,a@example.com,gold,{T3},insert\nawaited,a@example.com,gold,{T1},insert\n",
        "inventory/today.csv": STOCK + "restocked,W1,5\n",
    },
]


@pytest.fixture(scope="module")
def after(new_shop, tmp_path_factory):
    """The shop as it stood after each of the builds, by number."""
    shop, copies = new_shop(), {}
    shuffled = list(enumerate(random.Random(3).sample(moves("eight_files_"), 8)))
    for index, files in enumerate(BUILDS):
        for path, content in files.items():
            shop.land(path, content)
        for number, row in shuffled[index::3]:
            shop.land(f"customers/move_{number}.csv", [row])
        shop.build()
        copies[index + 1] = copy_of(shop, tmp_path_factory.mktemp("after"))
    return copies


@pytest.fixture(scope="module")
def last(after):
    return after[3]


@pytest.fixture(scope="module")
def odd_files(new_shop):
    """A shop whose first load was a header alone, and whose second has files that stop the build."""
    shop = new_shop()
    shop.settings = {"order_id_type": "text", "timezone": "UTC"}
    shop.land("orders/empty.csv", ORDERS)
    shop.dbt("run")
    shop.land("orders/first.csv", ORDERS + f"1,X,P,1,1,2024-02-01,paid,{T1}\n")
    shop.land("orders/hash.csv", ORDERS + f"#1001,X,P,1,1,2024-02-01,paid,{T1}\n")
    shop.land("orders/evening.csv", ORDERS + f"evening,X,P,1,1,2024-01-31 23:30:00 -0500,paid,{T1}\n")
    shop.land("orders/short_year.csv", ORDERS + f"short_year,X,P,1,1,01/02/03,paid,{T1}\n")
    shop.land("orders/day_or_month.csv", ORDERS + f"day_or_month,X,P,1,1,01/02/2024,paid,{T1}\n")
    shop.land(
        "orders/cut_off.csv",
        "order_id,customer_id,product_id,quantity,unit_price,order_date,status\nwhole,X,P,1,1,2024-02-01,paid\ncut,X,P",
    )
    plain = "".join(f"C{number},a@example.com,Ito\n" for number in range(50_000))
    shop.land("customers/large.csv", f'customer_id,email,last_name\n{plain}quoted,a@example.com,"Smith, J"\n')
    shop.output = shop.build(fails=True)
    return shop


def count(shop, table, condition):
    return shop.value(f"select count(*) from {table} where {condition}")


def tiers(shop, customer):
    return shop.rows(
        f"select tier, __START_AT, __END_AT from silver_customers_history where customer_id = '{customer}' order by 2"
    )


def revenue_on(shop, day):
    return shop.rows(f"select customer_tier, net_revenue from gold_daily_revenue_by_tier where order_date = '{day}'")


def test_a_late_row_is_not_skipped(last):
    assert count(last, "silver_orders", "order_id in (11, 12)") == 2


def test_a_tie_is_not_skipped(last):
    assert count(last, "silver_orders", "order_id in (21, 22)") == 2


def test_a_late_row_does_not_overwrite_a_newer_one(last):
    assert last.value("select quantity from silver_orders where order_id = 31") == 5


def test_an_empty_first_load_does_not_block_later_ones(odd_files):
    assert count(odd_files, "silver_orders", "order_id = '1'") == 1


def test_a_null_key_is_not_inserted_on_every_run(last):
    # Orders 41 and 111.
    assert last.rows("select order_count, net_revenue from gold_daily_revenue_by_tier where order_date is null") == [
        (2, 91)
    ]


def test_the_first_run_does_not_keep_delete_rows(after):
    assert count(after[1], "silver_customers", "customer_id = 'gone'") == 0


def test_a_late_row_does_not_undo_a_delete(last):
    assert count(last, "silver_customers", "customer_id = 'undone'") == 0
    assert tiers(last, "undone") == [("gold", T1, T2)]


def test_a_customer_who_returns_is_neither_lost_nor_doubled(after):
    assert [count(shop, "silver_customers", "customer_id = 'back'") for shop in after.values()] == [1, 0, 1]
    assert tiers(after[3], "back") == [("gold", T1, T2), ("gold", T3, None)]


def test_two_versions_in_one_batch_are_two_intervals(last):
    assert tiers(last, "twice") == [("silver", T1, T2), ("gold", T2, None)]


def test_an_out_of_order_change_is_not_dropped(last):
    assert tiers(last, "split") == [("silver", T1, T2), ("bronze", T2, T3), ("gold", T3, None)]


def test_a_row_that_moves_leaves_its_old_group(after):
    assert revenue_on(after[1], "2024-03-01") == [("unknown", 51)]
    assert revenue_on(after[2], "2024-03-01") == []
    assert revenue_on(after[2], "2024-03-02") == [("unknown", 51)]


def test_old_facts_follow_a_dimension_that_changes(after):
    assert revenue_on(after[1], "2024-02-06") == [("silver", 61)]
    assert revenue_on(after[2], "2024-02-06") == [("gold", 61)]


def test_a_customers_figures_are_not_computed_from_the_new_slice_alone(last):
    assert last.rows("select first_order_date, order_count from gold_customer_360 where customer_id = 'early'") == [
        (date(2023, 1, 7), 2)
    ]
    assert last.rows(
        """select cohort_month, months_since_first_order from gold_customer_cohorts
        where cohort_month in ('2023-01-01', '2024-03-01') order by 2"""
    ) == [(date(2023, 1, 1), 0), (date(2023, 1, 1), 14)]


def test_a_fact_that_arrives_before_its_dimension_follows_it(after):
    assert revenue_on(after[2], "2024-02-08") == [("unknown", 81)]
    assert revenue_on(after[3], "2024-02-08") == [("gold", 81)]


def test_a_join_does_not_multiply_revenue(last):
    assert last.rows(
        "select net_revenue, current_stock from gold_product_performance where product_id = 'stocked'"
    ) == [(91, 7)]


def test_an_edited_model_does_not_keep_its_old_rows(last, tmp_path):
    shop = copy_of(last, tmp_path)
    shop.edit("models/silver/silver_orders.sql", "    order_total,\n", "    2 * order_total as order_total,\n")
    shop.dbt("run")
    totals = "select order_id, order_total from silver_orders order by 1"
    assert shop.rows(totals) == [(order_id, 2 * total) for order_id, total in last.rows(totals)]


def test_a_file_that_goes_back_to_earlier_content_lands_again(after):
    stock = "select quantity_on_hand from silver_inventory where product_id = 'restocked'"
    assert [shop.value(stock) for shop in after.values()] == [5, 0, 5]


def test_leading_zeros_are_kept_in_a_file(last):
    assert count(last, "silver_customers", "customer_id in ('007', '7')") == 2


@pytest.fixture(scope="module")
def edited_seed(tmp_path_factory):
    shop = Shop(tmp_path_factory.mktemp("seed"), sample=True)
    shop.dbt("seed")
    (shop.folder / "seeds/bronze_customers.csv").write_text(
        "customer_id,email,shoe_size\n007,a@example.com,38\n7,b@example.com,44\n"
    )
    shop.build()
    return shop


def test_leading_zeros_are_kept_in_a_seed(edited_seed):
    assert edited_seed.rows("select customer_id from silver_customers order by 1") == [("007",), ("7",)]


def test_a_seed_can_gain_a_column(edited_seed):
    assert edited_seed.rows("select shoe_size from bronze_customers order by 1") == [("38",), ("44",)]


def test_columns_are_not_read_by_position(last):
    rows = last.rows("select product_name, brand from silver_products where product_id in ('first', 'second')")
    assert rows == [("Slide", "Tern")] * 2


def test_a_row_is_not_taken_for_a_comment(odd_files):
    assert count(odd_files, "silver_orders", "order_id = '#1001'") == 1


def test_a_quote_may_first_appear_late_in_a_large_file(odd_files):
    assert odd_files.value("select count(*) from silver_customers") == 50_001
    assert odd_files.value("select last_name from silver_customers where customer_id = 'quoted'") == "Smith, J"


def test_a_cut_off_file_is_not_read_as_one_column(odd_files):
    assert odd_files.rows("select order_id from silver_orders where order_id in ('whole', 'cut')") == [("whole",)]
    assert odd_files.rows("select _row_number from quarantine where _source_file = 'orders/cut_off.csv'") == [(2,)]


def test_a_date_is_never_guessed(odd_files):
    assert count(odd_files, "silver_orders", "order_id in ('short_year', 'day_or_month')") == 0
    assert count(odd_files, "quarantine", "_source_file in ('orders/short_year.csv', 'orders/day_or_month.csv')") == 2
    assert "orders/day_or_month.csv" in odd_files.output and "date_order" in odd_files.output


def test_a_late_evening_sale_stays_on_its_day_unless_timezone_says_otherwise(last, odd_files):
    assert last.value("select order_date from silver_orders where order_id = 101") == date(2024, 1, 31)
    assert odd_files.value("select order_date from silver_orders where order_id = 'evening'") == date(2024, 2, 1)


def test_an_order_level_amount_is_not_repeated_on_each_line(last):
    shares = last.rows("select discount_amount from silver_order_items where order_id = 111 order by line_number")
    assert shares == [(Decimal("3.3333"),), (Decimal("3.3334"),), (Decimal("3.3333"),)]
    assert last.value("select order_total from silver_orders where order_id = 111") == 50


@pytest.mark.parametrize("prefix", ["one_file_", "eight_files_"])
def test_history_is_the_same_in_any_order_of_arrival(last, prefix):
    mine = f"where starts_with(customer_id, '{prefix}')"
    assert last.rows(f"select right(customer_id, 3), city from silver_customers {mine} order by 1") == [
        ("124", "Oaxaca"),
        ("125", "Guadalajara"),
        ("126", "Cancun"),
    ]
    assert last.rows(
        f"""select right(customer_id, 3), city, day(__START_AT), day(__END_AT)
        from silver_customers_history {mine} order by 1, 3"""
    ) == [
        ("123", "Monterrey", 1, 5),
        ("123", "Chihuahua", 5, 6),
        ("124", "Oaxaca", 1, None),
        ("125", "Tijuana", 2, 5),
        ("125", "Mexicali", 5, 6),
        ("125", "Guadalajara", 6, None),
        ("126", "Cancun", 2, None),
    ]
