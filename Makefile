PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := web/node_modules/.bin
PYTHON_READY := .venv/.installed
NODE_READY := web/node_modules/.installed

.PHONY: play build test lint format bench browsers

play: $(PYTHON_READY)
	$(BIN)/knobel serve

build: $(PYTHON_READY)
	$(BIN)/knobel build --out dist

test: lint build
	$(BIN)/python -m e2e.chromium
	$(BIN)/pytest -n 2 --dist worksteal

lint: $(PYTHON_READY) $(NODE_READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(NODE_BIN)/biome ci --error-on-warnings .
	$(NODE_BIN)/tsc -p web

format: $(PYTHON_READY) $(NODE_READY)
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	$(NODE_BIN)/biome check --write .

bench: $(PYTHON_READY)
	$(BIN)/python -m e2e.bench

browsers: $(PYTHON_READY)
	$(BIN)/python -m e2e.other_browsers

$(PYTHON_READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Knobel needs Python 3.11 or newer.")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

$(NODE_READY): web/package.json web/package-lock.json
	@command -v npm >/dev/null || { echo "Knobel needs Node 20 or newer, with npm." >&2; exit 1; }
	cd web && npm ci --ignore-scripts
	touch $@
