# Pass options to a render with ARGS, as in: make lecture ARGS="--lang ko"
BIN := .venv/bin
LECTURES := $(dir $(wildcard scenes/*/lecture.toml))

.PHONY: lecture preview setup setup-dev lint test test-slow

lecture: setup
	$(BIN)/python scripts/render.py render $(ARGS)

preview: setup
	$(BIN)/python scripts/render.py render --chapter sweep --quality draft $(ARGS)

setup:
	@sh scripts/setup.sh

setup-dev:
	@sh scripts/setup.sh dev

lint: setup-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	@# A lecture's folder is its own import root, and two lectures may use the same file names.
	for folder in $(LECTURES); do MYPYPATH=$$folder $(BIN)/mypy $$folder || exit 1; done
	$(BIN)/lint-imports

test: lint
	$(BIN)/python -m pytest -n 2

test-slow: setup-dev
	$(BIN)/python -m pytest -m slow
