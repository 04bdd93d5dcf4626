# Set any of these as in `make run HOST=0.0.0.0`. The first two may also come from the environment.
PYTHON ?= python3
PORT ?= 8000
# Not these: conda and tcsh export a HOST of their own, and a stray ARGS could skip tests.
HOST := 127.0.0.1
ARGS :=

VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# The tests start hundreds of processes, and each would compile the whole casino again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run sandbox test test-slow test-page lint lint-web openapi soak bench train

run: $(VENV)/run.done
	@exec $(BIN)/casino serve --host $(HOST) --port $(PORT)

sandbox: $(VENV)/run.done
	@exec $(BIN)/casino serve --sandbox --host $(HOST) --port $(PORT)

test: $(VENV)/dev.done
	$(BIN)/pytest --ignore tests/web -m 'not slow' -n auto --dist worksteal $(ARGS)

test-slow: $(VENV)/dev.done
	$(BIN)/pytest --ignore tests/web -m slow -n auto --dist worksteal $(ARGS)

test-page: $(VENV)/dev.done
	$(BIN)/pytest -n auto --dist worksteal tests/web $(ARGS)

lint: $(VENV)/dev.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-web: $(VENV)/dev.done
	bash .ci/web

openapi: $(VENV)/run.done
	$(BIN)/python -m tools.record_examples
	$(BIN)/python -m tools.write_openapi

soak: $(VENV)/dev.done
	SIMULATION=long $(BIN)/pytest -n 2 tests/simulation/test_simulation.py
	SIMULATION=long $(BIN)/pytest tests/simulation/test_race.py

bench: $(VENV)/dev.done
	$(BIN)/python -m benchmarks $(ARGS)

train: $(VENV)/dev.done
	$(BIN)/python -m tools.trainer $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $(VENV)

$(VENV)/run.done: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

$(VENV)/dev.done: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[test,lint]'
	@touch $@ $(VENV)/run.done
