PYTHON ?= python3
BIN := .venv/bin
export DO_NOT_TRACK := 1

.PHONY: build lock setup lint test test-all

build: setup
	$(BIN)/dbt build
	@echo
	@echo "The results are in $${MEDALLION_DATABASE:-$(if $(MEDALLION_LANDING),shop,sample).duckdb}. To look at them:"
	@echo '  $(BIN)/dbt show --inline "select * from gold_daily_revenue_by_tier"'
	@echo "  make dashboard"

# make lock MODELS="stg_customers silver_customers"
lock: setup
	@test -n "$(MODELS)" || { echo 'Name the models, as in: make lock MODELS="silver_orders". A build lists those that are not locked.'; exit 1; }
	$(BIN)/dbt build --quiet
	$(BIN)/dbt run-operation lock --args '{models: "$(MODELS)"}'

setup: .venv/requirements.installed

lint: .venv/requirements-dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	MEDALLION_LANDING=landing MEDALLION_DATABASE=:memory: $(BIN)/sqlfluff lint --processes 2 models snapshots tests

test: lint .venv-dashboards/installed
	$(BIN)/pytest -n 3 --dist loadscope -m "not slow"

test-all: lint .venv-dashboards/installed
	$(BIN)/pytest -n 3 --dist loadscope

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/%.installed: %.txt requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -r $<
	touch $@

.PHONY: demo bench bench-dumps

demo: setup
	rm -rf generated/demo demo.duckdb demo.duckdb.wal
	$(BIN)/python -m benchmarks.generate generated/demo --shape demo
	MEDALLION_LANDING=generated/demo MEDALLION_DATABASE=demo.duckdb $(BIN)/dbt build --vars "$$(cat benchmarks/demo.yml)"

# make bench LINES="5000000 50000000" PEERS="textbook floor" SHAPE=text-ids REPEATS=5 FIRST_LOADS=2 MEMORY_LIMIT=4GB
# Only the command line counts, since a shell may export LINES as the height of its terminal.
option = $(if $(filter command line,$(origin $(1))),--$(2) $($(1)))

bench: setup
	$(BIN)/python -m benchmarks.bench $(call option,LINES,lines) $(call option,PEERS,peers) $(call option,SHAPE,shape) \
		$(call option,REPEATS,repeats) $(call option,FIRST_LOADS,first-loads) $(call option,MEMORY_LIMIT,memory-limit)

# make bench-dumps CUSTOMERS=1000000 NIGHTS=30
bench-dumps: setup
	$(BIN)/python -m benchmarks.dumps $(call option,CUSTOMERS,customers) $(call option,NIGHTS,nights)

.PHONY: trino trino-stop test-trino

CONDA ?= micromamba

trino: .venv-trino/installed .trino/env/opt/trino-server
	trino/start

trino-stop:
	trino/stop

# The tests get a new data folder, and a JVM that starts faster.
test-trino: .venv-trino/installed .trino/env/opt/trino-server
	rm -rf .trino/test-data
	TRINO_DATA=$(CURDIR)/.trino/test-data TRINO_JAVA_OPTIONS=-XX:TieredStopAtLevel=1 trino/start
	trap trino/stop EXIT; trap 'exit 130' INT TERM; .venv-trino/bin/pytest integration_tests/trino

.trino/env/opt/trino-server:
	@command -v $(CONDA) > /dev/null || { echo "Trino comes from conda-forge. Install micromamba, or pass CONDA=conda."; exit 1; }
	$(CONDA) create --yes --quiet --prefix $(CURDIR)/.trino/env --override-channels --channel conda-forge trino-server=434

.venv-trino/installed: requirements-trino.txt requirements.txt
	$(PYTHON) -m venv .venv-trino
	.venv-trino/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@

.PHONY: dashboard expectations lineage package

# The first three read the database that the MEDALLION_* variables name.
dashboard: .venv-dashboards/installed
	dashboards/render .venv-dashboards/bin target/dashboards

expectations: setup
	expectations/install $(BIN)
	$(BIN)/dbt test --project-dir expectations --profiles-dir .

lineage: setup .venv-lineage/installed
	$(BIN)/dbt docs generate
	DBT_COLIBRI_NO_VERSION_CHECK=1 .venv-lineage/bin/colibri generate --output-dir target/lineage

DIST ?= dist
VERSION := $(shell sed -n 's/^version: "\(.*\)"/\1/p' dbt_project.yml)

package:
	rm -rf "$(DIST)/retail_medallion"
	mkdir -p "$(DIST)/retail_medallion"
	cp -R dbt_project.yml macros models seeds snapshots tests $(wildcard README.md CHANGELOG.md LICENSE) "$(DIST)/retail_medallion"
	COPYFILE_DISABLE=1 tar -czf "$(DIST)/retail_medallion-$(VERSION).tar.gz" -C "$(DIST)" retail_medallion
	rm -rf "$(DIST)/retail_medallion"

.venv-dashboards/installed .venv-lineage/installed: .venv-%/installed: requirements-%.txt requirements.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@
