"""The same batches of late rows, deletes and bad rows, through `table:` feeds on both engines, with kills on Trino."""

import json
from types import SimpleNamespace

import pytest
from change_feeds import FEEDS, LET_LATER_WIN, ChangeFeeds
from lakehouse import MONITORING, Lakehouse, differences, literal, public_tables
from shop import Shop

# A batch's files are one delivery here, in which an id may repeat.
RULES = LET_LATER_WIN | {
    "orders": LET_LATER_WIN["orders"] | {"order_discount_differs": "warn", "refunded_amount_differs": "warn"},
    "order_items": LET_LATER_WIN["order_items"] | {"order_item_id_in_two_orders": "warn"},
}
SETTINGS = {"max_quarantine_pct": 100, "rules": RULES}
OPTIONS = {
    "orders": {"repeated_lines": "last"},
    "order_items": {"repeated_lines": "last"},
    "pos_transactions": {"repeated_lines": "keep"},
    "inventory": {"repeated_lines": "last"},
}
COMPARED_WHOLE = ["customers", "products"]
# A table has one name for a column that files spell in several ways.
SPELLINGS = {"_commit_timestamp": "updated_at", "Op": "op", "__op": "op"}

# Each is killed at the worst moment: its rows are committed, and its refresh is not yet logged.
VICTIMS = ["bronze_orders", "stg_inventory", "customers_snapshot", "int_order_lines"]
LOG_STEP = "{% macro commit_refresh(refresh, reason, rows_written, state, query=none) %}"
WAIT_FOR_KILL = """
    {% if this.identifier == env_var('VICTIM', '') %}
        {% do log('Waiting to be killed', info=true) %}
        {% for _ in range(1000) %}{% do run_query('select 1') %}{% endfor %}
    {% endif %}
"""


def make_batches(count):
    feeds = ChangeFeeds("both engines", SETTINGS | {"feeds": OPTIONS}, orders=300)
    batches = [{feed: [] for feed in FEEDS} for _ in range(count)]
    for number, batch in enumerate(batches):
        for path, rows in feeds.batch().items():
            for row in rows:
                named = {SPELLINGS.get(name, name): value for name, value in row.items()}
                batch[path.split("/")[0]].append(named | {"batch": str(number)})
    return batches


def kill_at(lake, victim):
    lake.env["VICTIM"] = victim
    output = ""
    process = lake.start("build")
    for line in process.stdout:
        output += line
        if "Waiting to be killed" in line:
            process.kill()
            break
    process.communicate()
    del lake.env["VICTIM"]
    assert process.returncode == -9, output


@pytest.fixture(scope="module")
def replay(tmp_path_factory):
    duck, lake = Shop(tmp_path_factory.mktemp("duck"), sample=True), Lakehouse(tmp_path_factory.mktemp("lake"))
    lake.edit("macros/state/logs.sql", LOG_STEP, LOG_STEP + WAIT_FOR_KILL)
    raw = f"{lake.schema}_raw"
    replay = SimpleNamespace(duck=duck, lake=lake, differences={}, refreshes={})
    batches = make_batches(3)
    columns = {feed: sorted({name for batch in batches for row in batch[feed] for name in row}) for feed in FEEDS}

    def on_both(sql):
        duck.execute(sql)
        lake.execute(sql)

    def add(batch):
        for feed, rows in batch.items():
            # Trino takes far longer to plan a long VALUES list than to unpack JSON.
            cells = literal(json.dumps([[row.get(name) for name in columns[feed]] for row in rows]))
            insert = f"insert into {raw}.{feed} select " + ", ".join(f"r[{n + 1}]" for n in range(len(columns[feed])))
            duck.execute(f"{insert} from unnest(cast(json({cells}) as varchar[][])) as batch (r)")
            lake.execute(f"{insert} from unnest(cast(json_parse({cells}) as array(array(varchar)))) as batch (r)")

    def build(step, also=()):
        duck.build()
        lake.build()
        replay.differences[step] = differences(duck, lake, [*public_tables(duck), *also])
        replay.refreshes[step] = lake.refreshes()

    on_both(f"create schema {raw}")
    feeds = {}
    for feed in FEEDS:
        on_both(f"create table {raw}.{feed} ({', '.join(name + ' varchar' for name in columns[feed])})")
        feeds[feed] = OPTIONS.get(feed, {}) | {"table": f"{raw}.{feed}"}
        feeds[feed] |= {} if feed in COMPARED_WHOLE else {"grows_by": "batch"}
    duck.settings = lake.settings = SETTINGS | {"feeds": feeds}

    add(batches[0])
    build("first")
    add(batches[1])
    build("second")

    # Rows leave one table, and come to another without raising the column that it grows by.
    on_both(f"delete from {raw}.products where brand = 'Ibex' and batch = '0'")
    add(batches[2] | {"fulfillment": [row | {"batch": "1"} for row in batches[2]["fulfillment"]]})
    for victim in VICTIMS:
        kill_at(lake, victim)
        if victim == "bronze_orders":
            replay.reader_of_unfinished = lake.dbt("run", "--select", "stg_orders", fails=True)
    build("killed", also=MONITORING)
    replay.sent = {feed: sum(len(batch[feed]) for batch in batches) for feed in FEEDS}
    return replay


@pytest.mark.parametrize("step", ["first", "second", "killed"])
def test_every_table_is_the_same_on_both_engines(replay, step):
    assert replay.differences[step] == {}


def test_the_feed_fills_every_table(replay):
    assert [table for table in public_tables(replay.duck) if not replay.duck.rows(f"from {table} limit 1")] == []
    for feed, *counts in replay.duck.rows("select feed, quarantined_rows, superseded_rows from row_accounting"):
        assert all(counts), feed
    assert replay.duck.value("select sum(delete_rows) from row_accounting") > 100


def test_the_second_build_was_incremental(replay):
    tables = ["stg_orders", "silver_orders", "silver_order_items", "silver_customers", "int_daily_orders"]
    assert {table: replay.refreshes["second"][table][0] for table in tables} == dict.fromkeys(tables, "incremental")


def test_each_row_landed_once(replay):
    assert {feed: replay.lake.value(f"select count(*) from bronze_{feed}") for feed in FEEDS} == replay.sent


def test_killed_tables_were_rebuilt_and_nothing_is_left_over(replay):
    rebuilt = replay.lake.rows("select table_name from table_history where reason = 'its last refresh did not finish'")
    assert {("stg_inventory",), ("int_order_lines",)} <= set(rebuilt)
    assert replay.lake.leftovers() == []


def test_an_unfinished_table_is_not_read(replay):
    assert "stg_orders reads bronze_orders, whose last refresh did not finish" in replay.reader_of_unfinished


def test_rows_that_fail_the_key_check_reach_no_report(replay):
    lake = replay.lake
    lake.edit("models/intermediate/int_order_lines.sql", "cast(line_number as", "cast(line_number * 0 as")
    assert "would have more than one row" in lake.dbt("run", "--select", "int_order_lines", fails=True)
    assert "whose last refresh did not finish" in lake.dbt("run", "--select", "int_daily_lines", fails=True)
