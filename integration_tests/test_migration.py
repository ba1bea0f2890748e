"""A database that the first release built, with that release's own code, is carried on whole."""

import shutil
import signal
import subprocess

import pytest
from recipes import follow
from refreshes import contents, copy_of, last_refreshes
from shop import PROJECT, ROOT

FORMAT_1 = "cb2d134"
ORDERS = "order_id,customer_id,product_id,quantity,unit_price,order_date,status\n"
CUSTOMERS = "customer_id,email,tier\n"
KEPT = ("bronze_", "customers_snapshot")
PUBLIC = ("silver_", "gold_", "landed_files", "held_files", "quarantine", "row_accounting", "orphans", "dq_rule")
DELIVERIES = "from main_medallion_log.deliveries order by all"
WAIT = "{% do log('Waiting to be killed', info=true) %}{% do run_query('select sleep_ms(60000)') %}"

pytestmark = pytest.mark.skipif(
    not shutil.which("git") or subprocess.run(["git", "cat-file", "-e", FORMAT_1], cwd=ROOT).returncode != 0,
    reason="the first release's commit is not in this checkout",
)


def install(shop, commit=None):
    """Puts a release's code in place of the shop's, with a feed added as the first release's docs say."""
    for name in PROJECT:
        path = shop.folder / name
        shutil.rmtree(path) if path.is_dir() else path.unlink()
        if not commit:
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, path)
    if commit:
        archive = subprocess.run(["git", "archive", commit, *PROJECT], cwd=ROOT, check=True, capture_output=True)
        subprocess.run(["tar", "-x"], cwd=shop.folder, input=archive.stdout, check=True)
    page = subprocess.check_output(["git", "show", f"{FORMAT_1}:docs/analysts.md"], cwd=ROOT, text=True)
    follow(shop, "Add a feed", page)
    follow(shop, "Add a mart", page)
    (shop.folder / "seeds/bronze_reviews.csv").write_text("review_id,product_id,stars\n")


def land_next_day(shop):
    shop.land("orders/held.csv", ORDERS + "5,C1,P1,1,50,2024-02-01,paid\n")
    shop.land("orders/4.csv", ORDERS + "2,C2,P1,1,20,2024-01-02,cancelled\n6,C2,P1,1,600,2024-02-02,paid\n")
    shop.land("customers/3.csv", CUSTOMERS + "C2,b@example.com,bronze\n")
    shop.land("reviews/3.csv", "review_id,product_id,stars\nR2,P1,2\n")


@pytest.fixture(scope="module")
def released(new_shop):
    shop = new_shop()
    install(shop, FORMAT_1)
    shop.settings = {"ignore_deliveries": ["orders/test.csv"]}
    archived = shop.land("orders/1.csv", ORDERS + "1,C1,P1,1,10,2024-01-01,paid\n2,C2,P1,1,20,2024-01-02,paid\n")
    shop.land("orders/test.csv", ORDERS + "3,C1,P1,1,9000,2024-01-03,paid\n")
    shop.land("order_items/1.csv", "order_id,product_id,quantity,unit_price\n4,P1,2,2\n4,P2,some,2\n")
    shop.land("customers/1.csv", CUSTOMERS + "C1,a@example.com,silver\nC2,b@example.com,gold\n")
    shop.land("reviews/1.csv", "review_id,product_id,stars\nR1,P1,3\nR2,P1,9\n")
    shop.build()
    archived.unlink()
    shop.land("orders/2.csv", ORDERS + "1,C1,P1,3,10,2024-01-01,paid\n4,C1,P1,1,1,2024-01-04,paid\n")
    shop.land("orders/held.csv", ORDERS + "5,C1,P1,1,50,01/02/2024,paid\n")
    shop.land("customers/2.csv", CUSTOMERS + "C1,a@example.com,gold\n")
    shop.land("reviews/2.csv", "review_id,product_id,stars\nR1,P1,5\n")
    assert "orders/held.csv: ambiguous_order_date" in shop.build(fails=True)
    assert shop.rows("from main_medallion_log.format") == [(1, "shop")]
    return shop


@pytest.fixture(scope="module")
def upgraded(released, tmp_path_factory):
    shop = copy_of(released, tmp_path_factory.mktemp("upgraded"))
    install(shop)
    return shop


def check_carries_on(shop, released):
    land_next_day(shop)
    shop.build()
    assert shop.rows("select order_id, order_total, status from silver_orders order by 1") == [
        (1, 30, "paid"),
        (2, 20, "cancelled"),
        (4, 4, "paid"),
        (5, 50, "paid"),
        (6, 600, "paid"),
    ]
    assert shop.value("select net_revenue from gold_brand_revenue") == 684
    assert shop.rows("select review_id, stars from silver_reviews order by 1") == [("R1", 5), ("R2", 2)]
    assert shop.rows(
        "select customer_id, tier, dbt_valid_to is null from customers_snapshot order by 1, dbt_valid_from"
    ) == [("C1", "silver", False), ("C1", "gold", True), ("C2", "gold", False), ("C2", "bronze", True)]
    assert shop.rows("select delivery_id, status from landed_files where feed = 'orders' order by 1") == [
        ("orders-1", "loaded"),
        ("orders-2", "withdrawn"),
        ("orders-3", "loaded"),
        ("orders-4", "replaced"),
        ("orders-5", "loaded"),
        ("orders-6", "loaded"),
    ]
    assert shop.value("select count(*) from bronze_orders") == released.value("select count(*) from bronze_orders") + 3
    assert contents(released, "table_history")["table_history"] < contents(shop, "table_history")["table_history"]
    assert shop.rows("from main_medallion_log.format") == [(2, "shop")]


def test_nothing_is_lost_or_landed_twice(released, upgraded, tmp_path):
    shop = copy_of(upgraded, tmp_path)
    output = shop.build(fails=True)
    assert "Landed 0 files" in output and "orders/held.csv: ambiguous_order_date" in output
    assert contents(shop, *KEPT) == contents(released, *KEPT)
    for table in contents(released, *PUBLIC):
        # Tables may gain columns, and there are more rules to pass.
        columns = ", ".join(f'"{name}"' for name, *_ in released.rows(f"describe {table}"))
        query = f"select {columns} from {table} where {'rows_failed > 0' if table == 'dq_rule_results' else 'true'}"
        assert shop.rows(query + " order by all") == released.rows(query + " order by all"), table
    assert shop.rows(DELIVERIES) == released.rows(DELIVERIES)

    check_carries_on(shop, released)
    assert last_refreshes(shop)["int_order_lines"][0] == "incremental"


@pytest.mark.parametrize(
    ("file", "step"),
    [
        ("macros/state/format.sql", "    {% do forget_tables(derived) %}\n"),
        ("macros/state/format.sql", "    {% do adapter.commit() %}\n"),
        ("macros/refresh/merge.sql", "    {% set old_type = "),
    ],
    ids=["midway", "before its commit", "while the tables are rebuilt"],
)
def test_a_migration_that_is_killed_is_finished_by_the_next_build(released, upgraded, tmp_path, file, step):
    shop = copy_of(upgraded, tmp_path)
    shop.edit(file, step, WAIT + step)
    process = shop.start("build")
    assert any("Waiting to be killed" in line for line in process.stdout)
    process.kill()
    process.communicate()
    assert process.returncode == -signal.SIGKILL
    assert contents(shop, *KEPT) == contents(released, *KEPT)

    shop.edit(file, WAIT, "")
    check_carries_on(shop, released)
