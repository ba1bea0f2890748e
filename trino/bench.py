"""Times a first and two daily loads on the cluster of `make trino`, and adds up Trino's own statistics for each.

PYTHONPATH=. .venv-trino/bin/python trino/bench.py --lines 5000000
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import time
import urllib.request
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

from trino.dbapi import connect

from benchmarks import generate, totals
from benchmarks.shapes import SHAPES

PORT = os.environ.get("TRINO_PORT", "8080")
SCHEMA = f"bench_{int(time.time())}"
SECONDS: dict[str, float] = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1, "m": 60, "h": 3600}
BYTES: dict[str, float] = {"B": 1, "kB": 2**10, "MB": 2**20, "GB": 2**30}


def run(sql: str) -> list[list[Any]]:
    with connect(host="127.0.0.1", port=int(PORT), user="bench", catalog="iceberg", schema=SCHEMA) as connection:
        return list(connection.cursor().execute(sql).fetchall())


def amount(text: str, units: dict[str, float]) -> float:
    [(number, unit)] = re.findall(r"([\d.]+)(\w+)", text)
    return float(number) * units[unit]


def build(label: str, settings: dict[str, Any]) -> None:
    """Builds under a user name of its own, by which its statements are found."""
    user = f"{SCHEMA}_{label}"
    cluster = {"TRINO_HOST": "127.0.0.1", "TRINO_AUTH": "none", "TRINO_CATALOG": "iceberg"}
    started = time.monotonic()
    subprocess.run(
        [
            Path(sys.executable).with_name("dbt"),
            "build",
            "--quiet",
            "--target",
            "trino",
            "--vars",
            json.dumps(settings),
        ],
        env=os.environ | cluster | {"TRINO_SCHEMA": SCHEMA, "TRINO_USER": user},
        check=True,
    )
    seconds = time.monotonic() - started

    request = urllib.request.Request(f"http://127.0.0.1:{PORT}/v1/query", headers={"X-Trino-User": user})
    with urllib.request.urlopen(request) as response:
        queries = [query for query in json.load(response) if query["session"]["user"] == user]
    cpu: dict[str, float] = defaultdict(float)
    size: dict[str, float] = defaultdict(float)
    rows: Counter[str] = Counter()
    for query in queries:
        node = (re.findall(r'"node_id": "\w+\.\w+\.(\w+)', query["query"]) or ["other"])[0]
        statistics = query["queryStats"]
        cpu[node] += amount(statistics["totalCpuTime"], SECONDS)
        rows[node] += statistics["rawInputPositions"]
        size[node] += amount(statistics["physicalInputDataSize"], BYTES) / 1e6

    print(f"{label}: {seconds:.0f} s, {len(queries)} statements, {sum(cpu.values()):.0f} s of CPU,", end=" ")
    print(f"{rows.total():,} rows and {sum(size.values()):,.0f} MB read")
    for node, _ in rows.most_common(20):
        print(f"    {node:40} {cpu[node]:6.1f} s {rows[node]:13,} rows {size[node]:8.1f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lines", type=int, default=5_000_000)
    parser.add_argument("--days", type=int, default=2, help="daily loads")
    arguments = parser.parse_args()
    shape = replace(SHAPES["standard"], lines=arguments.lines)
    landing = Path("generated/trino").resolve()
    shutil.rmtree(landing, ignore_errors=True)
    generate.write_history(shape, landing)

    run(f"create schema files.{SCHEMA}")
    settings: dict[str, Any] = {"feeds": {}}
    for folder in landing.iterdir():
        table = f"files.{SCHEMA}.{folder.name}"
        header = next(folder.iterdir()).read_text().splitlines()[0]
        run(
            f"create table {table} ({header.replace(',', ' varchar, ')} varchar)"
            f" with (format = 'CSV', skip_header_line_count = 1, external_location = '{folder.as_uri()}')"
        )
        settings["feeds"][folder.name] = {"table": table, "grows_by": "$path"}

    build("first", settings)
    stored = run(
        f"select table_name from information_schema.tables where table_schema = '{SCHEMA}'"
        " and table_type = 'BASE TABLE'"
    )
    files = 'select coalesce(sum(file_size_in_bytes), 0) / 1e6 from "{}$files"'
    sizes = {name: run(files.format(name))[0][0] for (name,) in stored}
    print(f"stored in Iceberg: {sum(sizes.values()):,.0f} MB")
    for name in sorted(sizes, key=sizes.__getitem__, reverse=True)[:10]:
        print(f"    {name:40} {sizes[name]:8.1f} MB", flush=True)
    for day in range(1, arguments.days + 1):
        generate.write_daily_load(shape, day, landing)
        build(f"day_{day}", settings)

    [(orders, revenue, net_revenue)] = run(
        "select sum(order_count), sum(total_revenue), sum(net_revenue) from gold_daily_revenue_by_tier"
    )
    found = [f"{orders:,}", f"{revenue:,.4f}", f"{revenue:,.4f}", f"{net_revenue:,.4f}"]
    expected = totals.of_files(shape, landing)
    if found != expected:
        sys.exit(f"Gold has the totals {found}, but the files have {expected}.")
    print(f"Gold agrees with the files: {orders:,} orders, and net revenue of {net_revenue:,.2f}.")


if __name__ == "__main__":
    main()
