"""Change feeds as their tools write them, with no setting. The same changes go into customers and into orders.

A row is a key and a figure: a customer's city, or an order's total. Each case has a key of its own.
"""

import gzip
import json
import re
from datetime import UTC, datetime, timedelta

import duckdb
import pytest
from arro3.core import Table
from deltalake import DeltaTable, write_deltalake
from shop import as_csv

FEEDS = {"customers": ("customer_id", "city"), "orders": ("order_id", "unit_price")}
SELECT = [
    "--select",
    "+silver_customers",
    "+silver_customers_history",
    "+silver_orders",
    "+held_files",
    "+conflicts",
    "+quarantine",
]
OLD, JAN, FEB, MAR = datetime(2023, 6, 1), *(datetime(2024, month, 1, 10) for month in (1, 2, 3))
FOREVER = "9999-12-31T23:59:59.999Z"
GONE = None

# Each case's key, and its figure after the second build.
CASES = {
    "delta: an overwrite keeps the rows that it inserts": (101, 2),
    "delta: an overwrite deletes the rows that it lacks": (102, GONE),
    "delta: an update that leaves updated_at alone": (103, 3),
    "delta: a delete that leaves updated_at alone": (104, GONE),
    "delta: an update of the key ends the old one": (105, GONE),
    "delta: an update of the key starts the new one": (106, 2),
    "delta, backwards: an overwrite keeps the rows that it inserts": (111, 2),
    "delta, backwards: an overwrite deletes the rows that it lacks": (112, GONE),
    "delta, backwards: an update": (113, 3),
    "delta, backwards: a delete": (114, GONE),
    "delta, commits in one second: an overwrite keeps the rows that it inserts": (121, 2),
    "delta, commits in one second: an overwrite deletes the rows that it lacks": (122, GONE),
    "delta, commits in one second: an update": (123, 3),
    "delta, commits in one second: a delete": (124, GONE),
    "delta, by Spark: version 10 follows version 9": (131, 10),
    "delta, by Spark: an overwrite whose deletes are in a later part": (132, 2),
    "dms: an update beats the full load": (201, 2),
    "dms: a delete beats the full load": (202, GONE),
    "dms: an untouched row stays": (203, 1),
    "dms: the last of one file's changes wins": (204, 3),
    "dms: a key is deleted and inserted in one file": (205, 4),
    "dms: a change file that arrives late does not win": (206, 3),
    "dms, parquet: an update that leaves updated_at alone": (211, 2),
    "dms, parquet: a delete that leaves updated_at alone": (212, GONE),
    "dms, with Op in the full load: an update": (221, 2),
    "dms, with Op in the full load: a delete": (222, GONE),
    "key-only delete with no time: the key stays deleted": (301, GONE),
    "key-only delete with no time: a later insert with a time brings it back": (302, 2),
    "debezium: a delete with updated_at 0": (401, GONE),
    "debezium: a delete with updated_at 1970-01-01": (402, GONE),
    "debezium: changes in one millisecond go by lsn": (403, 3),
    "debezium: an old change that is sent again does not win": (404, 2),
    "debezium: a snapshot row with time 0 stays": (405, 1),
    "debezium: a snapshot row with time 0 loses to a change": (406, 2),
    "debezium, with no added fields: a delete with updated_at 0": (411, GONE),
    "fivetran: the latest sync wins, whatever the file's name": (501, 5),
    "fivetran: a soft delete": (502, GONE),
    "fivetran: a mass delete, which leaves _fivetran_synced alone": (503, GONE),
    "fivetran: a row that comes back": (504, 2),
    "fivetran history: the active row wins": (511, 2),
    "fivetran history: a key whose last row is inactive": (512, GONE),
    "fivetran history: a row that a later export shows inactive": (513, GONE),
    "fivetran history: the same, in one load and the other order": (514, GONE),
    "fivetran history: a key that comes back": (515, 3),
    "airbyte: a row with _ab_cdc_deleted_at": (601, GONE),
    "airbyte: changes of one instant go by lsn": (602, 3),
    "airbyte: an old change that is sent again does not win": (603, 2),
    "airbyte, from SQL Server: an lsn that is text": (611, 2),
    "airbyte, from MySQL: changes of one second go by cursor": (621, 3),
    "airbyte, with no change log: the latest extraction wins": (631, 2),
    "airbyte, with no change log: one extraction goes by updated_at": (632, 2),
}


def millis(time):
    return int(time.replace(tzinfo=UTC).timestamp() * 1000)


def iso(time):
    return time.isoformat(timespec="milliseconds") + "Z"


class Feed:
    def __init__(self, shop, name):
        self.shop, self.name = shop, name
        self.key, self.figure = FEEDS[name]

    def row(self, key, figure=None, **more):
        """Without a figure, all but the key is empty."""
        if self.name == "customers":
            rest = {"email": f"{key}@example.com"}
        else:
            rest = {"customer_id": "C1", "order_date": "2024-01-01", "product_id": "P1", "quantity": 1}
        rest[self.figure] = figure
        return {self.key: key} | (rest if figure else dict.fromkeys(rest)) | more

    def land(self, path, rows):
        if path.endswith(".json"):
            content = "".join(json.dumps(row) + "\n" for row in rows)
        else:
            content = gzip.compress(as_csv(rows).encode()) if path.endswith(".gz") else as_csv(rows)
        file = self.shop.land(f"{self.name}/{path}", content)
        if path.endswith(".parquet"):
            duckdb.from_arrow(arrow(rows)).write_parquet(str(file))


def arrow(rows):
    return Table.from_arrow(duckdb.sql("select unnest(?, recursive := true)", params=[rows]))


def delta_changes(feed, base):
    """The change data feed of a real table: an insert, an overwrite, two updates and a delete."""
    path = feed.shop.folder / "delta" / f"{feed.name}_{base}"

    def rows(keys, figure):
        return arrow([feed.row(base + key, figure, updated_at=OLD) for key in keys])

    write_deltalake(path, rows([1, 2, 3, 4, 5], 1), configuration={"delta.enableChangeDataFeed": "true"})
    write_deltalake(path, rows([1, 3, 4, 5], 2), mode="overwrite")
    DeltaTable(path).update(new_values={feed.figure: 3}, predicate=f"{feed.key} = {base + 3}")
    DeltaTable(path).delete(f"{feed.key} = {base + 4}")
    DeltaTable(path).update(new_values={feed.key: base + 6}, predicate=f"{feed.key} = {base + 5}")
    return duckdb.from_arrow(DeltaTable(path).load_cdf(starting_version=0).read_all())


def delta(feed):
    folder = feed.shop.landing / feed.name / "delta"
    folder.mkdir(parents=True)
    delta_changes(feed, 100).order("_commit_version, _change_type desc").write_parquet(str(folder / "a.parquet"))
    delta_changes(feed, 110).order("_commit_version desc, _change_type").write_parquet(str(folder / "b.parquet"))
    in_one_second = delta_changes(feed, 120).project(f"* replace (timestamp '{FEB}' as _commit_timestamp)")
    in_one_second.order("_commit_version desc, _change_type desc").write_csv(str(folder / "c.csv"))

    def change(key, figure, kind, version):
        return feed.row(key, figure, _change_type=kind, _commit_version=version, _commit_timestamp=iso(FEB))

    feed.land("spark/part-00000-c000.csv", [change(131, 10, "update_postimage", 10), change(132, 2, "insert", 9)])
    feed.land("spark/part-00001-c000.csv", [change(131, 9, "insert", 9), change(132, 1, "delete", 9)])
    feed.shop.land(f"{feed.name}/spark/_SUCCESS", "")
    feed.shop.land(f"{feed.name}/spark/.part-00000-c000.csv.crc", b"crc\0")
    yield
    feed.land("spark/late/part-00000-c000.csv", [change(131, 9, "update_preimage", 10), change(132, 1, "insert", 8)])


def dms(feed):
    def change(op, key, figure=None, **more):
        return {"Op": op} | feed.row(key, figure, **more)

    feed.land("dms/LOAD00000001.csv", [feed.row(key, 1) for key in (201, 202, 203, 205)])
    feed.land("dms/LOAD0000000A.csv", [feed.row(206, 1)])
    feed.land(
        "dms/20240201-101500123.csv",
        [change("U", 201, 2), change("D", 202, 1)]
        + [change("I", 204, 1), change("U", 204, 2), change("U", 204, 3)]
        + [change("D", 205), change("I", 205, 4)],
    )
    feed.land("dms/20240203-101500123.csv", [change("U", 206, 3)])

    feed.land("dms_parquet/LOAD00000001.parquet", [feed.row(key, 1, updated_at=JAN) for key in (211, 212)])
    feed.land(
        "dms_parquet/2024/02/01/20240201-101500123.parquet",
        [change("U", 211, 2, updated_at=JAN), change("D", 212, 1, updated_at=JAN)],
    )

    feed.land("dms_op/LOAD00000001.csv.gz", [change("I", 221, 1), change("I", 222, 1)])
    feed.land("dms_op/20240201-101500123.csv.gz", [change("U", 221, 2)])
    yield
    feed.land("dms/20240202-101500123.csv", [change("U", 206, 2)])
    feed.land("dms_op/20240202-101500123.csv.gz", [change("D", 222)])


def key_only_deletes(feed):
    feed.land("plain/1.csv", [feed.row(key, 1, updated_at=JAN) for key in (301, 302)])
    feed.land("plain/2.csv", [{feed.key: key, "_change_type": "delete"} for key in (301, 302)])
    yield
    feed.land("plain/3.csv", [feed.row(302, 2, updated_at=FEB)])


def debezium(feed):
    def event(op, key, figure, time, lsn, updated_at=None):
        added = {"__op": op, "__source_ts_ms": time and millis(time), "__lsn": lsn, "__deleted": str(op == "d").lower()}
        return feed.row(key, figure, updated_at=1000 * millis(OLD) if updated_at is None else updated_at) | added

    feed.land(
        "debezium/shop+0+0000000000.json",
        [event("r", key, 1, JAN, 90) for key in (401, 402)]
        + [event("r", key, 1, 0, None) for key in (405, 406)]
        + [event("u", 403, 3, FEB, 1000), event("c", 403, 1, FEB, 998), event("u", 403, 2, FEB, 999)]
        + [event("c", 404, 1, JAN, 91), event("u", 404, 2, FEB, 1001)],
    )
    if feed.name == "orders":
        lines = [event("c", 421, 10**line, JAN, 92 + line) | {"line_id": line} for line in (1, 2, 3)]
        lines += [event("u", 421, 20, FEB, 1002) | {"line_id": 1}, event("d", 421, None, FEB, 1003) | {"line_id": 3}]
        feed.land("debezium_lines/1.json", lines)
    feed.land("debezium_bare/1.json", [feed.row(411, 1, updated_at=millis(JAN)) | {"__deleted": "false"}])
    yield
    feed.land(
        "debezium/shop+0+0000000009.json",
        [event("d", 401, None, MAR, 2000, updated_at=0), event("d", 402, None, MAR, 2001, "1970-01-01T00:00:00Z")]
        + [event("c", 404, 1, JAN, 91), event("u", 406, 2, MAR, 2002)],
    )
    feed.land("debezium_bare/2.json", [feed.row(411, updated_at=0) | {"__deleted": "true"}])


def fivetran(feed):
    def synced(key, figure, time, deleted=False):
        return feed.row(key, figure, updated_at=OLD, _fivetran_deleted=deleted, _fivetran_synced=iso(time))

    feed.land(
        "fivetran/3f.csv",
        [synced(501, 5, FEB), synced(502, 1, FEB, True), synced(503, 1, JAN, True), synced(504, 1, FEB, True)],
    )
    feed.land("fivetran/c0.csv", [synced(501, 99, JAN), synced(502, 1, JAN), synced(503, 1, JAN)])
    yield
    feed.land("fivetran/0a.csv", [synced(504, 2, MAR)])


def fivetran_history(feed):
    def version(key, figure, start, end=None):
        return feed.row(key, figure) | {
            "_fivetran_start": iso(start),
            "_fivetran_end": iso(end) if end else FOREVER,
            "_fivetran_active": not end,
            "_fivetran_synced": iso(start + timedelta(hours=1)),
        }

    # A delete adds no row: it ends the active one.
    replaced = FEB - timedelta(milliseconds=1)
    feed.land(
        "history/3f.csv",
        [
            version(511, 2, FEB),
            version(511, 1, JAN, replaced),
            version(512, 2, FEB, MAR),
            version(512, 1, JAN, replaced),
        ]
        + [version(513, 1, JAN), version(514, 1, JAN, FEB), version(515, 1, JAN, FEB)],
    )
    feed.land("history/c0.csv", [version(514, 1, JAN)])
    yield
    feed.land("history/0a.csv", [version(513, 1, JAN, FEB), version(515, 3, MAR)])


def airbyte(feed):
    def record(key, figure, extracted, **more):
        added = {"_airbyte_extracted_at": millis(extracted), "_airbyte_meta": '{"changes":[],"sync_id":7}'}
        return {"_airbyte_raw_id": f"{key}-{figure}-{extracted:%m}"} | added | feed.row(key, figure, **more)

    def change(key, figure, time, extracted=FEB, **position):
        times = {"_ab_cdc_updated_at": iso(time), "_ab_cdc_deleted_at": None if figure else iso(time)}
        return record(key, figure, extracted, **times, **position)

    first, second = (f"{time:%Y_%m_%d}_{millis(time)}_0.csv.gz" for time in (FEB, MAR))
    feed.land(
        f"postgres/{first}",
        [change(601, 1, JAN, _ab_cdc_lsn=90)]
        + [change(602, 3, JAN, _ab_cdc_lsn=100), change(602, 2, JAN, _ab_cdc_lsn=99)]
        + [change(603, 1, JAN, _ab_cdc_lsn=101), change(603, 2, FEB, _ab_cdc_lsn=102)],
    )
    lsn, cursor = "00000025:00000728:000", millis(FEB) * 100_000
    feed.land(
        f"mssql/{first}", [change(611, 1, JAN, _ab_cdc_lsn=lsn + "3"), change(611, 2, FEB, _ab_cdc_lsn=lsn + "a")]
    )
    feed.land(f"mysql/{first}", [change(621, figure, JAN, _ab_cdc_cursor=cursor + figure) for figure in (1, 3, 2)])
    feed.land(
        f"api/{second}",
        [record(631, 2, MAR, updated_at=OLD), record(632, 2, MAR, updated_at=FEB), record(632, 1, MAR, updated_at=JAN)],
    )
    yield
    feed.land(
        f"postgres/{second}", [change(601, None, MAR, MAR, _ab_cdc_lsn=200), change(603, 1, JAN, MAR, _ab_cdc_lsn=101)]
    )
    feed.land(f"api/{first}", [record(631, 1, FEB, updated_at=OLD)])


def doubtful(feed):
    """Files of the second load that have one right reading, which a build may ask about."""
    yield
    feed.land("doubtful/initials.csv", [feed.row(701, 1, Op="A"), feed.row(702, 2, Op="D")])
    if feed.name != "orders":
        return

    # A tool stamps and sends each line of an order by itself, and these have no line id.
    def line(key, product, price, **more):
        return feed.row(key, price, product_id=product, **more)

    def event(op, key, product, price, time, lsn):
        return line(key, product, price, __op=op, __source_ts_ms=millis(time), __lsn=lsn)

    def inserts(key):
        return [event("c", key, "A", 100, JAN, 1), event("c", key, "B", 1, JAN, 2)]

    moment = timedelta(milliseconds=3)
    files = {
        "one_commit.json": inserts(711),
        "line_updated.json": [*inserts(712), event("u", 712, "B", 2, FEB, 3)],
        "line_deleted.json": [*inserts(713), event("d", 713, "B", 1, FEB, 3)],
        "synced_apart.csv": [
            line(714, "A", 100, _fivetran_synced=iso(JAN)),
            line(714, "B", 1, _fivetran_synced=iso(JAN + moment)),
        ],
        "20240201-101500123.csv": [line(715, "A", 100, Op="I"), line(715, "B", 1, Op="I"), line(715, "B", 2, Op="U")],
    }
    for path, rows in files.items():
        feed.land(f"doubtful/{path}", rows)


def figures(shop, feed):
    sql = (
        "customer_id, city from silver_customers" if feed == "customers" else "order_id, order_total from silver_orders"
    )
    return {int(key): int(figure) for key, figure in shop.rows(f"select {sql}")}


@pytest.fixture(scope="module")
def built(new_shop):
    """The shop after two builds. Each writer lands its first files, yields, and lands the rest."""
    shop = new_shop()
    writers = [delta, dms, key_only_deletes, debezium, fivetran, fivetran_history, airbyte, doubtful]
    writing = [writer(Feed(shop, name)) for writer in writers for name in FEEDS]
    for is_last in (False, True):
        for writer in writing:
            next(writer, None)
        shop.output = shop.dbt("run", *SELECT, fails=is_last)
    # Its questions are all that fails.
    assert re.findall(r"Done\. .*ERROR=(\d+) SKIP=(\d+)", shop.output) == [("1", "0")], shop.output
    files = shop.rows("select _source_file from held_files union select _source_file from conflicts")
    shop.asked = {file for (file,) in files}
    shop.figures = {feed: figures(shop, feed) for feed in FEEDS}
    return shop


@pytest.mark.parametrize("feed", FEEDS)
@pytest.mark.parametrize("case", CASES)
def test_the_right_row_wins(built, feed, case):
    key, figure = CASES[case]
    assert built.figures[feed].get(key) == figure


def test_a_change_to_one_line_leaves_the_others(built):
    assert built.figures["orders"][421] == 120


def test_no_writers_file_is_asked_about_and_no_row_is_quarantined(built):
    assert {file for file in built.asked if "/doubtful/" not in file} == set()
    assert built.rows("select * from quarantine where _source_file not like '%/doubtful/%'") == []


def test_history_follows_the_writers_times(built):
    def history(key):
        return built.rows(
            f"""select cast(city as integer), date_trunc('minute', __START_AT + interval 1 second),
                date_trunc('minute', __END_AT + interval 1 second)
            from silver_customers_history where customer_id = '{key}' order by __START_AT"""
        )

    assert history(401) == [(1, JAN, MAR)]
    assert history(511) == [(1, JAN, FEB), (2, FEB, None)]
    assert history(512) == [(1, JAN, FEB), (2, FEB, MAR)]
    assert history(515) == [(1, JAN, FEB), (3, MAR, None)]
    assert history(601) == [(1, JAN, MAR)]
    assert [figure for figure, _, _ in history(103)] == [1, 2, 3]


@pytest.mark.parametrize(
    ("file", "setting", "right"),
    [
        ("customers/doubtful/initials.csv", "op", {701: 1, 702: 2}),
        ("orders/doubtful/initials.csv", "op", {701: 1, 702: 2}),
        ("orders/doubtful/one_commit.json", None, {711: 101}),
        ("orders/doubtful/line_updated.json", "line_id", {712: 102}),
        ("orders/doubtful/line_deleted.json", "line_id", {713: 100}),
        ("orders/doubtful/synced_apart.csv", "line_id", {714: 101}),
        ("orders/doubtful/20240201-101500123.csv", None, {715: 102}),
    ],
)
def test_a_doubtful_file_is_right_or_asked_about(built, file, setting, right):
    if file in built.asked:
        assert setting, "These rows have only one reading."
        assert re.search(rf"`[^`\n]*\b{setting}: ", built.output), built.output
    else:
        got = built.figures[file.split("/")[0]]
        assert {key: got.get(key) for key in right} == right
