"""Every table that the reference knows."""

from reference.accounting import landed_files, quarantine, row_accounting
from reference.conflicts import conflict_rows, rows_left_out, settle
from reference.files import deliveries_of, read_feed
from reference.gold import gold_tables
from reference.reading import FEEDS
from reference.silver import silver_tables


def expected_tables(files, settings):
    """Each table's rows, as dicts. `files` are (path, rows of text, time of load), and `settings` the dbt vars."""
    deliveries = deliveries_of(files, settings)
    rows = {feed: read_feed([file for file in deliveries if file.feed == feed], settings) for feed in FEEDS}
    conflicts = rows_left_out(deliveries) + [case for feed in FEEDS for case in settle(feed, rows[feed])]
    silver = silver_tables(rows)
    monitoring = {
        "row_accounting": row_accounting(deliveries, rows),
        "quarantine": quarantine(deliveries),
        "landed_files": landed_files(deliveries),
        "conflicts": conflict_rows(conflicts, settings),
    }
    return silver | gold_tables(silver) | monitoring


def questions(tables):
    """The files that a build must name as it fails: the held ones, and the later one of each unanswered conflict."""
    held = {file["_source_file"] for file in tables["landed_files"] if file["status"] == "held"}
    return held | {case["_source_file"] for case in tables["conflicts"] if case["action"] == "fail"}
