"""Time the pipeline beside its alternatives, on the same files, taking turns.

    python -m benchmarks.bench --lines 5000000 50000000 --peers textbook floor

Each contender's project, database and log stay in generated/bench/run until the next run.
"""

import argparse
import shutil
import sys
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import duckdb

from benchmarks import chart, machine, report, totals
from benchmarks.contenders import LOADING_PEERS, RELEASES, ROOT, Contender, Dbt, Ours, OursInLittleMemory
from benchmarks.process import CommandFailed, in_child
from benchmarks.queries import time_queries
from benchmarks.results import DAILY_LOAD, FIRST_LOAD, NOTHING_NEW, OURS, Agreement, Results, Run, size_name
from benchmarks.shapes import SHAPES
from benchmarks.workload import Workload

ALL_PEERS = [*LOADING_PEERS, "empty"]


class Benchmark:
    """A contender that fails drops out and the others go on. Results are saved as they come."""

    def __init__(self, results: Results, file: Path, workloads: list[Workload], contenders: list[Contender]) -> None:
        self.results, self.file, self.workloads, self.contenders = results, file, workloads, contenders

    def first_loads(self, repeats: int) -> None:
        for workload in self.workloads:
            workload.land(0)
        loading = [contender for contender in self.contenders if contender.workload]
        for number in range(repeats):
            for contender in self.in_turn(loading, number):
                self.time(contender, FIRST_LOAD, number, afresh=True)
        self.compare(FIRST_LOAD, loading)

    def daily_loads(self, repeats: int) -> None:
        loading = [contender for contender in self.contenders if contender.workload and contender.daily_loads]
        for number in range(repeats):
            for workload in self.workloads:
                workload.land(number + 1)
            for contender in self.in_turn(loading, number):
                self.time(contender, DAILY_LOAD, number)
        self.compare(DAILY_LOAD, loading)

    def idle_builds(self, repeats: int) -> None:
        idle = [contender for contender in self.contenders if contender.name == OURS or not contender.workload]
        for number in range(repeats):
            for contender in self.in_turn(idle, number):
                self.time(contender, NOTHING_NEW, number, afresh=not contender.workload)

    def queries(self, repeats: int) -> None:
        for contender in [contender for contender in self.contenders if contender.name == OURS]:
            try:
                self.results.queries += in_child(time_queries, contender.database, contender.lines, repeats)
            except duckdb.Error as error:
                self.drop(contender, "queries", error)

    def in_turn(self, contenders: list[Contender], number: int) -> list[Contender]:
        """Every other round runs backwards, so that a machine that drifts favours nobody."""
        return [contender for contender in contenders if contender in self.contenders][:: -1 if number % 2 else 1]

    def time(self, contender: Contender, step: str, number: int, afresh: bool = False) -> None:
        try:
            if afresh:
                shutil.rmtree(contender.folder, ignore_errors=True)
                contender.prepare()
                if contender.workload:
                    contender.workload.warm()
            seconds, peak = contender.run()
        except (CommandFailed, OSError) as error:
            self.drop(contender, step, error)
        else:
            run = Run(contender.name, contender.lines, step, number, seconds, peak, contender.database_bytes())
            self.results.runs.append(run)
            print(f"{label(contender)}, {step} {number + 1}: {seconds:.1f} s", file=sys.stderr)
        self.results.save(self.file)

    def compare(self, step: str, contenders: list[Contender]) -> None:
        for workload in self.workloads:
            found = {}
            for contender in self.in_turn([each for each in contenders if each.workload is workload], 0):
                try:
                    found[contender.name] = in_child(totals.of_database, contender.database, contender.schema)
                except duckdb.Error as error:
                    self.drop(contender, f"totals after the {step}", error)
            if not found.keys() & LOADING_PEERS.keys():
                found["the files"] = in_child(totals.of_files, workload.shape, workload.landing)
            if len(found) > 1:
                self.results.agreements.append(Agreement(workload.shape.lines, step, found))

    def drop(self, contender: Contender, step: str, error: Exception) -> None:
        self.contenders.remove(contender)
        self.results.failures.append(f"{label(contender)}, {step}: {str(error).splitlines()[0]}")
        print(self.results.failures[-1], file=sys.stderr)


def label(contender: Contender) -> str:
    return f"{contender.name}, {size_name(contender.lines)}" if contender.lines else contender.name


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("--lines", type=positive, nargs="+", default=[5_000_000], help="one size of history or more; default: 5000000")
    add("--shape", choices=[name for name, shape in SHAPES.items() if not shape.messy], default="standard")
    add("--peers", choices=[*ALL_PEERS, "none"], nargs="+", help="default: all that can read the shape")
    add("--repeats", type=positive, default=3, help="of daily loads, idle builds and queries; default: 3")
    add("--first-loads", type=positive, default=1, help="default: 1")
    add("--memory-limit", metavar="4GB", help="also run our first load under this MEDALLION_MEMORY_LIMIT")
    arguments = parser.parse_args()
    able = [*RELEASES, "empty"] if SHAPES[arguments.shape].multi_line else ALL_PEERS
    arguments.peers = [peer for peer in dict.fromkeys(arguments.peers or able) if peer != "none"]
    if unable := [peer for peer in arguments.peers if peer not in able]:
        parser.error(f"{', '.join(unable)} can read only single-line orders: use the shape standard or text-ids.")
    if "spark" in arguments.peers and not shutil.which("java"):
        parser.error("Spark needs Java 17 or later: install it, or leave spark out of the peers.")
    if arguments.memory_limit and "MEDALLION_MEMORY_LIMIT" not in (ROOT / "profiles.yml").read_text():
        parser.error("profiles.yml does not read MEDALLION_MEMORY_LIMIT, so the limit would have no effect.")
    try:
        arguments.shapes = [replace(SHAPES[arguments.shape], lines=lines) for lines in sorted(set(arguments.lines))]
    except ValueError as error:
        parser.error(str(error))
    return arguments


def main() -> None:
    arguments = parse_arguments()
    folder = ROOT / "generated" / "bench"
    run = folder / "run"
    shutil.rmtree(run, ignore_errors=True)
    workloads = [Workload(shape, folder / "files", run / str(shape.lines)) for shape in arguments.shapes]

    contenders: list[Contender] = []
    for workload in workloads:
        contenders.append(Ours(OURS, workload.folder / OURS, workload))
        peers = [name for name in arguments.peers if name in LOADING_PEERS]
        contenders += [LOADING_PEERS[name](name, workload.folder / name, workload) for name in peers]
        if arguments.memory_limit:
            contenders.append(OursInLittleMemory(arguments.memory_limit, workload))
    if "empty" in arguments.peers:
        contenders += [Dbt("empty", run / "empty", None), Ours("sample", run / "sample", None)]

    results = Results(arguments.shape, machine.describe(arguments.peers))
    file = folder / "results" / f"{datetime.now():%Y%m%d-%H%M%S}-{arguments.shape}.json"
    benchmark = Benchmark(results, file, workloads, contenders)
    benchmark.first_loads(arguments.first_loads)
    benchmark.daily_loads(arguments.repeats)
    if "empty" in arguments.peers:
        benchmark.idle_builds(arguments.repeats)
    benchmark.queries(arguments.repeats)

    results.save(file)
    file.with_suffix(".svg").write_text(chart.draw(results))
    print(report.markdown(results))
    print(f"Saved {file}, and its chart beside it.", file=sys.stderr)
    if results.failures or not all(agreement.holds for agreement in results.agreements):
        sys.exit("A contender failed, or the totals differ.")


if __name__ == "__main__":
    main()
