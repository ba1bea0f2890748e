"""The pipelines that are timed. Each runs in a copy of its project, so a run is not disturbed by edits."""

import json
import os
import shutil
import subprocess
import sys
from abc import ABC, abstractmethod
from datetime import timedelta
from pathlib import Path

from benchmarks.process import measure
from benchmarks.workload import Workload

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "benchmarks" / "peers"
OUR_PROJECT = ["dbt_project.yml", "profiles.yml", "selectors.yml", "macros", "models", "seeds", "snapshots", "tests"]

RELEASES = {"0.1.0": "cb2d134"}


class Contender(ABC):
    daily_loads = True
    schema = "main"
    database_name = "shop.duckdb"

    def __init__(self, name: str, folder: Path, workload: Workload | None) -> None:
        self.name, self.folder, self.workload = name, folder, workload
        self.lines = workload.shape.lines if workload else 0
        self.database = folder / self.database_name
        self.env = {"DO_NOT_TRACK": "1", "MEDALLION_DATABASE": str(self.database)}
        if workload:
            self.env |= {"MEDALLION_LANDING": str(workload.landing), "ORDER_ID_TYPE": workload.shape.order_id_type}

    def prepare(self) -> None:
        """All that is not timed."""
        shutil.copytree(PEERS / self.name, self.folder)

    @abstractmethod
    def command(self) -> list[str]:
        """What loads the files that have landed."""

    def run(self) -> tuple[float, int]:
        return measure(self.command(), self.folder, self.env)

    def database_bytes(self) -> int:
        files = [*self.folder.glob(f"{self.database_name}*"), *self.database.rglob("*")]
        return sum(file.stat().st_size for file in files if file.is_file())


class Dbt(Contender):
    """Every dbt project runs in our environment, so that all have the same dbt and the same DuckDB."""

    def prepare(self) -> None:
        self.copy_project()
        measure(self.dbt("parse"), self.folder, self.env)

    def copy_project(self) -> None:
        super().prepare()

    def command(self) -> list[str]:
        return self.dbt("build")

    def dbt(self, task: str) -> list[str]:
        text_ids = self.workload and self.workload.shape.text_ids
        settings = ["--vars", json.dumps({"order_id_type": "text"})] if text_ids else []
        return [str(Path(sys.executable).with_name("dbt")), task, "--no-use-colors", *settings]


class Ours(Dbt):
    def copy_project(self) -> None:
        self.folder.mkdir(parents=True)
        for name in OUR_PROJECT:
            if (ROOT / name).is_dir():
                shutil.copytree(ROOT / name, self.folder / name)
            elif (ROOT / name).exists():
                shutil.copy(ROOT / name, self.folder)


class OursInLittleMemory(Ours):
    daily_loads = False

    def __init__(self, limit: str, workload: Workload) -> None:
        super().__init__(f"ours in {limit}", workload.folder / "ours-limited", workload)
        self.env["MEDALLION_MEMORY_LIMIT"] = limit


class Release(Dbt):
    """This project as it was released, out of git."""

    def copy_project(self) -> None:
        self.folder.mkdir(parents=True)
        archive = subprocess.run(["git", "archive", RELEASES[self.name]], cwd=ROOT, check=True, capture_output=True)
        subprocess.run(["tar", "-x"], cwd=self.folder, input=archive.stdout, check=True)


class Floor(Contender):
    def command(self) -> list[str]:
        return [sys.executable, "floor.py"]


class SqlMesh(Contender):
    schema = "shop"
    database_name = "mesh.duckdb"

    def prepare(self) -> None:
        assert self.workload
        super().prepare()
        shape = self.workload.shape
        self.program = str(install(self.name) / "sqlmesh")
        self.env |= {
            "FIRST_DAY": str(shape.last_day - timedelta(days=shape.days - 1)),
            "SQLMESH__DISABLE_ANONYMIZED_ANALYTICS": "true",
            "SQLMESH_HOME": str(self.folder / "home"),
        }
        # Fills its cache of parsed models, as `dbt parse` does for the dbt projects.
        measure([self.program, "dag", "dag.html"], self.folder, self.env)

    def command(self) -> list[str]:
        assert self.workload
        if self.workload.loads_landed:
            return [self.program, "run", "--end", str(self.workload.last_day)]
        morning_after = f"{self.workload.last_day + timedelta(days=1)} 01:00:00"
        return [self.program, "plan", "--auto-apply", "--no-prompts", "--execution-time", morning_after]


class Spark(Contender):
    daily_loads = False  # a MERGE would need a table format such as Delta
    database_name = "tables"

    def prepare(self) -> None:
        super().prepare()
        self.programs = install(self.name)
        self.env |= {
            "PATH": f"{self.programs}{os.pathsep}{os.environ['PATH']}",
            "PYSPARK_PYTHON": str(self.programs / "python"),
            "SPARK_LOCAL_IP": "127.0.0.1",
        }

    def command(self) -> list[str]:
        settings = {
            "spark.master": "local[*]",
            "spark.driver.memory": f"{memory_bytes() // 2 // 2**20}m",
            "spark.driver.bindAddress": "127.0.0.1",
            "spark.driver.host": "127.0.0.1",
            "spark.ui.enabled": "false",
            "spark.log.level": "WARN",
            "spark.local.dir": self.folder / "scratch",
            # The default of 200 is meant for a cluster. Spark's tuning guide advises two or three tasks a core.
            "spark.sql.shuffle.partitions": 3 * (os.cpu_count() or 1),
        }
        options = [part for name, value in settings.items() for part in ("--conf", f"{name}={value}")]
        return [str(self.programs / "spark-submit"), *options, "spark_pipeline.py"]


LOADING_PEERS: dict[str, type[Contender]] = {"textbook": Dbt, "sqlmesh": SqlMesh, "spark": Spark, "floor": Floor}
LOADING_PEERS |= dict.fromkeys(RELEASES, Release)


def install(peer: str) -> Path:
    """Give a peer an environment of its own, unless it has one with today's pins, and return its bin folder."""
    environment, pins = ROOT / f".venv-{peer}", PEERS / peer / "requirements.txt"
    installed = environment / "requirements.installed"
    if not installed.exists() or installed.read_text() != pins.read_text():
        print(f"Installing {peer} into {environment.name}", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
        pip = [str(environment / "bin" / "pip"), "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "-r", str(pins)], check=True)
        shutil.copy(pins, installed)
    return environment / "bin"


def memory_bytes() -> int:
    return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
