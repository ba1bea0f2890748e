"""Which files land, and in what order: numbered names, moves, copies, hidden edits, and a feed's sources."""

import os
import shutil

import pytest

BRONZE = ["--select", "path:models/bronze"]
LOG = "main_medallion_log"
LONG_AGO = 1_700_000_000


def stock(count):
    return f"product_id,quantity_on_hand\nP1,{count}\n"


def write(path, count, day=None):
    """A step that writes a file, with the time of `day`, or else the present."""

    def step(folder):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(stock(count))
        if day is not None:
            os.utime(folder / path, (LONG_AGO + day * 86400,) * 2)

    return step


def transfer(how):
    def make(old, new):
        def step(folder):
            (folder / new).parent.mkdir(parents=True, exist_ok=True)
            how(folder / old, folder / new)

        return step

    return make


move, copy, copy_with_time = transfer(os.rename), transfer(shutil.copy), transfer(shutil.copy2)


def delete(path):
    return lambda folder: (folder / path).unlink()


def touch(path):
    return lambda folder: (folder / path).touch()


def one_load(*names):
    return [[write(name, count) for count, name in enumerate(names)]], list(enumerate(names))


def after_a_and_b(*steps, days=(1, 2), then=()):
    return [[write("a.csv", 5, days[0]), write("b.csv", 0, days[1])], steps, then], [(5, "a.csv"), (0, "b.csv")]


def five_none_five(names, tidy=None, days=(1, 2, 3)):
    loads = [[write(name, count, day)] for name, count, day in zip(names, [5, 0, 5], days, strict=True)]
    for load, earlier in zip(loads[1:], names, strict=False):
        load[:0] = [tidy(earlier)] if tidy else []
    return loads, list(zip([5, 0, 5], names, strict=True))


def archive(path):
    return move(path, f"archive/{path}")


DAYS = ["day_1.csv", "day_2.csv", "day_3.csv"]
WEEKDAYS = ["mon.csv", "tue.csv", "wed.csv"]
FOLDERS = [f"2024-01-0{day}/stock.csv" for day in (1, 2, 3)]
COPIES = ["a (1).csv", "a(2).csv", "a - Copy.csv", "a - Copy (2).csv", "a copy 2.csv", "Copy of a.csv", "a_backup.csv"]
COPIES += ["archive/a.csv", "Backup/2024-01-05/a.csv", "archive/a_20240105.csv"]
# Each case is a feed of its own: the steps before each build, and its deliveries in order.
CASES = {
    "numbers": one_load("day_2.csv", "Day_9.csv", "day_9_late.csv", "DAY-10.csv", "day_011.csv", "day_100/a.csv"),
    "dms": one_load(
        *(f"t/LOAD000000{number}.csv" for number in ["01", "09", "0A", "10"]),
        "cdc/20240131-101500123.csv",
        "t/2024/02/01/20240201-101500123.csv",
        "t/20240202-101500123.csv",
    ),
    "dms_dated": one_load("20240101/LOAD00000001.csv", "20240101/20240102-1.csv", "20240201/LOAD00000001.csv"),
    "downloads": one_load("old/b.csv", "a.csv", "a (1).csv", "a (2).csv", "a (10).csv", "b.csv"),
    "copied_at_once": ([[write(name, 5) for name in ["a.csv", *COPIES]]], [(5, "a.csv")]),
    "copied": after_a_and_b(*(copy("a.csv", name) for name in COPIES)),
    "copied_with_time": after_a_and_b(copy_with_time("a.csv", "z.csv")),
    "archived": after_a_and_b(archive("a.csv"), then=[move("archive/a.csv", "2024/z.csv")]),
    "renamed_then_touched": after_a_and_b(move("a.csv", "z.csv"), then=[touch("z.csv")]),
    "renamed_when_new": after_a_and_b(move("a.csv", "z.csv"), days=(None, None)),
    "renamed_of_one_time": after_a_and_b(move("a.csv", "z.csv"), days=(1, 1)),
    "withdrawn": after_a_and_b(archive("a.csv"), then=[copy("archive/a.csv", "a (1).csv")]),
    "renumbered": (
        [[write("1.csv", 5, 1), write("2.csv", 0, 2)], [move("1.csv", "3.csv")]],
        [(5, "1.csv"), (0, "2.csv")],
    ),
    "earlier_delivery": (
        [[write("a.csv", 5, 1)], [write("a.csv", 0, 2)], [write("a (1).csv", 5), write("z.csv", 5, 1)]],
        [(5, "a.csv"), (0, "a.csv")],
    ),
    "rotated": (
        [[write("a.csv", 5, 1)], [move("a.csv", "a.1.csv"), write("a.csv", 0, 2)]],
        [(5, "a.csv"), (0, "a.csv")],
    ),
    "days": five_none_five(DAYS),
    "days_at_once": ([sum(five_none_five(DAYS, days=(1, 1, 1))[0], [])], five_none_five(DAYS)[1]),
    "days_deleted": five_none_five(DAYS, delete),
    "days_archived": five_none_five(DAYS, archive, days=[None] * 3),
    "days_of_one_time": five_none_five(DAYS, delete, days=(1, 1, 1)),
    "days_in_the_archive": five_none_five([f"archive/{name}" for name in DAYS]),
    "weekdays_deleted": five_none_five(WEEKDAYS, delete),
    "weekdays_of_one_time": five_none_five(WEEKDAYS, days=(1, 1, 1)),
    "folders": five_none_five(FOLDERS),
    "folders_archived": five_none_five(FOLDERS, archive),
    "one_name": five_none_five(["a.csv"] * 3, archive),
    "one_name_and_time": five_none_five(["a.csv"] * 3, days=(1, 1, 1)),
    "downloaded_daily": five_none_five(["a.csv", "a (1).csv", "a (2).csv"]),
    # Two real feeds, since these have sources. The first file of products was misfiled, and is withdrawn.
    "inventory": (
        [[write("uk/a.csv", 5, 1)], [copy_with_time("uk/a.csv", "de/a.csv")], [archive("uk/a.csv")]],
        [(5, "uk/a.csv"), (5, "de/a.csv")],
    ),
    "products": ([[write("uk/a.csv", 5, 1)], [move("uk/a.csv", "de/a.csv")]], [(5, "uk/a.csv"), (5, "de/a.csv")]),
}


@pytest.fixture(scope="module")
def arrived(new_shop):
    shop = new_shop()
    for feed in CASES:
        (shop.folder / f"models/bronze/land_{feed}.sql").write_text(f"{{{{ landed_feed('{feed}') }}}}")
    shop.settings = {
        "feeds": dict.fromkeys(["inventory", "products"], {"sources": {"uk": {}, "de": {}}}),
        "ignore_deliveries": ["withdrawn/a.csv", "products/uk/a.csv"],
    }
    for load in range(3):
        changing = {feed: loads[load] for feed, (loads, _) in CASES.items() if loads[load:]}
        for feed, steps in changing.items():
            for step in steps:
                step(shop.landing / feed)
        shop.output = shop.dbt("run", "--select", *(f"land_{feed}" for feed in changing), "land_rotated")
    return shop


@pytest.mark.parametrize("feed", CASES)
def test_what_is_new_lands_in_order_and_nothing_else(arrived, feed):
    assert arrived.rows(f"select quantity_on_hand::int, _source_file from bronze_{feed} order by _delivery") == [
        (count, f"{feed}/{name}") for count, name in CASES[feed][1]
    ]


def test_a_file_that_is_passed_over_is_named_once(arrived):
    assert "archived/2024/z.csv is archived/a.csv moved or copied" in arrived.output
    assert "rotated/a.1.csv" not in arrived.output


def test_the_audit_finds_an_edit_that_a_large_file_hides(shop):
    def land(count):
        os.utime(shop.land("inventory/big.csv", stock(count) + "P2,1\n" * 250_000), (LONG_AGO, LONG_AGO))

    land(5)
    copy_with_time("big.csv", "big (1).csv")(shop.landing / "inventory")
    shop.dbt("run", "--select", "land_inventory")
    land(7)
    output = shop.dbt("test", "--select", "landed_files_are_unchanged", fails=True)
    assert "inventory/big.csv was edited, but kept its size" in output and "Got 1 result" in output

    (shop.landing / "inventory/big.csv").touch()
    shop.dbt("run", "--select", "land_inventory")
    assert shop.rows("select quantity_on_hand from bronze_inventory where product_id = 'P1'") == [("5",), ("7",)]


def test_each_source_has_its_own_table_or_encoding(shop):
    def land(fails=False, **sources):
        shop.settings["feeds"] = {"products": {"sources": sources}, "inventory": {"sources": {"uk": {}}}}
        return shop.dbt("run", "--select", "land_products", "land_inventory", fails=fails)

    def standing():
        return shop.rows(
            f"""select _source_file, product_id from bronze_products
            anti join {LOG}.removals on _delivery = delivery and _row_number = row_number order by _delivery"""
        )

    shop.execute("create table a as select 'P1' as product_id; create table b as from a; create table c as from a")
    write("inventory/a.csv", 5, 1)(shop.landing)
    shop.settings = {"feeds": {"products": {"table": "main.a"}}}
    shop.dbt("run", "--select", "land_products", "land_inventory")

    shop.land("products/fr/1.csv", "product_id,brand\nPé,x\n".encode("latin-1"))
    shop.land("products/2.csv", "product_id,brand\nPö,x\n")
    sources = {
        "a": {"table": "main.a"},
        "b": {"table": "main.b"},
        "c": {"table": "main.c", "grows_by": "product_id"},
        "fr": {"encoding": "latin-1"},
    }
    land(**sources)
    files = [("products/2.csv", "Pö"), ("products/fr/1.csv", "Pé")]
    assert standing() == [("main.a", "P1"), ("main.b", "P1"), ("main.c", "P1"), *files]

    shop.execute("delete from a; update b set product_id = 'P2'; insert into c values ('P3')")
    land(**sources)
    assert standing() == [("main.c", "P1"), *files, ("main.b", "P2"), ("main.c", "P3")]
    latest = f"select max_by(state, refreshed_at) from {LOG}.refreshes where table_name = 'bronze_products'"
    assert shop.value(f"select ({latest}) ->> 'removals'") == "2"

    shop.execute("alter table b rename to renamed")
    move("a.csv", "uk/a.csv")(shop.landing / "inventory")
    output = land(fails=True, **sources | {"b": {"table": "main.renamed"}})
    assert "Rows of main.b have landed in products, and no source names that table" in output
    assert "inventory/uk/a.csv is inventory/a.csv moved to another source" in output
