PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := web/node_modules/.bin
PYTHON_READY := .venv/.installed
NODE_READY := web/node_modules/.installed

# Without bytecode, each of the many Pythons that the tests start would compile Knobel again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play build test lint format bench cluster browsers arena tutor fuzz simulate mutate screenshots

play: $(PYTHON_READY)
	$(BIN)/knobel serve

build: $(PYTHON_READY)
	$(BIN)/knobel build --out dist

# A worker keeps about one core busy. The third fills the gaps in which the others wait.
test: $(PYTHON_READY) $(NODE_READY)
	$(MAKE) --jobs 2 lint build
	$(BIN)/python -m e2e.chromium
	$(BIN)/python -m e2e.relays
	$(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder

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

cluster: $(PYTHON_READY) $(NODE_READY)
	$(BIN)/python -m e2e.cluster

browsers: $(PYTHON_READY)
	$(BIN)/python -m e2e.other_browsers

arena: $(PYTHON_READY)
	for game in bidding beans beans5; do \
	  $(BIN)/knobel arena $$game expert steady --games 2000 && \
	  $(BIN)/knobel arena $$game expert steady steady steady --games 400 && \
	  $(BIN)/knobel arena $$game expert sharp --games 400 && \
	  $(BIN)/knobel arena $$game sharp steady --games 400 && \
	  $(BIN)/knobel arena $$game steady casual --games 400 && \
	  $(BIN)/knobel arena $$game casual novice --games 400 && \
	  $(BIN)/knobel arena $$game expert steady --games 600 --deck tests/data/unseen-$$game.txt && \
	  $(BIN)/python scripts/measure_crib.py $$game || exit; \
	done
	for rounds in 5 3 1; do $(BIN)/knobel arena bidding expert steady --games 2000 --rules "{\"rounds\": $$rounds}" || exit; done
	for target in 9 5; do $(BIN)/knobel arena beans expert steady --games 400 --rules "{\"target\": $$target}" || exit; done
	for target in 7 4; do $(BIN)/knobel arena beans5 expert steady --games 400 --rules "{\"target\": $$target}" || exit; done
	$(BIN)/python scripts/measure_decks.py beans5 --makes ours --games 2000
	for game in beans beans5; do $(BIN)/python scripts/measure_decks.py $$game || exit; done

tutor: $(PYTHON_READY)
	$(BIN)/python scripts/check_tutor.py
	$(BIN)/python scripts/check_prospects.py

fuzz: $(PYTHON_READY)
	KNOBEL_FUZZ=long $(BIN)/pytest -n 2 --timeout 0 tests/test_fuzz.py tests/test_fuzz_links_and_storage.py \
	  tests/together/test_trust.py tests/core/test_goals.py

simulate: $(PYTHON_READY)
	$(BIN)/python -m tests.together.simulation 10000

mutate: $(PYTHON_READY)
	$(BIN)/python -m pip install --quiet cosmic-ray==8.9.0
	$(BIN)/python scripts/mutate.py

screenshots: $(PYTHON_READY)
	$(BIN)/python -m e2e.screenshots

$(PYTHON_READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Knobel needs Python 3.11 or newer.")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --only-binary numpy --constraint constraints.txt --editable '.[dev]' || \
	  { echo "If pip found no numpy for this Python, delete .venv and run: make play PYTHON=python3.14" >&2; exit 1; }
	touch $@

$(NODE_READY): web/package.json web/package-lock.json
	@command -v npm >/dev/null || { echo "Knobel needs Node 20.19 or newer, with npm." >&2; exit 1; }
	cd web && npm ci --ignore-scripts
	touch $@
