"""A source that delivers everything, as the changes from each dump to the next."""

from collections import Counter
from dataclasses import dataclass, replace

from reference.reading import WITH_LINES, Row, group_by


@dataclass
class Known:
    """What a source last said of a key."""

    last_row: Row
    content: Counter | None
    is_live: bool


def changes_in_dumps(dumps, other_rows, settings):
    """The rows that take effect. A dump that may be cut short is held, until a later one loads."""
    changes = []
    for files in group_by(dumps, lambda dump: dump.source.name).values():
        known = {}
        readable = [dump for dump in files if dump.status == "loaded"]
        for dump in sorted(readable, key=time_of) if all(map(time_of, readable)) else readable:
            if is_cut_short(dump, known, settings):
                dump.status = "held"
            else:
                changes += apply_dump(dump, known, other_rows)
        for index, dump in enumerate(files):
            if dump.status == "held":
                # The lines of a dump are weighed together only once it loads.
                for row in dump.rows:
                    row.is_incomplete = False
            if dump.status == "held" and any(later.status == "loaded" for later in files[index:]):
                dump.status = "replaced"
    return changes


def time_of(dump):
    """The one time of all its rows, if there is one."""
    times = {row.time if row.has_time else None for row in dump.rows if not row.is_invalid}
    return times.pop() if len(times) == 1 else None


def is_cut_short(dump, known, settings):
    live = {key for key, last in known.items() if last.is_live}
    lacking = live - {row.identity for row in dump.rows}
    return len(lacking) > 20 and len(lacking) * 100 > len(live) * settings.get("max_missing_pct", 20)


def apply_dump(dump, known, other_rows):
    own_time = time_of(dump)
    dumped_at = own_time or dump.loaded_at
    keys = group_by(dump.rows, lambda row: row.identity)
    sent_elsewhere = group_by(
        (row for row in other_rows if row.delivery.arrival < dump.arrival), lambda row: row.identity
    )
    changes = []

    def delete(last, time):
        values = last.last_row.values | (
            {"line_id": None, "product_id": None} if dump.feed in ("orders", "pos_transactions") else {}
        )
        implied = {"number": 0, "is_delete": True, "is_incomplete": False, "has_own_time": bool(own_time)}
        changes.append(replace(last.last_row, delivery=dump, values=values, time=time, **implied))
        return Known(changes[-1], None, is_live=False)

    for key, last in known.items():
        if last.is_live and key not in keys:
            known[key] = delete(last, max(last.last_row.time, dumped_at))

    for key, rows in keys.items():
        last, sound = known.get(key), [row for row in rows if row.is_sound]
        content = Counter((*row.values.values(), row.is_delete, None if own_time else row.updated_at) for row in rows)
        is_overtaken = last and any(row.arrival > last.last_row.arrival for row in sent_elsewhere[key])
        if not sound or (last and last.content == content and sound == rows and not is_overtaken):
            continue
        time = max(row.time for row in rows)
        if last and time <= last.last_row.time:
            time = max(last.last_row.time, dumped_at)
        if last and last.is_live and dump.feed in WITH_LINES and sound == rows:
            delete(last, time)
        for row in sound:
            row.time = time
        changes += sound
        known[key] = Known(sound[-1], content, is_live=not all(row.is_delete for row in rows))
    return changes
