"""Which files count, and at what time their rows take effect."""

import re
from datetime import timedelta

from reference.dumps import changes_in_dumps
from reference.reading import Delivery, group_by, read_file
from reference.rules import check_file
from reference.sources import source_of


def deliveries_of(files, settings):
    """`files` are (path, rows of text, time of load). They arrive by load, and then by name."""

    def order(file):
        path, _, loaded_at = file
        return loaded_at, [int(word) if word.isdigit() else word for word in re.split(r"(\d+)", path)]

    return [
        Delivery(path, texts, loaded_at, source_of(path, settings), arrival)
        for arrival, (path, texts, loaded_at) in enumerate(sorted(files, key=order))
    ]


def read_feed(deliveries, settings):
    """Gives each of a feed's files its status, and returns the rows that count, in the order of their effect."""
    standing = []
    for delivery in deliveries:
        if delivery.path in settings.get("ignore_deliveries", []):
            delivery.status = "withdrawn"
            continue
        standing.append(delivery)
        delivery.rows = read_file(delivery, settings)
        check_file(delivery, settings)
        if any(row.holds_file for row in delivery.rows):
            delivery.status = "held"

    rows = []
    for files in group_by(standing, lambda file: file.source.name).values():
        if files[0].source.delivers != "everything":
            replace_files(files)
            rows += [row for file in files if file.status == "loaded" for row in file.rows if row.is_sound]
    rows += changes_in_dumps([file for file in standing if file.source.delivers == "everything"], rows, settings)
    lower_times(rows)
    return sorted((row for row in rows if not row.is_incomplete), key=lambda row: row.position)


def replace_files(files):
    for index, file in enumerate(files):
        for later in files[index + 1 :]:
            revises = file.source.delivers == "revisions" and later.status == "loaded"
            if later.path == file.path and (revises or (file.status == "held" and mends(later, file))):
                file.status = "replaced"


def mends(later, held):
    """Whether the later file has most of the held one's rows, as valid ones."""

    def cells(row):
        return [cell for cell in row.text.values() if cell]

    def is_same(row, other):
        changed = [cell for cell in cells(row) if cell not in cells(other)]
        is_corrected = row.is_invalid and row.number == other.number and len(changed) <= 1
        return row.identity == other.identity or sorted(cells(row)) == sorted(cells(other)) or is_corrected

    valid = [row for row in later.rows if not row.is_invalid]
    return 2 * sum(any(is_same(row, other) for other in valid) for row in held.rows) > len(held.rows)


def lower_times(rows):
    """Where no row of a key in a file has a time of its own, they move to just before every later file's.

    They keep their order of arrival, a millisecond apart. The files of one load that have no times stay together.
    """
    lowered = {}
    for same_key in group_by(rows, lambda row: row.key).values():
        files = group_by(same_key, lambda row: row.delivery).values()
        yielding = [row for file in files if not any(row.has_own_time for row in file) for row in file]
        yielding.sort(key=lambda row: (row.delivery.arrival, row.time))
        turns = group_by(yielding, lambda row: (row.has_time and row.delivery, row.time)).values()
        for place, turn in enumerate(reversed(turns), 1):
            for row in turn:
                later = [other.time for other in same_key if other.delivery.arrival > row.delivery.arrival]
                if later and min(later) < row.time:
                    lowered[row] = min(later) - timedelta(milliseconds=place)
    for row, time in lowered.items():
        row.time = time
