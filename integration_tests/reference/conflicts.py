"""The view `conflicts`."""

import re
from collections import Counter

from reference.reading import WITH_LINES, group_by
from reference.sales import Conflict, settle_sales
from reference.sources import action

# The id, the column that tells two of them apart, and its name in the view.
IDS_OF_SOURCES = {"customers": ("customer_id", "email", "email"), "fulfillment": ("shipment_id", "order_id", "order")}
MAY_BE_DUMPS = ["customers", "products", "inventory"]


def settle(feed, rows):
    if feed in WITH_LINES:
        return settle_sales(rows)
    return ids_in_two_sources(rows, *IDS_OF_SOURCES[feed]) if feed in IDS_OF_SOURCES else []


def ids_in_two_sources(rows, id_column, column, name):
    conflicts = []
    rows = sorted((row for row in rows if row[id_column] and not row.is_delete), key=lambda row: row.arrival)
    for key, own_rows in group_by(rows, lambda row: row[id_column]).items():
        last = sorted({row.source.name: row for row in own_rows}.values(), key=lambda row: row.arrival)
        if len({str(row[column]).lower() for row in last}) > 1:
            conflicts.append(Conflict("id_reused", key, last[-1].delivery, last[0].delivery, f"{name}, source"))
    return conflicts


def rows_left_out(deliveries):
    """Files that look like revisions or dumps, in sources that have not said what they deliver."""
    conflicts = []
    unsaid = (file for file in deliveries if file.status == "loaded" and not file.source.delivers)
    for files in group_by(unsaid, lambda file: (file.feed, file.source.name)).values():
        for index, file in enumerate(files):
            before = files[:index]
            same_path = [other for other in before if other.path == file.path]
            like_name = [other for other in before if kind_of(other) == kind_of(file)]
            is_large = all(len(file.texts) * 10 >= len(other.texts) for other in before)
            for earlier in {*same_path[-1:], *like_name[-1:], *before[-1:]}:
                if detail := left_out(file, earlier, may_be_dump=is_large and file.feed in MAY_BE_DUMPS):
                    conflicts.append(Conflict("rows_left_out", None, file, earlier, detail))
    return conflicts


def kind_of(file):
    return re.sub(r"\d\d+", "", file.path)


def left_out(file, earlier, may_be_dump):
    may_be_dump = may_be_dump and len(earlier.texts) / 2 <= len(file.texts) <= len(earlier.texts) * 2
    if not may_be_dump and file.path != earlier.path:
        return None

    def key(row):
        return row.identity, row["line_id"], row["product_id"]

    def content(rows):
        return Counter((row.is_delete, *row.values.values()) for row in rows)

    old, new = group_by(earlier.rows, key), group_by(file.rows, key)
    live = {name for name, rows in old.items() if any(row.is_sound and not row.is_delete for row in rows)}
    kept = live & new.keys()
    changed = {old[name][0].identity for name in kept if content(old[name]) != content(new[name])}
    unchanged = sum(old[name][0].identity not in changed for name in kept)
    is_revision = file.path == earlier.path and unchanged
    has_changes = any(row.is_change or row.is_delete for name in kept for row in new[name])
    is_dump = may_be_dump and not has_changes and (len(kept) * 5 >= len(live) * 4 or unchanged * 2 > len(live))
    return f"{len(live - kept)} of its {len(live)} keys" if live - kept and (is_revision or is_dump) else None


def conflict_rows(conflicts, settings):
    return [
        {
            "feed": case.later.feed,
            "rule": case.rule,
            "action": action(case.later.feed, case.rule, settings),
            "key": case.key,
            "detail": case.detail,
            "_source_file": case.later.path,
            "source_name": case.later.source.name,
            "earlier_source_file": case.earlier.path,
            "earlier_source_name": case.earlier.source.name,
        }
        for case in conflicts
    ]
