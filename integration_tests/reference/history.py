"""History by its definition: the current table as it stood at each instant, with equal neighbours joined."""

from collections import Counter

from reference.reading import group_by


def history(rows, table_from):
    return [span for own in group_by(rows, lambda row: row.key).values() for span in intervals(own, table_from)]


def intervals(rows, table_from):
    """`table_from` makes the current table from the rows up to some time."""
    spans, open_spans = [], {}
    for time in sorted({row.time for row in rows}):
        counts = Counter(tuple(row.items()) for row in table_from([row for row in rows if row.time <= time]))
        standing = {(values, copy) for values, count in counts.items() for copy in range(count)}
        for ended in open_spans.keys() - standing:
            open_spans.pop(ended)["__END_AT"] = time
        for values, copy in standing - open_spans.keys():
            spans.append(dict(values, __START_AT=time, __END_AT=None))
            open_spans[values, copy] = spans[-1]
    return spans
