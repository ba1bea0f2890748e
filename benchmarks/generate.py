"""Write the exports of a made-up shoe shop: one CSV file per feed per day, the same bytes for the same options.

    python -m benchmarks.generate landing --shape standard --lines 5000000
    python -m benchmarks.generate landing --shape standard --lines 5000000 --daily-load 1

Every value is a function of the seed and the row's number (feeds/shop.sql), so any day can be written on its own.
"""

import argparse
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import duckdb

from benchmarks.shapes import SHAPES, Shape

QUERIES = Path(__file__).with_name("feeds")
BASIC_FEEDS = ["orders", "customers", "products"]
FURTHER_FEEDS = ["order_items", "pos_transactions", "inventory", "clickstream", "fulfillment"]
FEEDS_BY_SHOP = ["orders", "order_items", "fulfillment"]
LINES_IN_MEMORY = 1_000_000

DEMO_SETTINGS = Path(__file__).with_name("demo.yml")
# The outlet's system writes semicolons, days before months, and decimal commas.
OUTLET_COLUMNS = {
    "orders": """
        order_id as "Order No", strftime(order_date, '%d/%m/%Y') as "Placed On", customer_id as "Account",
        status as "State", strftime(updated_at, '%d/%m/%Y %H:%M:%S') as "Changed At"
    """,
    "order_items": """
        order_id as "Order No", order_item_id as "Position", product_id as "Article", quantity as "Pairs",
        replace(unit_price, '.', ',') as "Price", discount_pct || '%' as "Reduction"
    """,
}


def write_history(shape: Shape, landing: Path) -> None:
    step = max(1, shape.days * LINES_IN_MEMORY // shape.lines)
    _write(shape, landing, [range(day, min(day + step, shape.days)) for day in range(0, shape.days, step)])


def write_daily_load(shape: Shape, number: int, landing: Path) -> None:
    """Write the files of the day that lies `number` days after the history."""
    if number < 1:
        raise ValueError("Daily loads are numbered from 1.")
    _write(shape, landing, [range(shape.days + number - 1, shape.days + number)])


def _write(shape: Shape, landing: Path, periods: list[range]) -> None:
    if _date(shape, periods[-1][-1]) >= date.today():
        raise ValueError("The shop's last day must lie in the past: ask for an earlier daily load.")
    values = asdict(shape) | {
        "orders": shape.orders,
        "customers": shape.customers,
        "first_day": _date(shape, 0),
        "all_days": periods[-1].stop,
    }
    with duckdb.connect() as connection, ThreadPoolExecutor(os.cpu_count()) as pool:
        connection.execute("set enable_progress_bar = false")
        connection.execute((QUERIES / "shop.sql").read_text().format(**values))
        for feed in BASIC_FEEDS + (FURTHER_FEEDS if shape.all_feeds else []):
            (landing / feed).mkdir(parents=True, exist_ok=True)
            for period in periods:
                query = (QUERIES / f"{feed}.sql").read_text().format(**values, start=period[0], end=period[-1])
                connection.execute(
                    f"create or replace table batch as select * exclude ({', '.join(_left_out(shape, feed))}) "
                    f"from ({query}) order by file_day, position"
                )
                shop = "shop" if feed in FEEDS_BY_SHOP else "''"
                files = connection.execute(f"select distinct {shop}, file_day from batch").fetchall()
                list(pool.map(partial(_write_file, connection, shape, landing / feed), files))


def _left_out(shape: Shape, feed: str) -> Iterator[str]:
    """The columns of a feed's query that this shape's files don't have."""
    yield "position"
    if feed in ("orders", "customers") and not shape.messy:
        yield "updated_at"
    if feed == "orders" and (shape.all_feeds or not shape.multi_line):
        yield from ("line_id", "discount_pct")
    if feed == "orders" and shape.all_feeds:
        yield from ("product_id", "quantity", "unit_price")


def _write_file(connection: duckdb.DuckDBPyConnection, shape: Shape, folder: Path, file: tuple[str, int]) -> None:
    shop, day = file
    columns, condition, separator = "* exclude (file_day)", f"file_day = {day}", ","
    if folder.name in FEEDS_BY_SHOP:
        columns, condition = "* exclude (file_day, shop)", f"{condition} and shop = '{shop}'"
    if shop == "outlet" and folder.name in OUTLET_COLUMNS:
        columns, separator = OUTLET_COLUMNS[folder.name], ";"
    (folder / shop).mkdir(exist_ok=True)
    path = str(folder / shop / f"{_date(shape, day)}.csv").replace("'", "''")
    with connection.cursor() as cursor:
        cursor.execute(f"copy (select {columns} from batch where {condition}) to '{path}' (header, sep '{separator}')")


def _date(shape: Shape, day: int) -> date:
    return shape.last_day + timedelta(days=day + 1 - shape.days)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("landing", type=Path, help="the folder to write into")
    parser.add_argument("--shape", choices=SHAPES, default="demo", help="default: demo")
    parser.add_argument("--lines", type=int, help="order lines in the history")
    parser.add_argument("--days", type=int, help="days of history")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--daily-load", type=int, metavar="N", help="write only the Nth day after the history")
    arguments = parser.parse_args()
    given = {name: value for name in ("lines", "days", "seed") if (value := getattr(arguments, name)) is not None}
    try:
        shape = replace(SHAPES[arguments.shape], **given)
        if arguments.daily_load is None:
            write_history(shape, arguments.landing)
        else:
            write_daily_load(shape, arguments.daily_load, arguments.landing)
    except ValueError as error:
        parser.error(str(error))
    settings = "order_id_type: text" if shape.text_ids else None
    if shape.two_shops:
        settings = f"the settings in {os.path.relpath(DEMO_SETTINGS)}"
    print(f"Wrote {arguments.landing}." + (f" Build it with {settings}." if settings else ""))


if __name__ == "__main__":
    main()
