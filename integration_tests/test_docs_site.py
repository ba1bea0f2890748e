"""dbt's docs site, opened in a browser."""

import pytest
from browser import evaluate, needs_browser
from shop import Shop

pytestmark = needs_browser


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    sample = Shop(tmp_path_factory.mktemp("docs"), sample=True)
    sample.dbt("docs", "generate", "--static", "--write-json")
    return sample.folder / "target/static_index.html"


def test_graph_leads_from_a_seed_through_each_layer_to_a_dashboard(site):
    upstream = "graph.getElementById('exposure.retail_medallion.finance_dashboard').predecessors('node')"
    drawn = evaluate(site, upstream + ".filter(':visible').map(node => node.data('label'))", "#!/overview?g_v=1")
    assert {"bronze_orders", "stg_orders", "silver_orders", "gold_daily_revenue_by_tier"} <= set(drawn)
    assert "silver_clickstream" not in drawn


def test_dashboard_has_a_page_that_names_its_model(site):
    page = "#!/exposure/exposure.retail_medallion.products_dashboard"
    text = evaluate(site, "document.body.innerText", page)
    assert "Best sellers and what will run out." in text
    assert "gold_product_performance" in text.partition("Depends On")[2]
