"""MEDALLION_EXPORT, and the lock that a BI tool's open connection puts on the database."""

import os
from decimal import Decimal

import duckdb
import pytest

ORDERS = "order_id,customer_id,product_id,quantity,unit_price,order_date\n"
FOLDER = "it's new/{{ bi }}/gold"


def files(shop):
    return {file.name: (file.stat().st_ino, file.read_bytes()) for file in (shop.folder / FOLDER).iterdir()}


def net_revenue(file):
    return duckdb.execute("select sum(net_revenue) from read_parquet(?)", [str(file)]).fetchone()[0]


@pytest.fixture(scope="module")
def shop(new_shop):
    shop = new_shop()
    shop.env["MEDALLION_EXPORT"] = f"{shop.folder / FOLDER}/"
    shop.land("orders/1.csv", ORDERS + "1,A,P,3,0.3333,2024-03-01\n")
    assert "Exported 9 gold tables" in shop.build()
    return shop


def test_every_gold_table_is_written_with_its_rows_and_types(shop):
    tables = [
        name for (name,) in shop.rows("select table_name from information_schema.tables where table_name like 'gold_%'")
    ]
    assert sorted(files(shop)) == sorted(f"{table}.parquet" for table in tables)
    for table in tables:
        exported = duckdb.read_parquet(str(shop.folder / FOLDER / f"{table}.parquet"))
        types = [row[:2] for row in shop.rows(f"describe {table}")]
        assert list(zip(exported.columns, map(str, exported.types), strict=True)) == types
        assert exported.fetchall() == shop.rows(f"from {table}")


def test_only_a_whole_and_sound_build_replaces_the_files(shop):
    before = files(shop)
    shop.land("orders/2.csv", ORDERS + "2,A,P,1,10,2024-03-02\n")
    shop.land("orders/3.csv", ORDERS + "3,A,P,1,100,01/02/2024\n")
    assert "Not exported, because this run failed" in shop.build(fails=True)
    assert files(shop) == before

    shop.land("orders/3.csv", ORDERS + "3,A,P,1,100,2024-02-01\n")
    failing_test = shop.folder / "tests/never_passes.sql"
    failing_test.write_text("select * from {{ ref('gold_customer_360') }}")
    assert "Not exported, because this run failed" in shop.build(fails=True)
    failing_test.unlink()
    assert "Not exported, because this run left out gold_" in shop.build("--select", "gold_daily_revenue")
    assert files(shop) == before

    file = shop.folder / FOLDER / "gold_daily_revenue.parquet"
    with file.open("rb") as reader:
        shop.build()
        assert reader.read() == before[file.name][1]
    assert net_revenue(file) == Decimal("110.9999")
    assert files(shop).keys() == before.keys()


def test_the_sample_does_not_replace_a_shops_export(shop, sample):
    before = files(shop)
    sample.env["MEDALLION_EXPORT"] = shop.env["MEDALLION_EXPORT"]
    assert "Not exported, because this is the sample" in sample.build()
    assert files(shop) == before

    sample.env["MEDALLION_EXPORT"] = "own"
    assert all("Exported 9 gold tables" in sample.dbt("run") for _ in range(2))


def test_build_on_a_locked_database_names_the_holder(shop):
    with duckdb.connect(shop.database, read_only=True):
        output = shop.build(fails=True)
    last_line = output.strip().splitlines()[-1]
    assert "Conflicting lock is held" in last_line
    assert f"PID {os.getpid()}" in last_line
