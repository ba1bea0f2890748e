"""Compares a built table with the reference's."""

from collections import Counter
from decimal import Decimal

# Which of the keys that a file leaves out is shown as the example is not settled.
RELATIONS = {"conflicts": "(select * replace (if(rule = 'rows_left_out', null, key) as key) from conflicts)"}


def differences(query, table, expected, shown=6):
    """How the table differs in the reference's columns. `query` turns SQL into rows."""
    columns = list(expected[0]) if expected else []
    select = ", ".join(f'"{column}"' for column in columns) or "*"
    built = Counter(tuple(map(exact, row)) for row in query(f"select {select} from {RELATIONS.get(table, table)}"))
    wanted = Counter(tuple(row[column] for column in columns) for row in expected)
    if built == wanted:
        return ""

    lines = [f"{table} ({', '.join(columns)})"]
    for label, rows in (("only built", built - wanted), ("only in the reference", wanted - built)):
        lines.append(f"  {label}: {rows.total()} of {len(expected)} rows")
        lines += ["    " + text for text in sorted(", ".join(map(str, row)) for row in rows)[:shown]]
    return "\n".join(lines)


def exact(value):
    return Decimal(repr(value)) if isinstance(value, float) else value
