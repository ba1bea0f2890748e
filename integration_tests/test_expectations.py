"""The dbt-expectations tests, run against the real package."""

import os
import re
import shutil
from pathlib import Path

import pytest
from shop import ROOT

PACKAGE = Path(os.environ.get("EXPECTATIONS_PACKAGE") or ROOT / "expectations/dbt_packages/dbt_expectations").resolve()
TEST = ["test", "--project-dir", "expectations", "--profiles-dir", "."]
DAMAGE = {
    "to_be_of_type_silver_silver_products_list_price": "alter table silver_products alter list_price type double",
    "to_be_between_gold_gold_customer_cohorts_retention": "update gold_customer_cohorts set retention = 1.5",
    "to_be_in_set_gold_gold_customer_360_segment": "create table vip as select * replace ('vip' as segment)"
    " from gold_customer_360; drop view gold_customer_360; alter table vip rename to gold_customer_360",
    "to_not_match_regex_silver_silver_orders_status": "update int_order_lines set status = 'Shipped'",
    "row_count_to_equal_other_table_silver_silver_customers_history": "delete from silver_customers",
}

pytestmark = pytest.mark.skipif(
    not PACKAGE.is_dir(),
    reason="dbt-expectations is not installed: run `make expectations`, or set EXPECTATIONS_PACKAGE",
)


def test_expectations_hold_for_an_awkward_shop_and_fail_on_damage(shop):
    project = shop.folder / "expectations"
    shutil.copytree(ROOT / "expectations", project, ignore=shutil.ignore_patterns("dbt_packages", "target", "logs"))
    shutil.copytree(PACKAGE, project / "dbt_packages/dbt_expectations", ignore=shutil.ignore_patterns(".git"))
    shop.settings = {"order_id_type": "text", "rules": {"orders": {"missing_customer_id": "warn"}}}
    shop.land("customers/a.csv", "customer_id,email,tier\n007,a@b.c,GOLD\n7,no orders,\n")
    shop.land("products/a.csv", "product_id,list_price\nP1,-1\n")
    shop.land(
        "orders/a.csv",
        "order_id,customer_id,product_id,quantity,unit_price,order_date,status,currency,order_discount\n"
        "A1,007,P1,3,9.99,2024-01-05,Shipped,gbp,10\n"
        "A1,007,P2,1,0.01,2024-01-05,Shipped,gbp,10\n"
        "return,007,P1,-5,9.99,2024-03-05,,gbp,\n"
        "guest,,,1,5,2024-03-05,cancelled,gbp,\n"
        "undated,007,P1,1,5,,,gbp,99\n"
        "future,stranger,P1,1,0,2099-01-01,odd,gbp,\n",
    )
    shop.build()
    assert re.search(r"PASS=(\d\d+) WARN=0 ERROR=0 SKIP=0 .*TOTAL=\1", shop.dbt(*TEST))

    shop.execute(";".join(DAMAGE.values()))
    failed = re.findall(r"of \d+ FAIL \d+ (\w+)", shop.dbt(*TEST, fails=True))
    assert sorted(test for test in DAMAGE for name in failed if test in name) == sorted(DAMAGE)
    assert len(failed) == len(DAMAGE)
