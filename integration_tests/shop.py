"""A scratch copy of the project with a landing folder and a database, driven by real dbt."""

import csv
import io
import json
import os
import re
import shutil
from pathlib import Path

import duckdb
from warm_dbt import Dbt

ROOT = Path(__file__).resolve().parent.parent
PROJECT = ["dbt_project.yml", "profiles.yml", "selectors.yml", "macros", "models", "seeds", "snapshots", "tests"]
# dbt's own records take a fifth of a small build. A test that reads one passes --write-json or --log-level-file.
QUIET = {"DO_NOT_TRACK": "1", "DBT_USE_COLORS": "false", "DBT_WRITE_JSON": "false", "DBT_LOG_LEVEL_FILE": "none"}
PARSE_CACHE = "target/partial_parse.msgpack"


class Shop:
    def __init__(self, folder, sample=False):
        self.folder = folder
        self.landing = folder / "landing"
        self.database = folder / "shop.duckdb"
        self.settings = {}
        # Relative paths are the same in every copy, so one parse of the project serves them all.
        self.env = {"MEDALLION_DATABASE": "shop.duckdb"} | ({} if sample else {"MEDALLION_LANDING": "landing"})
        folder.mkdir(parents=True, exist_ok=True)
        for name in PROJECT:
            if (ROOT / name).exists():
                (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)

    def land(self, path, content):
        """Write text, bytes or a list of dicts (as CSV) into the landing folder."""
        if isinstance(content, list):
            content = as_csv(content)
        file = self.landing / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file

    def edit(self, path, old, new):
        file = self.folder / path
        assert old in file.read_text(), f"{path} does not contain {old!r}"
        file.write_text(file.read_text().replace(old, new))

    def start(self, *args, setup=None):
        settings = ["--vars", json.dumps(self.settings)] if self.settings else []
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("MEDALLION_", "DBT_"))}
        return Dbt([*args, *settings], self.folder, inherited | QUIET | self.env, setup)

    def dbt(self, *args, fails=False):
        """Run dbt, check that it succeeds or fails as expected, and return what it printed."""
        process = self.start(*args)
        output, _ = process.communicate()
        assert (process.returncode != 0) == fails, re.sub(r"(?m)^.* of \d+ (START|SKIP) .*\n", "", output)
        return output

    def build(self, *args, fails=False):
        return self.dbt("build", *args, fails=fails)

    def connect(self):
        """For reading. Over a few rows, this step of DuckDB's planner is half of a view's time."""
        return duckdb.connect(self.database, read_only=True, config={"disabled_optimizers": "projection_pullup"})

    def rows(self, sql):
        with self.connect() as connection:
            return connection.execute(sql).fetchall()

    def value(self, sql):
        [(value,)] = self.rows(sql)
        return value

    def execute(self, sql):
        with duckdb.connect(self.database) as connection:
            connection.execute(sql)


def as_csv(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(name for row in rows for name in row)), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()
