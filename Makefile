PYTHON ?= python3
BIN := .venv/bin

.PHONY: run site check test sweeps lint chromium bench browsers updates screenshots clean

run: site
	PYTHONPATH=py $(PYTHON) -m burrow serve $(ARGS)

site:
	$(PYTHON) -m tools.build_site

# For hosts that build the site but have no browser.
check: lint site
	$(BIN)/pytest -n 2 --ignore=tests/browser

test:
	$(MAKE) --jobs=3 lint site chromium
	$(BIN)/pytest -n 2 --dist=worksteal $(ARGS)

# The engines' tests, on samples that are too large for every commit.
sweeps: .venv/installed site
	BURROW_SWEEP=1 $(BIN)/pytest -n 2 --dist=worksteal tests/books tests/maze tests/mines tests/test_wheel.py $(ARGS)

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

chromium: .venv/installed
	$(BIN)/python tools/chromium.py

bench: site chromium
	$(BIN)/pip install --quiet --editable ".[engines,dev,bench]"
	$(BIN)/python -m benchmarks $(ARGS)

browsers: .venv/installed site
	$(BIN)/pip install --quiet --editable ".[engines,dev,browsers]"
	$(BIN)/pytest tests/other_browsers.py $(ARGS)

updates: site chromium
	$(BIN)/pytest tests/update_from_release.py $(ARGS)

screenshots: site chromium
	$(BIN)/python -m tools.screenshots

clean:
	rm -rf .venv build dist node_modules

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --editable ".[engines,dev]"
	touch $@
