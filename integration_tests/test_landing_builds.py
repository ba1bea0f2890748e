"""Bronze over several builds: files once each, refusals, seeds and table feeds."""

import gzip
import os
import shutil

import duckdb
import pytest

BRONZE = ["--select", "path:models/bronze"]
LOG = "main_medallion_log"
STOCK = "product_id,quantity_on_hand\n"


def land_old(shop, path, content, time=1_700_000_000):
    os.utime(shop.land(path, content), (time, time))


def stock(shop):
    return shop.rows("select _delivery, _source_file, quantity_on_hand from bronze_inventory order by all")


def refreshes(shop, table, fact="generation"):
    return shop.rows(
        f"select refresh, state ->> '{fact}' from {LOG}.refreshes"
        f" where table_name = '{table}' and refresh <> 'no_op' order by refreshed_at"
    )


def test_a_file_lands_once_for_each_change_of_content(shop):
    land_old(shop, "inventory/a.csv", STOCK + "P1,5\n")
    land_old(shop, "inventory/b.csv", STOCK + "P2,1\n")
    archived = shop.land("inventory/c.csv", STOCK + "P3,1\n")
    shop.dbt("run", *BRONZE)
    expected = [(1, "inventory/a.csv", "5"), (2, "inventory/b.csv", "1"), (3, "inventory/c.csv", "1")]
    assert stock(shop) == expected

    land_old(shop, "inventory/a.csv", STOCK + "P1,0\n", time=1_700_000_001)
    land_old(shop, "inventory/b.csv", STOCK + "P2,1\n", time=1_700_000_001)
    archived.unlink()
    shop.dbt("run", "--full-refresh", *BRONZE)
    expected.append((4, "inventory/a.csv", "0"))
    assert stock(shop) == expected

    shop.land("inventory/a.csv", STOCK + "P1,5\n")
    shutil.copytree(shop.landing, shop.folder / "copy [2]", copy_function=shutil.copy)
    shop.env["MEDALLION_LANDING"] = "./landing/../copy [2]//"
    shop.dbt("run", *BRONZE)
    expected.append((5, "inventory/a.csv", "5"))
    assert stock(shop) == expected

    shutil.rmtree(shop.folder / "copy [2]")
    assert "is missing, or has no files" in shop.dbt("run", *BRONZE)
    assert stock(shop) == expected
    assert [refresh for refresh, _ in refreshes(shop, "bronze_inventory")] == ["full", "incremental", "incremental"]


def test_a_dropped_table_is_landed_again(shop):
    land_old(shop, "inventory/a.csv", STOCK + "P1,5\n")
    shop.execute("create table bronze_orders as select 1 as mine")
    assert "has rows that retail_medallion has no record of landing" in shop.dbt("run", *BRONZE, fails=True)
    assert shop.rows("from bronze_orders") == [(1,)]

    shop.execute("drop table bronze_orders; drop table bronze_inventory")
    shop.dbt("run", *BRONZE)
    assert stock(shop) == [(1, "inventory/a.csv", "5")]
    assert shop.value(f"select count(*) from {LOG}.deliveries") == 1


def test_an_empty_landing_folder_stops_the_first_build(shop):
    shop.land("orders.csv", "order_id\n1\n")
    output = shop.dbt("run", *BRONZE, fails=True)
    assert "The landing folder landing is missing, or has no files" in output
    assert "orders.csv" in output


def test_a_file_that_changes_while_it_is_read_does_not_land(shop):
    land_old(shop, "inventory/a.csv", STOCK + "P1,5\n")
    # The hook runs after the folder is listed.
    write = "copy (select 'P1' as product_id, 55 as quantity_on_hand) to 'landing/inventory/a.csv'"
    model = shop.folder / "models/bronze/land_inventory.sql"
    plain = model.read_text()
    model.write_text(plain + f'{{{{ config(pre_hook="{write}") }}}}')
    assert "inventory/a.csv is still being written" in shop.dbt("run", "--write-json", *BRONZE, fails=True)

    model.write_text(plain)
    shop.dbt("retry")
    assert stock(shop) == [(1, "inventory/a.csv", "55")]


ORDERS = "order_id,customer_id,quantity,unit_price\n"
ZIPPED = gzip.compress((ORDERS + "".join(f"{n},C{n},1,5\n" for n in range(5000))).encode())
# A feed's load ends where DuckDB itself fails on a file, so each of these gets a feed of its own.
REFUSED = {
    "sheet.xls": (b"PK", "is not a kind of file that can land"),
    "cut.xlsx": (b"PK", "is not an Excel workbook"),
    "open_quote.csv": (ORDERS + '1,"C1,1,5\n2,C2,1,5\n', "has a quote that does not close"),
    "two_open_quotes.csv": (ORDERS + '1,"C1,1,5\n2,C2,1,5\n3,"C3,1,5\n', "has a quote that does not close"),
    "cut_in_quote.csv": (ORDERS + '1,C1,1,"5', "has a quote that does not close"),
    "cut.csv.gz": (ZIPPED[: len(ZIPPED) // 2], "cannot be read as gzipped utf-8 text"),
    "cut.parquet": (b"PAR1 and no more", "cannot be read as Parquet"),
    "cut.jsonl": ('{"a": 1}\n{"a": ', "has a line that is not one JSON object"),
    "array.json": ('[{"a": 1}]', "has a line that is not one JSON object"),
    "twice.jsonl": ('{"a": 1, "a": 2}', "has a line that has a key twice"),
    "deep.jsonl": ('{"a": ' + "[" * 100_000 + "]" * 100_000 + "}", "has a line that nests past the limit of 32"),
    "latin.csv": (ORDERS.encode() + b"1,Jos\xe9,1,5\n", "is not utf-8 text. Set feeds.latin_csv.encoding"),
    "utf16.csv": (ORDERS.encode("utf-16"), "is not utf-8 text. Set feeds.utf16_csv.encoding"),
    "inventory/euro.csv": (
        ORDERS.encode() + b"1,C1,1,\x805\n",
        "is not latin-1 text. Set feeds.inventory.encoding to what it was saved as (utf-8, cp1252 from Windows",
    ),
    "long_line.csv": (ORDERS + "x" * 40_000_000 + "\n1,C1,1,5\n", "has a line over the limit"),
    "one_line.csv": ("x" * 40_000_000, "has a line over the limit"),
    "long_field.csv": (ORDERS + '1,"' + "x\n" * 2_000_000 + '",1,5\n', "has a row over the limit of 2000000 bytes"),
    "one_line.csv.gz": (gzip.compress(b"x" * 150_000_000, 1), "has a line over the limit"),
    "late_long_line.csv": (ORDERS + "1,C1,1,5\n" * 50 + "x" * 2_000_001 + ",C1,1,5\n", "has a line over the limit"),
    "late_latin.csv": (ORDERS.encode() + b"1,C1,1,5\n" * 300_000 + b"1,Jos\xe9,1,5\n", "is not utf-8 text"),
    "latin.csv.gz": (gzip.compress(ORDERS.encode() + b"1,Jos\xe9,1,5\n"), "cannot be read as gzipped utf-8 text"),
    "quote_in_header.csv": ('order_id,"quantity\n1,2\n', "has a quote that does not close"),
    "far_header.csv": ('"",""\n' * 50 + ORDERS + "1,C1,1,5\n", "has no header in its first 40 lines"),
    "wide.csv": (",".join(f"h{n}" for n in range(1001)) + "\n", "has 1001 columns, over the limit of 1000"),
    "wide_row.csv": (ORDERS + "1,C1,1,5\n" * 50 + "1," * 5000, "has a row over the limit of 1000 columns"),
    "huge.csv": ("", "is over the limit of 2000000000 bytes"),
    "orders/late_header.csv": ("1,C1,1,5\n" + ORDERS + "2,C2,1,5\n", "has what looks like a data row above its header"),
    "order_items/two_headers.csv": (
        "order_id,quantity,unit_price\n1,2,3\norder_id,unit_price,quantity\n2,3,2\n",
        "has a second header",
    ),
}


def path_of(name):
    return name if "/" in name else f"{name.replace('.', '_')}/{name}"


@pytest.fixture(scope="module")
def refused(new_shop):
    shop = new_shop()
    for name, (content, _) in REFUSED.items():
        shop.land(path_of(name), content)
        feed = path_of(name).split("/")[0]
        (shop.folder / f"models/bronze/land_{feed}.sql").write_text(f"{{{{ landed_feed('{feed}') }}}}")
    os.truncate(shop.landing / path_of("huge.csv"), 2_000_000_001)
    shop.land("orders/a_good_one.csv", ORDERS + "1,C1,1,5\n")
    shop.land("customers/a.csv", "customer_id,city\nC1,Köln\n".encode("latin-1"))
    shop.land("products/a.csv", "product_id\tbrand\r\nP1\tÆ€\r\n".encode("utf-16"))
    shop.settings = {
        "feeds": {
            "inventory": {"encoding": "latin-1"},
            "customers": {"encoding": "latin-1"},
            "products": {"encoding": "utf-16"},
        },
    }
    shop.output = shop.dbt("run", *BRONZE, fails=True)
    return shop


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_cannot_be_read_safely_is_refused_by_name(refused, name):
    assert f"{path_of(name)} {REFUSED[name][1]}" in refused.output


def test_a_refusal_lands_nothing_of_its_feed_and_spares_the_others(refused):
    assert refused.rows(f"select feed from {LOG}.deliveries order by 1") == [("customers",), ("products",)]


def test_a_feeds_encoding_is_used(refused):
    assert refused.value("select city from bronze_customers") == "Köln"
    assert refused.value("select brand from bronze_products") == "Æ€"


def test_a_changed_seed_replaces_its_table_and_an_unchanged_one_writes_nothing(sample):
    (sample.folder / "seeds/bronze_returns.csv").write_text("Return ID\n007\n")
    (sample.folder / "models/bronze/land_returns.sql").write_text("{{ landed_feed('returns') }}")
    (sample.folder / "seeds/regions.csv").write_text("code\n1\n")
    sample.dbt("--warn-error", "seed")
    assert sample.rows("select return_id, _row_number, _delivery from bronze_returns") == [("007", 1, 1)]
    assert sample.rows("from regions") == [(1,)]
    orders = sample.rows("from bronze_orders")

    (sample.folder / "seeds/bronze_customers.csv").write_text("customer_id,last_name,email,note\n007,Null,a@b.c,\n")
    sample.dbt("seed", "--full-refresh")
    assert sample.rows("select customer_id, last_name, note from bronze_customers") == [("007", "Null", None)]
    assert sample.rows(f"select delivery, row_count from {LOG}.deliveries where feed = 'customers'") == [(1, 1)]
    assert len(set(refreshes(sample, "bronze_customers"))) == 2
    assert sample.rows("from bronze_orders") == orders
    assert len(refreshes(sample, "bronze_orders")) == 1

    sample.env = {"MEDALLION_LANDING": "landing", "MEDALLION_DATABASE": "files.duckdb"}
    sample.database = sample.folder / "files.duckdb"
    sample.land("returns/a.csv", "Return ID\n008\n")
    sample.dbt("--warn-error", "run", *BRONZE)
    assert sample.rows("select return_id from bronze_returns") == [("008",)]


def test_a_table_feed_follows_rows_that_are_added_changed_and_removed(sample):
    def change(sql):
        with duckdb.connect(sample.folder / "raw.duckdb") as raw:
            raw.execute(sql)
        sample.dbt("run", *BRONZE)
        return sample.rows(
            f"""select _delivery, _row_number, product_id, list_price from bronze_products
            anti join {LOG}.removals on _delivery = delivery and _row_number = row_number order by all"""
        )

    sample.edit("profiles.yml", "      threads:", "      attach: [{path: raw.duckdb, read_only: true}]\n      threads:")
    feeds = """{products: {table: 'raw.erp."all.products"'}}"""
    sample.edit("dbt_project.yml", "\nmodels:\n", f"\nvars:\n  feeds: {feeds}\n\nmodels:\n")
    table = 'erp."all.products"'
    first = [(1, 1, "P2", "9.50"), (1, 2, "P1", "5.00"), (1, 3, "P1", "5.00")]
    assert first == change(
        f"""create schema erp; create table {table} ("Product ID" text, list_price decimal(9, 2), _ingested_at date);
        insert into {table} values ('P2', 9.5, '2024-01-01'), ('P1', 5, null), ('P1', 5, null)"""
    )
    assert sample.rows(f"select source_file, typed_columns from {LOG}.deliveries") == [(f"raw.{table}", "list_price")]

    assert first == change("select 1")
    assert len(refreshes(sample, "bronze_products")) == 1

    assert change(
        f"""alter table {table} add column brand text; delete from {table} where rowid = 1;
        update {table} set list_price = 8 where list_price = 9.5; insert into {table} values ('P0', 1, null, 'Ibex')"""
    ) == [(1, 2, "P1", "5.00"), (2, 1, "P2", "8.00"), (2, 2, "P0", "1.00")]

    assert change(f"delete from {table} where list_price < 8; update {table} set list_price = 9.5") == [
        (3, 1, "P2", "9.50")
    ]
    assert sample.value("select count(*) from bronze_products") == 6
    assert [count for _, count in refreshes(sample, "bronze_products", "removals")] == ["0", "2", "5"]


def test_a_growing_table_is_read_from_its_last_value(sample):
    def change(sql, *args):
        sample.execute(sql)
        sample.dbt("run", "--select", "land_products", *args)
        return sample.rows("select _delivery, product_id from bronze_products order by all")

    sample.settings = {"feeds": {"products": {"table": "main.raw", "grows_by": "batch"}}}
    landed = [(1, "P1"), (1, "P2")]
    assert change("create table raw as from (values ('P1', 1), ('P2', null)) as rows (product_id, batch)") == landed
    assert change("insert into raw values ('too low', 0)") == landed
    landed += [(2, "P3")]
    assert change("alter table raw add column brand text; insert into raw values ('P3', 2, 'Ibex')") == landed
    landed += [(3, "tie"), (3, "too low")]
    assert change("delete from raw where batch = 1; insert into raw values ('tie', 2, null)") == landed


def test_an_unfinished_load_is_undone_and_landed_again(sample):
    sample.settings = {"feeds": {"products": {"table": "main.raw"}}}
    sample.execute("create table raw as select 'P1' as product_id")
    sample.dbt("run", "--select", "land_products")
    sample.execute("alter table raw add column brand text; insert into raw values ('P2', 'Ibex')")
    sample.dbt("run", "--select", "land_products")
    # What a build on Trino leaves if it is killed just before it logs its refresh.
    sample.execute(
        f"""delete from {LOG}.refreshes where refresh = 'incremental';
        update {LOG}.refreshes set state = json_merge_patch(state, '{{"unfinished": true}}')"""
    )
    sample.dbt("run", "--select", "land_products")
    assert sample.rows("select _delivery, product_id, brand from bronze_products") == [
        (1, "P1", None),
        (2, "P2", "Ibex"),
    ]
    assert sample.rows(f"select delivery, row_count from {LOG}.deliveries order by 1") == [(1, 1), (2, 1)]
    assert refreshes(sample, "bronze_products", "unfinished") == [("full", "true"), ("incremental", None)]
