"""Imported once, by the process that warm_dbt forks. What it remembers is keyed by a text, so edits count."""

import contextlib
import functools
import gc
import importlib
import os
import tempfile
from pathlib import Path

import jinja2
import parsedatetime
from dbt.cli.main import dbtRunner
from dbt_common.clients.jinja import get_template
from dbt_common.tests import enable_test_caching

ROOT = Path(__file__).resolve().parent.parent
compiled = {}
compile_template = jinja2.Environment.compile


def compile_once(environment, source, *args, **options):
    key = (type(environment), source, args, tuple(options.items()), tuple(environment.filters))
    if key not in compiled:
        compiled[key] = compile_template(environment, source, *args, **options)
    return compiled[key]


gc.disable()
enable_test_caching()
jinja2.Environment.compile = compile_once
# dbt builds these tables of date words anew for each query's result.
parsedatetime.Constants = functools.cache(parsedatetime.Constants)
for module in [
    "task.build",
    "task.retry",
    "task.run_operation",
    "adapters.duckdb.environments.local",
    "adapters.trino",
]:
    with contextlib.suppress(ImportError):
        importlib.import_module(f"dbt.{module}")

# A fork would lose the threads of a database or of the static parser, so this starts neither.
os.environ.update(DO_NOT_TRACK="1", MEDALLION_DATABASE=":memory:")
with tempfile.TemporaryDirectory() as folder:
    paths = ["--project-dir", ROOT, "--profiles-dir", ROOT, "--target-path", folder, "--log-path", folder]
    # The second time reads the first's result, for which dbt generates code.
    for _ in range(2):
        parsed = dbtRunner().invoke(
            ["parse", "--quiet", "--no-static-parser", "--log-level-file", "none", *map(str, paths)]
        )
for macro in parsed.result.macros.values() if parsed.success else []:
    get_template(macro.macro_sql, {})
