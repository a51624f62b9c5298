# Pass options to a render with ARGS, as in: make lecture ARGS="--lang ko"
BIN := .venv/bin
LECTURES := $(dir $(wildcard scenes/*/lecture.toml))
GALLERY := 03-cells 07-cost 08-sigmoid 09-roc 12-dashboard
# Each core has a process already, so numpy's threads would only wait. An idle one takes tests from the other.
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest -n 2 --dist worksteal

# Container images often set this, and then each of the tests' many processes would compile what it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: lecture course preview gallery reference setup setup-dev lint test test-slow

lecture: setup
	$(BIN)/python scripts/render.py render $(ARGS)

course: setup
	$(BIN)/python scripts/render.py course $(ARGS)

preview: setup
	$(BIN)/python scripts/render.py render --chapter sweep --quality draft $(ARGS)

# The README's pictures, which together must stay under 5 MB.
gallery: setup
	$(BIN)/python scripts/render.py clips --out media/loops
	mkdir -p media/gallery
	for clip in $(GALLERY); do cp media/loops/clips/$$clip.gif media/gallery/$${clip#*-}.gif || exit 1; done

# docs/stage.md and its pictures, from the stage's docstrings.
reference: setup
	$(BIN)/python scripts/stage_reference.py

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
	$(PYTEST)

test-slow:
	@sh scripts/setup.sh dev firefox
	$(PYTEST) -m slow --durations 20
