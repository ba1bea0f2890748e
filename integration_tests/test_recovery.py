"""Whatever happens to a build, the next plain build is right."""

import copy
import resource
import signal
from functools import partial

import pytest
from change_feeds import LET_LATER_WIN, ChangeFeeds
from reference.ledger import Ledger
from refreshes import copy_of

# One feed of each kind. The others recover by the same code, and would only double the time.
FEEDS = ["orders", "order_items", "customers", "products"]
# Two batches can end up in one load here, and `last` settles what that makes ambiguous.
LAST = {"repeated_lines": "last"}
SETTINGS = {
    "max_quarantine_pct": 100,
    "rules": LET_LATER_WIN,
    "feeds": {"orders": LAST, "order_items": LAST, "pos_transactions": LAST},
}


class Story:
    """A shop, the files that it was sent, and more where they came from."""

    def __init__(self, shop):
        self.shop, self.ledger, self.feeds = shop, Ledger(), ChangeFeeds("recovery", SETTINGS, orders=60)

    def land(self, files=2):
        self.ledger.land(self.shop, self.feeds.batch(FEEDS, files=files, changes=15))

    def check_next_build(self):
        self.land()
        self.shop.build()
        self.ledger.check(self.shop)


@pytest.fixture(scope="module")
def built(new_shop):
    story = Story(new_shop())
    story.shop.settings = SETTINGS
    story.land(files=6)
    story.shop.build()
    return story


@pytest.fixture
def story(built, tmp_path):
    """A shop that was built once, with new files waiting."""
    story = copy.deepcopy(built)
    story.shop = copy_of(built.shop, tmp_path)
    story.land()
    return story


def read_until(process, *words):
    for line in process.stdout:
        if all(word in line for word in words):
            return
    pytest.fail(f"dbt ended before it printed {words}")


def test_a_build_killed_between_bronze_and_gold(story):
    process = story.shop.start("build")
    read_until(process, "START", "model", ".int_order_lines ")
    process.kill()
    process.communicate()
    assert process.returncode == -signal.SIGKILL
    story.check_next_build()


def test_a_model_that_fails(story):
    # The model is as it was, so nothing makes it start afresh: it must pick up the rows that it missed.
    story.shop.execute("alter table silver_customers rename column customer_id to broken")
    output = story.shop.build(fails=True)
    assert "Error in model silver_customers " in output
    story.shop.execute("alter table silver_customers rename column broken to customer_id")
    story.check_next_build()


def test_a_full_disk(story):
    process = story.shop.start("build", setup=partial(resource.setrlimit, resource.RLIMIT_FSIZE, (100_000, 100_000)))
    output, _ = process.communicate()
    assert process.returncode != 0 and "shop.duckdb" in output and "File too large" in output, output
    story.check_next_build()


def test_builds_of_parts_of_the_graph(story):
    story.shop.dbt("run", "--select", "+silver_orders", "+silver_customers", "land_products")
    story.land()
    # Here silver and gold run although their inputs have not.
    story.shop.dbt("run", "--select", "land_orders", "silver_orders+", "silver_products+")
    story.check_next_build()


def test_a_second_build_meanwhile(story):
    first = story.shop.start("build")
    read_until(first, "OK", "model", "_orders ")
    first.send_signal(signal.SIGSTOP)
    try:
        output = story.shop.build(fails=True)
    finally:
        first.send_signal(signal.SIGCONT)
    rest, _ = first.communicate()
    assert "lock" in output
    assert first.returncode == 0, rest
    story.ledger.check(story.shop)


def test_a_clock_set_back(story):
    # To the next build, a last build from the future looks the same as a clock that was set back.
    story.shop.execute("update main_medallion_log.refreshes set refreshed_at = refreshed_at + interval 1 year")
    last_build = story.shop.value("select max(refreshed_at) from table_history")
    waiting = len(story.ledger.files) - story.shop.value("select count(*) from landed_files")
    story.shop.build()
    story.ledger.check(story.shop)
    assert story.shop.value(f"select count(*) from landed_files where _loaded_at > '{last_build}'") == waiting


def test_a_database_of_a_newer_format_is_refused_untouched(story):
    story.shop.execute("update main_medallion_log.format set version = version + 1")
    before = story.shop.database.read_bytes()
    output = story.shop.build("--full-refresh", fails=True)
    assert "is in format" in output and "Nothing was changed" in output
    assert story.shop.database.read_bytes() == before
    assert list(story.shop.folder.glob("*.wal")) == []
