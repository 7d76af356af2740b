# Works with GNU Make 3.81. Every target sets up what it needs.
PYTHON ?= python3
VENV ?= .venv
ARGS ?=
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: train test lint bench pins

train: $(VENV)/.runtime
	$(BIN)/cia train env=twenty_q reward=delta_belief $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: $(VENV)/.runtime
	$(BIN)/python -m benchmarks.step $(ARGS)

# Rewrites the pins from what is installed.
pins: $(VENV)/.dev
	$(BIN)/python -m pip freeze --exclude-editable | sed 's/+.*//' > constraints.txt

$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))' || { \
		echo "cia needs Python 3.11, 3.12 or 3.13, and $(PYTHON) is: $$($(PYTHON) --version 2>&1)"; \
		echo "Install one (https://www.python.org/downloads/), then name it: make $(MAKECMDGOALS) PYTHON=python3.12"; \
		exit 2; }
	@$(PYTHON) -m venv $(VENV) || { \
		echo "Python could not create $(VENV). On Debian or Ubuntu, install python3-venv."; \
		exit 2; }
	@touch $@

$(VENV)/.runtime: $(VENV)/.created pyproject.toml constraints.txt
	@echo "Installing cia into $(VENV). The first time, this takes a few minutes."
	@$(PIP) --constraint constraints.txt --editable .
	@touch $@

$(VENV)/.dev: $(VENV)/.runtime
	@$(PIP) --constraint constraints.txt --editable '.[dev]'
	@touch $@
