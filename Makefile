PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
CLUES ?= crane=bygbg

.PHONY: run serve test lint chromium test-slow bench

run: .venv/.run
	$(BIN)/quintile hint $(CLUES)

serve: .venv/.run
	$(BIN)/quintile serve

test: lint chromium
	$(BIN)/pytest

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

chromium: .venv/.dev
	$(BIN)/python -m tests.web.chromium

test-slow: .venv/.dev
	$(BIN)/pytest -m slow

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(if $(PEER),--peer $(PEER)) $(ONLY)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[cluster,dev]'
	touch $@ .venv/.run
