"""Incremental equals full: random change feeds, checked after every build against a reference in plain Python.

CONVERGENCE_SEED=7 pytest integration_tests/test_convergence.py tries other feeds.
"""

import os
from dataclasses import dataclass, field

import pytest
from change_feeds import FEEDS, ChangeFeeds
from reference.ledger import Ledger
from reference.tables import expected_tables
from refreshes import contents, last_refreshes

SEED = int(os.environ.get("CONVERGENCE_SEED", "1"))
KEEP = {"repeated_lines": "keep"}
SETTINGS = {
    "defaults": {"max_quarantine_pct": 100},
    "text_ids_keep_guests": {
        "max_quarantine_pct": 100,
        "order_id_type": "text",
        "rules": {"orders": {"missing_customer_id": "warn"}},
        "feeds": {"orders": KEEP, "order_items": KEEP, "pos_transactions": KEEP},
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
)


@dataclass
class Replay:
    differences: dict = field(default_factory=dict)
    refreshes: dict = field(default_factory=dict)
    incremental: dict = field(default_factory=dict)
    full: dict = field(default_factory=dict)


@pytest.fixture(scope="module", params=SETTINGS)
def replay(request, new_shop):
    shop, ledger, replay = new_shop(), Ledger(), Replay()
    shop.settings = dict(SETTINGS[request.param])
    feeds = ChangeFeeds(f"{SEED} {request.param}", shop.settings)

    def run(step, batch, command="run"):
        ledger.land(shop, batch)
        shop.dbt(command)
        replay.differences[step] = ledger.differences(shop.rows, shop.settings)
        replay.refreshes[step] = last_refreshes(shop)

    first = feeds.batch(files=8)
    run("first", first)
    mistakes = [feeds.random.choice([path for path in first if path.startswith(feed + "/")]) for feed in FEEDS]
    shop.settings["ignore_deliveries"] = mistakes
    run("withdrawal", feeds.batch(feeds.random.sample(FEEDS, 4), files=1))

    run("every feed", feeds.batch())

    # Each side of a join changes alone: a table must follow the input that did change.
    run("customers, products and items", feeds.batch(["customers", "products", "order_items"]))
    run("orders", feeds.batch(["orders"]))

    ledger.land(shop, feeds.batch())
    shop.dbt("run", "--select", "+silver_orders", "+silver_products")
    run("after a partial build", feeds.batch(["orders", "order_items", "products"]))

    # New content at old paths, and an old file under a new name.
    again = feeds.batch(files=2)
    for feed in FEEDS:
        kept = [path for path in first if path.startswith(feed + "/") and path not in mistakes]
        again[kept[0]] = again.pop(next(path for path in again if path.startswith(feed + "/")))
        timed = [path for path in kept if "updated_at" in first[path][0]]
        again |= {f"{feed}/sent_again.csv": first[path] for path in timed[:1]}
    run("sent again", again, "build")

    replay.incremental = contents(shop, *DERIVED)
    shop.dbt("run", "--full-refresh")
    replay.full = contents(shop, *DERIVED)
    replay.refreshes["full"] = last_refreshes(shop)
    return replay


@pytest.mark.parametrize("table", TABLES)
def test_table_equals_the_reference_after_every_build(replay, table):
    for step, differences in replay.differences.items():
        assert not differences[table], f"after the step '{step}':\n{differences[table]}"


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
