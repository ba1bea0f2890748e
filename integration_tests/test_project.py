"""The sample as a newcomer meets it, the project's documentation, and proof that its data tests can fail."""

import json
import re
import shutil
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest
import yaml
from shop import QUIET, ROOT, Shop

PACKAGE = "retail_medallion"


def artifact(shop, name):
    return json.loads((shop.folder / "target" / f"{name}.json").read_text())


def statuses(shop):
    manifest = artifact(shop, "manifest")
    nodes = manifest["nodes"] | manifest["unit_tests"]
    results = [(nodes[result["unique_id"]], result["status"]) for result in artifact(shop, "run_results")["results"]]
    return {node["name"]: status for node, status in results if node["resource_type"] != "operation"}


def contents(shop):
    tables = shop.rows(
        "select table_name from information_schema.tables where table_schema = 'main'"
        " and regexp_matches(table_name, '^(bronze_|silver_|gold_|customers_snapshot)')"
    )
    return {table: shop.rows(f"select * from {table} order by all") for (table,) in tables}


def copy_of(shop, tmp_path_factory):
    folder = tmp_path_factory.mktemp("copy")
    copy = Shop(folder, sample=True)
    shutil.copytree(shop.folder, folder, dirs_exist_ok=True)
    copy.env = shop.env
    return copy


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    shop = Shop(tmp_path_factory.mktemp("sample"), sample=True)
    shop.env["DBT_WRITE_JSON"] = "true"
    # The one build of the suite that starts from the `dbt` command itself.
    command = [Path(sys.executable).with_name("dbt"), "build", "--warn-error"]
    shop.output = subprocess.check_output(command, cwd=shop.folder, env=QUIET | shop.env, text=True)
    shop.first_run = artifact(shop, "run_results")["results"]
    return shop


@pytest.fixture(scope="module")
def documented(built):
    built.dbt("docs", "generate", "--warn-error")
    return artifact(built, "manifest"), artifact(built, "catalog")


def ours(manifest, section, *types):
    nodes = [*manifest[section].values()]
    if section == "nodes":
        nodes += [node for versions in manifest["disabled"].values() for node in versions]
    return [node for node in nodes if node["package_name"] == PACKAGE and node["resource_type"] in types]


def test_repeated_orders_and_customers_count_once(built):
    tables = ["bronze_orders", "silver_orders", "bronze_customers", "silver_customers"]
    assert [built.value(f"select count(*) from {table}") for table in tables] == [9, 8, 5, 4]
    assert built.rows("select status, order_total from silver_orders where order_id = 1001") == [
        ("completed", Decimal("59.98"))
    ]
    assert built.value("select sum(net_revenue) from gold_daily_revenue") == Decimal("728.41")


def test_the_build_has_no_warning_and_says_where_to_look(built):
    assert "WARN=0 ERROR=0 SKIP=0" in built.output
    assert "Results are in shop.duckdb" in built.output
    assert "dbt show" in built.output


def test_every_shipped_model_is_locked(built):
    assert "make lock" not in built.output
    locked = yaml.safe_load((ROOT / "models/_lock.yml").read_text())["macros"][0]["config"]["meta"]
    assert set(locked) <= {path.stem for folder in ("models", "snapshots") for path in (ROOT / folder).rglob("*.sql")}


def test_compiled_staging_is_short(built):
    compiled = (built.folder / "target/compiled/retail_medallion/models/staging/stg_orders.sql").read_bytes()
    assert compiled.count(b"\n") <= 300 and len(compiled) <= 16_000


def test_a_plain_build_runs_few_tests(built):
    kinds = [result["unique_id"].split(".")[0] for result in built.first_run]
    assert 0 < kinds.count("test") <= 10
    assert "unit_test" not in kinds


@pytest.mark.parametrize("command", ["build", "run"])
def test_running_again_changes_nothing(built, command):
    before = contents(built)
    built.dbt(command, "--warn-error")
    assert contents(built) == before


def test_dbt_test_passes_alone(built):
    built.dbt("test", "--warn-error")
    manifest = artifact(built, "manifest")
    tests = [node for node in manifest["nodes"].values() if node["resource_type"] == "test"]
    assert statuses(built) == {test["name"]: "pass" for test in [*tests, *manifest["unit_tests"].values()]}


def test_edits_to_seeds_show_after_a_plain_build(built, tmp_path_factory):
    shop = copy_of(built, tmp_path_factory)
    shop.edit("seeds/bronze_orders.csv", "1002,C002,P002,1,", "1002,C002,P002,2,")
    shop.edit("seeds/bronze_orders.csv", "1006,C002,P003,2,19.99,2024-01-18,completed,2024-01-18 16:10:00,web\n", "")
    shop.edit("seeds/bronze_customers.csv", "2023-08-14,bronze", "2023-08-14,platinum")
    shop.build("--warn-error")
    assert shop.rows(
        "select order_count, net_revenue from gold_daily_revenue_by_tier where customer_tier = 'platinum'"
    ) == [(1, Decimal("299.98"))]
    assert shop.rows(
        "select tier, dbt_valid_to is null from customers_snapshot where customer_id = 'C002' order by dbt_valid_from"
    ) == [("bronze", False), ("platinum", True)]


# The start of a test's name, and a fault that it must notice.
FAULTS = {
    "every_row_is_accounted_for": "delete from silver_clickstream where event_id = 'E1'",
    "net_revenue_agrees_across_marts": "update gold_product_performance set net_revenue = net_revenue + 0.0001",
    "till_revenue_agrees_with_silver": "delete from gold_store_weekly_revenue where store_id = 'S02'",
    "order_total_is_the_sum_of_its_lines": "update int_order_lines set line_count = 2 where order_id = 1002",
    "stored_tables_equal_their_queries": "update int_daily_lines set region = 'North' where region = 'South'",
    "snapshot_has_one_version_at_a_time": "insert into customers_snapshot from customers_snapshot limit 1",
    "intervals_never_overlap_silver_customers_history": (
        "update silver_customers_history set __END_AT = __END_AT + interval 1 second"
    ),
    "open_intervals_equal_silver_customers_history": "update silver_customers_history set city = 'Nowhere'",
    "open_intervals_equal_silver_orders_history": "update int_order_lines set currency = 'EUR'",
    "open_intervals_equal_silver_order_items_history": "update int_order_lines set unit_price = 1",
    "unique_combination_gold_clickstream_funnel": "update gold_clickstream_funnel set category = null",
    "unique_silver_fulfillment__key": "update silver_fulfillment set _key = 'same'",
}


def test_data_tests_notice_tampering_and_nothing_else(built, tmp_path_factory):
    shop = copy_of(built, tmp_path_factory)
    shop.execute(";".join(FAULTS.values()))
    output = shop.dbt("test", "--exclude-resource-type", "unit_test", fails=True)
    assert {"int_daily_lines", "int_order_lines"} <= set(re.findall(r"(\w+) differs from its query", output))
    noticed = {
        next((fault for fault in FAULTS if name.startswith(fault)), name): status
        for name, status in statuses(shop).items()
        if status != "pass"
    }
    assert noticed == dict.fromkeys(FAULTS, "fail") | {"snapshot_matches_silver_customers": "warn"}


def test_lineage_runs_from_bronze_to_gold(documented):
    manifest, _ = documented

    def layers_above(node):
        parents = manifest["parent_map"][node]
        return {parent.split(".")[2].split("_")[0] for parent in parents}.union(*map(layers_above, parents))

    marts = [node for node in manifest["nodes"] if node.startswith(f"model.{PACKAGE}.gold_")]
    assert len(marts) >= 9
    assert [mart for mart in marts if not layers_above(mart) >= {"bronze", "stg", "silver"}] == []


def test_every_mart_has_a_unit_test(documented):
    manifest, _ = documented
    marts = {node["name"] for node in ours(manifest, "nodes", "model") if node["name"].startswith("gold_")}
    assert marts - {test["model"] for test in manifest["unit_tests"].values()} == set()


def test_the_docs_site_has_an_overview_and_layer_colours(documented):
    manifest, _ = documented
    assert f"doc.{PACKAGE}.__overview__" in manifest["docs"]
    tables = ours(manifest, "nodes", "model", "seed", "snapshot")
    assert [node["name"] for node in tables if not node["config"]["docs"]["node_color"]] == []


def test_every_table_singular_test_and_documented_macro_is_described(documented):
    manifest, _ = documented
    nodes = [
        node for node in ours(manifest, "nodes", "model", "seed", "snapshot", "test") if "test_metadata" not in node
    ]
    called = set(re.findall(r"(\w+)\(", "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))))
    macros = [macro for macro in ours(manifest, "macros", "macro") if macro["name"] in called]
    assert len(macros) > 15
    undescribed = [node for node in nodes + macros if not node["description"]]
    commented = [node for node in nodes if node["fqn"][1] == "audit" and node["raw_code"].startswith("-- ")]
    assert [node["name"] for node in undescribed if node not in commented] == []


def test_the_described_columns_are_the_built_columns(documented):
    manifest, catalog = documented
    differences = {}
    for node in ours(manifest, "nodes", "model", "snapshot"):
        # Bronze's columns are those of the shop's files, and an ephemeral model has no table.
        if node["config"]["materialized"] not in ("bronze", "ephemeral"):
            described = {name for name, column in node["columns"].items() if column["description"]}
            differences[node["name"]] = described ^ set(catalog["nodes"][node["unique_id"]]["columns"])
    assert len(differences) > 40
    assert {name: columns for name, columns in differences.items() if columns} == {}


def test_no_macro_is_dead(documented):
    manifest, _ = documented
    code = {macro["name"]: macro["macro_sql"] for macro in ours(manifest, "macros", "macro")}

    def words(text):
        return set(re.findall(r"\w+", re.sub(r"{#.*?#}", "", text, flags=re.DOTALL)))

    # dbt itself calls overrides of its own macros, and the materializations and generic tests that nodes name.
    used = {macro["name"] for macro in manifest["macros"].values() if macro["package_name"] != PACKAGE}
    for page in (ROOT / "docs").glob("*.md"):
        used |= set(re.findall(r"run-operation (\w+)", page.read_text()))
    for node in ours(manifest, "nodes", "model", "seed", "snapshot", "test", "operation"):
        used |= words(node["raw_code"] + json.dumps([node["config"].get(hook) for hook in ("pre-hook", "post-hook")]))
        used |= {name for name in code if name.startswith(f"materialization_{node['config']['materialized']}_")}
    while live := [name for name in code if name in used or name.partition("__")[2] in used]:
        used = used.union(*(words(code.pop(name)) for name in live))
    assert list(code) == []
