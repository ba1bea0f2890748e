"""Seeded files in many dialects, with awkward cells. Each is read exactly or refused by name."""

import csv
import gzip
import io
import os
import random
import re
from unittest.mock import ANY

COLUMNS = ["order_id", "customer_id", "product_id", "quantity", "unit_price", "status"]
PIECES = ["a", "1", "0.5", " ", "  ", ",", ";", "\t", "|", '"', '""', "\n", "\r\n", "\r", "\\", "#", "é", "'", "NULL"]
PIECES += ["\xa0", "😀", "order_id", "quantity", "sep=", '","', "\n\n"]
TITLES = [[], [], [], [["Sales report"]], [["Orders, January 2024"], []]]
SEEDS = range(*map(int, os.environ.get("FUZZ_SEEDS", "0,120").split(",")))


def random_export(seed):
    """A file's name and bytes, its columns, and its rows."""
    chance = random.Random(seed)
    columns = chance.sample(COLUMNS, chance.randint(2, len(COLUMNS)))
    pieces = chance.sample(PIECES, chance.randint(2, 8))
    dialect = {
        "delimiter": chance.choice(",;\t|"),
        "quoting": chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    }
    # A writer that never quotes, as many that use tabs do. Its quotes never enclose a whole cell.
    is_bare = chance.random() < 0.2
    if is_bare:
        pieces = ["a", "1", " ", 'x"', '"x']
        dialect |= {"quoting": csv.QUOTE_NONE, "quotechar": None}
    rows = [
        ["".join(chance.choices(pieces, k=chance.randrange(4))) for _ in columns]
        for _ in range(chance.choice([1, 2, 5, 50]))
    ]
    rows = [[cell + "." if is_bare and re.fullmatch(' ?".*" *', cell) else cell for cell in row] for row in rows]
    rows = [row for row in rows if "".join(row).strip() and [re.sub(r'["\s]', "", c) for c in row] != columns]

    text, end = "", chance.choice(["\n", "\r\n", "\r"])
    for row in [*([] if is_bare else chance.choice(TITLES)), columns, *rows]:
        line = io.StringIO()
        csv.writer(line, **dialect).writerow(row)
        text += line.getvalue().removesuffix("\r\n") + end
    content = (chance.choice(["", "\ufeff"]) + text.removesuffix(chance.choice(["", end]))).encode()
    name = f"orders/{'bare' if is_bare else 'quoted'}/{seed}.csv"
    return (*((name + ".gz", gzip.compress(content)) if chance.random() < 0.1 else (name, content)), columns, rows)


def test_no_row_is_merged_shifted_or_dropped(shop):
    files = [random_export(seed) for seed in SEEDS]
    for name, content, *_ in files:
        shop.land(name, content)
    output = shop.dbt("run", "--select", "land_orders", fails=True)
    refused = [file for file in files if f"{file[0]} has " in output]
    assert len([name for name, *_ in refused if "/quoted/" in name]) < len(files) * 0.02, output

    # The others are read with no setting, and the refused ones with the one that their message names.
    sources = {
        kind: {"files": [name for name, *_ in refused if kind in name] + ["none"]} for kind in ["bare", "quoted"]
    }
    shop.settings = {"feeds": {"orders": {"sources": {k: v | {"quoted": k == "quoted"} for k, v in sources.items()}}}}
    shop.dbt("run", "--select", "land_orders")
    landed = {name: [] for name, *_ in files}
    for name, mark, *cells in shop.rows(
        f"select _source_file, _malformed, {', '.join(COLUMNS)} from bronze_orders order by _delivery, _row_number"
    ):
        # Bare quotes that enclose a separator leave their row short, so it is marked for quarantine.
        is_marked = mark and "/bare/" in name
        landed[name].append(ANY if is_marked else (mark, {c: v for c, v in zip(COLUMNS, cells, strict=True) if v}))
    assert [
        (name, content, landed[name])
        for name, content, columns, rows in files
        if landed[name] != [(None, {c: v for c, v in zip(columns, row, strict=True) if v}) for row in rows]
    ] == []
