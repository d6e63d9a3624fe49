PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
CYTHON := setup.py $(wildcard solver/*.pyx solver/*.pxd solver/*.h bot/art/toolkit/jpeg/*.p[xy][dx])
PYTEST := $(BIN)/python -m pytest --numprocesses=auto --dist=loadfile
BENCHMARKS ?= solver campaign_hints pictures pages race_pace press

.PHONY: run demo test test-slow lint bench art words clean

run: .venv/installed .venv/compiled
	@$(BIN)/threepeaks run --or-demo

demo: .venv/installed .venv/compiled
	@$(BIN)/threepeaks demo

test: .venv/developing .venv/compiled
	$(PYTEST) -m "not slow"

test-slow: .venv/developing .venv/compiled
	$(PYTEST) -m slow

lint: .venv/developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@if test -d node_modules; then npm run --silent lint; else echo "The page was not checked: run npm install."; fi

bench: .venv/developing .venv/compiled
	@for name in $(BENCHMARKS); do echo "== $$name"; $(BIN)/python -m benchmarks.$$name || exit; done

art: .venv/developing .venv/compiled
	$(BIN)/threepeaks gallery --remake
	$(BIN)/python -m tests.readme_pictures

words: .venv/developing .venv/compiled
	$(BIN)/threepeaks words
	$(BIN)/threepeaks gallery --fonts

clean:
	rm -rf .venv build dist *.egg-info solver/*.so bot/art/toolkit/jpeg/*.so

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "Three Peaks needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# Installing compiles the Cython modules too.
.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing and compiling. This takes a minute."
	$(PIP) Babel Cython setuptools
	$(PIP) --no-build-isolation -e '.[demo]'
	@touch $@ .venv/compiled

.venv/compiled: $(CYTHON) | .venv/installed
	@test $@ -nt $(shell ls -t $(CYTHON) | head -n 1) || $(BIN)/python setup.py --quiet build_ext --inplace
	@touch $@

.venv/developing: .venv/installed
	$(PIP) $$($(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["dev"])')
	@touch $@
