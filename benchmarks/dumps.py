"""Time the nightly build of a shop that dumps all its customers each night, and check what the builds made of them.

    python -m benchmarks.dumps --customers 1000000 --nights 30

Each night about 1% of the customers change, 0.1% are new and 0.1% are gone. A dump has no time of its own. The files,
the database and the log stay in generated/dumps until the next run.
"""

import argparse
import json
import resource
import shutil
import sys
from pathlib import Path

import duckdb

from benchmarks import machine
from benchmarks.contenders import ROOT, Ours
from benchmarks.process import CommandFailed, in_child

SETTINGS = {"feeds": {"customers": {"delivers": "everything"}}}
COLUMNS = "customer_id, first_name, last_name, email, city, region, signup_date, tier"
EARLY_NIGHT = 3  # the first two also pay for empty tables and cold caches

# The truth is each customer's versions, from the night of their first dump up to the first that lacks them.
TRUTH = """
    create table versions (customer bigint, version integer, first_night integer, end_night integer);
    create macro fate(customer, night) as hash(customer || '/' || night) % 1000;
    create view history as
    select
        'C' || (1000001 + customer) as customer_id,
        'First' || hash(customer) % 500 as first_name,
        'Last' || hash(customer) % 5003 as last_name,
        'customer' || customer || '@example.com' as email,
        'City' || (customer + version) % 200 as city,
        ['West', 'East', 'South', 'Midwest'][1 + (customer + version) % 4] as region,
        date '2020-01-01' + cast(customer % 1500 as integer) as signup_date,
        ['bronze', 'silver', 'gold'][1 + (customer + version // 2) % 3] as tier,
        first_night,
        end_night
    from versions
"""


class Dumped(Ours):
    def dbt(self, task: str) -> list[str]:
        return [*super().dbt(task), "--vars", json.dumps(SETTINGS)]


def write_dump(truth: Path, landing: Path, customers: int, night: int) -> None:
    """Move the truth on by one night, and write out the customers that it then has."""
    new = customers // 1000
    first = 0 if night == 1 else customers + (night - 2) * new
    (landing / "customers").mkdir(parents=True, exist_ok=True)
    with duckdb.connect(truth) as connection:
        connection.execute("set enable_progress_bar = false")
        if night == 1:
            connection.execute(TRUTH)
        connection.execute(f"""
            update versions set end_night = {night} where end_night is null and fate(customer, {night}) <= 10;
            insert into versions
            select customer, version + 1, {night}, null
            from versions
            where end_night = {night} and fate(customer, {night}) > 0;
            insert into versions select range, 0, {night}, null from range({first}, {customers + (night - 1) * new})""")
        dump = connection.sql(f"select {COLUMNS} from history where end_night is null order by customer_id")
        dump.write_csv(str(landing / "customers" / f"night_{night:03}.csv"), header=True)


def compare(truth: Path, database: Path) -> dict[str, tuple[int, int]]:
    """For each table, the rows that it should have, and how many rows are missing or surplus."""
    current = f"select {COLUMNS} from history where end_night is null"
    # A dump's time is that of its load, so the nth time in the history is the nth night.
    by_night = f"""
        with nights as (
            select __START_AT as night_at, dense_rank() over (order by __START_AT) as night
            from shop.silver_customers_history
            group by 1
        )
        select {COLUMNS}, starts.night, case when __END_AT is not null then coalesce(ends.night, -1) end
        from shop.silver_customers_history
        inner join nights as starts on __START_AT = starts.night_at
        left join nights as ends on __END_AT = ends.night_at"""
    queries = {
        "silver_customers": (current, f"select {COLUMNS} from shop.silver_customers"),
        "silver_customers_history": ("select * from history", by_night),
        "customers_snapshot": (current, f"select {COLUMNS} from shop.customers_snapshot where dbt_valid_to is null"),
    }
    counts = {}
    with duckdb.connect(truth, read_only=True) as connection:
        connection.execute("attach '{}' as shop (read_only)".format(str(database).replace("'", "''")))
        for table, (right, got) in queries.items():
            [(rows, wrong)] = connection.execute(f"""
                select
                    (select count(*) from ({right})),
                    (select count(*) from (({right}) except all ({got})))
                    + (select count(*) from (({got}) except all ({right})))""").fetchall()
            counts[table] = (rows, wrong)
    return counts


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(folder: Path, customers: int, nights: int) -> bool:
    """Print each night's figures, and say whether the tables are right."""
    shutil.rmtree(folder, ignore_errors=True)
    truth, landing = folder / "truth.duckdb", folder / "landing"
    ours = Dumped("ours", folder / "project", None)
    ours.env["MEDALLION_LANDING"] = str(landing)
    ours.prepare()

    print(f"{customers:,} customers; " + "; ".join(machine.describe([]).values()))
    print("\n| night | wall s | CPU s | peak MB | database MB |\n| ---: | ---: | ---: | ---: | ---: |")
    wall, cpu = {}, {}
    for night in range(1, nights + 1):
        in_child(write_dump, truth, landing, customers, night)
        before = cpu_seconds()
        wall[night], peak = ours.run()
        cpu[night] = cpu_seconds() - before
        sizes = f"{peak / 1e6:,.0f} | {ours.database_bytes() / 1e6:,.0f}"
        print(f"| {night} | {wall[night]:.1f} | {cpu[night]:.1f} | {sizes} |", flush=True)
    print(
        f"\nNight {nights} against night {EARLY_NIGHT}: {wall[nights] / wall[EARLY_NIGHT]:.2f} times the wall time, "
        f"{cpu[nights] / cpu[EARLY_NIGHT]:.2f} times the CPU.\n"
    )

    counts = compare(truth, ours.database)
    for table, (rows, wrong) in counts.items():
        print(f"{table}: {rows:,} rows expected, " + (f"{wrong:,} MISSING OR SURPLUS" if wrong else "all equal"))
    return not any(wrong for _, wrong in counts.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--customers", type=int, default=1_000_000, help="in the first dump; default: 1000000")
    parser.add_argument("--nights", type=int, default=30, help="default: 30")
    arguments = parser.parse_args()
    if arguments.customers < 1000 or arguments.nights < EARLY_NIGHT:
        parser.error(f"It takes at least 1000 customers and {EARLY_NIGHT} nights.")
    try:
        sys.exit(0 if run(ROOT / "generated" / "dumps", arguments.customers, arguments.nights) else 1)
    except CommandFailed as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
