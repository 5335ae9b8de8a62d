PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := static/node_modules/.bin

.PHONY: run test lint format setup app

run: setup ## Serve a demo battle
	$(BIN)/umpire serve --demo --data .data $(ARGS)

test: setup ## Run every test
	$(BIN)/pytest -n 2 $(ARGS)

lint: setup ## Run the linters, the type checkers and the import rules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(NODE_BIN)/biome ci --error-on-warnings
	$(BIN)/mypy
	$(NODE_BIN)/tsc --project static
	$(BIN)/lint-imports

format: setup
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format
	$(NODE_BIN)/biome check --write

setup: .venv/installed app

app: static/node_modules/.package-lock.json
	node static/build.mjs

.venv/installed: pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[dev]'
	touch $@

static/node_modules/.package-lock.json: static/package-lock.json
	cd static && npm ci --include=dev --ignore-scripts
