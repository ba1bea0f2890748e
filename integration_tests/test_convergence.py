"""Incremental equals full: random change feeds, checked after every build against a reference in plain Python.

CONVERGENCE_SEED=7 pytest integration_tests/test_convergence.py tries other feeds.
"""

import os
from dataclasses import dataclass, field

import pytest
from change_feeds import DOUBTS, FEEDS, LET_LATER_WIN, ChangeFeeds
from reference.compare import differences
from reference.ledger import Ledger
from reference.sources import source_of
from reference.tables import expected_tables, questions
from refreshes import contents, last_refreshes

SEED = int(os.environ.get("CONVERGENCE_SEED", "1"))
KEEP = {"repeated_lines": "keep"}
DUMPS = {"delivers": "everything"}
REVISIONS = {"delivers": "revisions"}
MARKET = {"files": "report_*.csv", "customer_id_prefix": "M-"}
SETTINGS = {
    "defaults": {
        "max_quarantine_pct": 100,
        "rules": LET_LATER_WIN | {"customers": {"rows_left_out": "warn"}},
        "feeds": {
            "orders": {"sources": {"market": MARKET | {"where": "type = 'Order'"}}},
            "customers": {"sources": {"market": MARKET | DUMPS, "crm": REVISIONS}},
            "products": {"sources": {"catalog": DUMPS}},
            "pos_transactions": {"sources": {"kiosk": REVISIONS | {"repeated_lines": "last"}}},
            "inventory": DUMPS,
        },
    },
    "text_ids_keep_guests": {
        "max_quarantine_pct": 100,
        "order_id_type": "text",
        "rules": LET_LATER_WIN
        | {"orders": LET_LATER_WIN["orders"] | {"missing_customer_id": "warn", "unknown_status": "warn"}},
        "feeds": {
            "orders": KEEP | {"sources": {"uk": {"id_prefix": "UK-"} | DUMPS, "phone": REVISIONS}},
            "order_items": KEEP | {"sources": {"uk": DUMPS}},
            "customers": {"sources": {"crm": REVISIONS}},
            "pos_transactions": KEEP | {"sources": {"kiosk": {"id_prefix": "K-"} | DUMPS}},
            "clickstream": {"sources": {"app": {"id_prefix": "A-", "where": "agent = 'person'"}}},
        },
    },
}
TABLES = list(expected_tables([], {}))
VIEWS = {"silver_orders_history", "silver_order_items_history"}
RUNNING_TOTALS = [
    "int_daily_orders",
    "int_daily_lines",
    "int_customer_orders",
    "int_cohort_months",
    "int_product_sales",
]
MERGED = [table for table in TABLES if table.startswith("silver_") and table not in VIEWS] + RUNNING_TOTALS
MERGED += ["int_order_lines", "int_ended_lines", "int_line_findings"]
MERGED += ["gold_clickstream_funnel", "gold_fulfillment_health", "gold_store_weekly_revenue"]
DERIVED = (
    "stg_",
    "silver_",
    "gold_",
    "int_",
    "row_accounting",
    "quarantine",
    "orphans",
    "dq_rule_results",
    "landed_files",
    "held_files",
    "conflicts",
)


@dataclass
class Replay:
    differences: dict = field(default_factory=dict)
    refreshes: dict = field(default_factory=dict)
    outcomes: dict = field(default_factory=dict)
    seen: set = field(default_factory=set)
    incremental: dict = field(default_factory=dict)
    full: dict = field(default_factory=dict)


class OpenDatabase:
    """One connection for many queries. Opening the database takes longer than most of them."""

    def __init__(self, shop):
        self.connection = shop.connect()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()

    def rows(self, sql):
        return self.connection.execute(sql).fetchall()


@pytest.fixture(scope="module", params=["defaults", pytest.param("text_ids_keep_guests", marks=pytest.mark.slow)])
def replay(request, new_shop):
    shop, ledger, replay = new_shop(), Ledger(), Replay()
    shop.settings = dict(SETTINGS[request.param])

    def run(step, batch, command="run"):
        ledger.land(shop, batch)
        process = shop.start(command)
        output, _ = process.communicate()
        assert " SKIP=0 " in output and " in model " not in output, output
        with OpenDatabase(shop) as database:
            expected = ledger.expected(database.rows, shop.settings)
            replay.differences[step] = {name: differences(database.rows, name, rows) for name, rows in expected.items()}
            replay.refreshes[step] = last_refreshes(database)
        replay.outcomes[step] = process.returncode, questions(expected), output
        replay.seen |= {file["status"] for file in expected["landed_files"]}

    play(shop, ledger, ChangeFeeds(f"{SEED} {request.param}", shop.settings), run)

    with OpenDatabase(shop) as database:
        replay.incremental = contents(database, *DERIVED)
    shop.dbt("run", "--full-refresh")
    with OpenDatabase(shop) as database:
        replay.full = contents(database, *DERIVED)
        replay.refreshes["full"] = last_refreshes(database)
    return replay


def play(shop, ledger, feeds, run):
    def plain_files(batch, feed):
        """Those of the feed's default source, unless they are dumps."""
        sources = {path: source_of(path, shop.settings) for path in batch if path.startswith(feed + "/")}
        return [path for path, source in sources.items() if source.name == "default" and not source.delivers]

    first = feeds.batch(files=8)
    run("first", first)

    # One customer id has two emails in two sources, until the next build.
    customer = feeds.customers()[0] | {"customer_id": "C0"}
    clash = {"customers/new.csv": [customer], "customers/crm/new.csv": [customer | {"email": "other@example.com"}]}
    mistakes = [feeds.random.choice([path for path in first if path.startswith(feed + "/")]) for feed in FEEDS]
    shop.settings["ignore_deliveries"] = mistakes
    run("withdrawal", feeds.batch(feeds.random.sample(FEEDS, 4), files=1) | clash)

    doubtful = [feeds.doubtful_file(feed) for feed in DOUBTS if plain_files(first, feed)]
    held = {path: spoiled for path, _, spoiled in doubtful}
    run("every feed", feeds.batch(dumps="cut short") | held | {"customers/crm/new.csv": [customer]})

    # Each side of a join changes alone: a table must follow the input that did change.
    run("customers, products and items", feeds.batch(["customers", "products", "order_items"]))
    # Too few of a held file's rows do not mend it.
    path, rows, _ = doubtful[0]
    run("orders", feeds.batch(["orders"]) | {path: rows[:3]})

    ledger.land(shop, feeds.batch(dumps="late"))
    shop.dbt("run", "--select", "+silver_orders", "+silver_products", fails=True)
    mended = {path: rows for path, rows, _ in doubtful}
    run("after a partial build", feeds.batch(["orders", "order_items", "products"]) | mended)

    # New content at old paths, and an old file under a new name.
    again = feeds.batch(files=2)
    for feed in FEEDS:
        kept = [path for path in plain_files(first, feed) if path not in mistakes]
        if kept:
            again[kept[0]] = again.pop(plain_files(again, feed)[0])
        timed = [path for path in kept if "updated_at" in first[path][0]]
        again |= {f"{feed}/sent_again.csv": first[path] for path in timed[:1]}
    run("sent again", again, "build")


@pytest.mark.parametrize("table", TABLES)
def test_table_equals_the_reference_after_every_build(replay, table):
    for step, found in replay.differences.items():
        assert not found[table], f"after the step '{step}':\n{found[table]}"


def test_a_build_fails_just_when_a_file_is_held_or_a_conflict_is_unanswered(replay):
    for step, (exit_code, files, output) in replay.outcomes.items():
        assert bool(exit_code) == bool(files), f"in the step '{step}', with questions about {files}:\n{output}"
        assert [path for path in files if path not in output] == [], f"in the step '{step}':\n{output}"


def test_files_had_every_status(replay):
    assert replay.seen == {"loaded", "held", "replaced", "withdrawn"}


def test_the_reference_knows_every_silver_and_gold_table(replay):
    assert {name for name in replay.full if name.startswith(("silver_", "gold_"))} <= set(TABLES)
    assert all(replay.full[table] for table in TABLES)


def test_every_column_equals_a_full_refresh(replay):
    assert replay.incremental.keys() == replay.full.keys()
    for table, rows in replay.full.items():
        assert replay.incremental[table] == rows, table


@pytest.mark.parametrize("step", ["every feed", "sent again"])
def test_later_builds_were_incremental(replay, step):
    assert {table: replay.refreshes[step][table][0] for table in MERGED} == dict.fromkeys(MERGED, "incremental")


@pytest.mark.parametrize("step", ["customers, products and items", "orders"])
def test_a_build_of_some_feeds_rebuilt_no_merged_table(replay, step):
    assert {replay.refreshes[step][table][0] for table in MERGED} == {"incremental", "no_op"}


def test_the_full_refresh_was_full(replay):
    refreshes = replay.refreshes["full"]
    assert {refreshes[table][0] for table in TABLES if table.startswith(("silver_", "gold_"))} == {"full"}
