"""The project as a package of another, installed from a tarball and from git."""

import http.server
import json
import shutil
import subprocess
import threading
from decimal import Decimal
from functools import partial

import pytest
from shop import PROJECT, ROOT, Shop

ORDERS = "order_id,customer_id,product_id,quantity,unit_price,order_date,currency\n"
FLAG = "flags: {require_ref_searches_node_package_before_root: true}\n"
HOST = {
    "profiles.yml": "host: {target: dev, outputs: {dev: {type: duckdb, path: shop.duckdb, threads: 4}}}",
    "dbt_project.yml": """
name: host
profile: host
on-run-end: ["create or replace table hook_ran as select 1 as one"]
vars:
  currency: USD
  retail_medallion: {order_id_type: text}
""",
    "models/total.sql": "select sum(net_revenue) as total from {{ ref('retail_medallion', 'gold_daily_revenue') }}",
}
# Each of these has the name of something in the package.
NAMESAKES = {
    "macros/own.sql": """
{% macro setting(name) %}'own'{% endmacro %}
{% macro sql_text(value) %}'own'{% endmacro %}
{% macro is_cancelled(status) %}true{% endmacro %}
{% macro open_build() %}select error('own'){% endmacro %}
{% macro generate_schema_name(name, node) %}{{ 'own_' ~ name if name else target.schema }}{% endmacro %}
""",
    "models/stg_orders.sql": "select {{ setting('x') }} as word, '{{ var('currency') }}' as currency",
    "seeds/bronze_rates.csv": "rate\n7\n",
    "snapshots/own.sql": """
{% snapshot own_snapshot %}
{{ config(unique_key='word', strategy='check', check_cols='all') }} select * from {{ ref('stg_orders') }}
{% endsnapshot %}
""",
}


class Host(Shop):
    """A project with none of our files in it."""

    def __init__(self, folder, package, files):
        self.folder, self.landing, self.database = folder, folder / "landing", folder / "shop.duckdb"
        self.settings, self.env = (
            {},
            {"MEDALLION_LANDING": "landing", "DBT_WRITE_JSON": "true", "NO_PROXY": "127.0.0.1"},
        )
        for name, text in (files | {"packages.yml": json.dumps({"packages": [package]})}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        self.dbt("deps")

    def build_twice(self):
        self.land("orders/1.csv", ORDERS + "A1,C,P,2,29.99,2024-03-01,GBP\nA2,C,P,1,5,2024-03-01,GBP\n")
        output = self.build("--warn-error")
        assert self.value("from total") == Decimal("64.98")
        self.land("orders/2.csv", ORDERS + "A2,C,P,3,5,2024-03-01,GBP\nA3,C,P,1,100,2024-03-02,GBP\n")
        self.build()
        assert self.value("from total") == Decimal("174.98")
        return output

    def tables(self, schema):
        return {name for (name,) in self.rows(f"select name from (show all tables) where schema = '{schema}'")}


@pytest.fixture
def tarball(tmp_path):
    subprocess.run(["make", "package", f"DIST={tmp_path / 'dist'}"], cwd=ROOT, check=True)
    [file] = (tmp_path / "dist").iterdir()
    handler = partial(http.server.SimpleHTTPRequestHandler, directory=file.parent)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield {"tarball": f"http://127.0.0.1:{server.server_port}/{file.name}", "name": "retail_medallion"}
        server.shutdown()


@pytest.fixture
def repository(tmp_path):
    if not shutil.which("git"):
        pytest.skip("no git on PATH")
    folder = Shop(tmp_path / "repository").folder
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for command in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Release"]):
        subprocess.run(git + command, cwd=folder, check=True, capture_output=True)
    return {"git": folder.as_uri(), "revision": "main"}


def test_from_a_tarball(tmp_path, tarball):
    host = Host(tmp_path / "host", tarball, HOST)
    installed = {file.name for file in (host.folder / "dbt_packages/retail_medallion").iterdir()}
    assert installed & set(PROJECT) == set(PROJECT) - {"profiles.yml", "selectors.yml"}

    assert "does not use the var currency of host" in host.build_twice()
    assert host.tables("main") == {"total", "hook_ran"}
    assert host.value("select count(*) from main_medallion.silver_orders") == 3

    manifest = json.loads((host.folder / "target/manifest.json").read_text())
    ran = {
        result["unique_id"] for result in json.loads((host.folder / "target/run_results.json").read_text())["results"]
    }
    assert "test.retail_medallion.net_revenue_agrees_across_marts" in ran
    assert [name for name in ran if name.startswith("unit_test.")] == []
    assert [name for name, node in manifest["nodes"].items() if "audit" in node["tags"]] == []


def test_from_git_in_a_host_with_the_same_names(tmp_path, repository):
    host = Host(tmp_path / "host", repository, HOST | NAMESAKES)
    assert "require_ref_searches_node_package_before_root: true" in host.build(fails=True)
    assert host.rows("show all tables") == []

    host.edit("dbt_project.yml", "vars:\n", FLAG + "vars:\n")
    host.build_twice()
    assert host.tables("main") == {"total", "hook_ran", "stg_orders", "bronze_rates", "own_snapshot"}
    assert host.rows("select word, currency, rate from own_snapshot, bronze_rates") == [("own", "USD", 7)]
    assert "gold_daily_revenue" in host.tables("own_medallion")

    # A currency that is scoped to the package does count, and here holds a file.
    host.edit("dbt_project.yml", "{order_id_type: text}", "{order_id_type: text, currency: GBP}")
    host.land("orders/3.csv", ORDERS + "".join(f"E{number},C,P,1,5,2024-03-01,EUR\n" for number in range(21)))
    assert "orders/3.csv: other_currency" in host.build(fails=True)

    # Neither that file nor a bad setting of ours stops a run of the host's own nodes.
    logged = host.rows("from main_medallion_log.refreshes")
    host.settings = {"order_id_type": "misspelt"}
    assert "Landed" not in host.build("--select", "package:host")
    assert host.rows("from main_medallion_log.refreshes") == logged
    assert host.value("from total") == Decimal("174.98")
