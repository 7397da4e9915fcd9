PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

ON_ALL_CORES := --numprocesses auto --dist worksteal
BIOME := npx --yes @biomejs/biome@2.6.11
TSC := npx --yes --package typescript@5.9.3 tsc

.PHONY: run test quick core engines lint format messages bench

run: $(VENV)/.run
	$(BIN)/dungeon serve $(ARGS)

test: $(VENV)/.dev
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m pytest $(ON_ALL_CORES) $(ARGS)

# Without browsers and server processes.
quick: $(VENV)/.dev
	$(BIN)/python -m pytest $(ON_ALL_CORES) --ignore tests/browser --ignore tests/hosting $(ARGS)

# The editor's core, without a browser. It needs Node.
core:
	node --test tests/core

# Firefox and WebKit. .ci/engines installs what they need.
engines: $(VENV)/.dev
	$(BIN)/python -m pytest tests/engines $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint templates --lint --check
	$(BIOME) ci --error-on-warnings
	$(TSC) --project .
	$(TSC) --project static/js/editor/core

format: $(VENV)/.dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	-$(BIN)/djlint templates --reformat --quiet
	$(BIOME) check --write

# Brings the translations' files up to date with the source. NEW=fr starts another.
messages: $(VENV)/.dev
	$(BIN)/python -m tests.language.catalogue $(NEW)

bench: $(VENV)/.dev
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m tests.benchmarks $(ARGS)

$(VENV)/.created:
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Python 3.11 or newer is needed: make PYTHON=/path/to/python')"
	$(PYTHON) -m venv $(VENV)
	touch $@

$(VENV)/.run: pyproject.toml | $(VENV)/.created
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.dev: pyproject.toml | $(VENV)/.created
	$(BIN)/python -m pip install --quiet --editable ".[dev,hosting]"
	touch $@ $(VENV)/.run
