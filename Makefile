# Each target makes the virtual environment first. README.md has the plain pip commands.
PYTHON ?= python3
BIN := .venv/bin
PORTS := rp2 esp32
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: run test check bench pictures hardware constraints

run: .venv/has-base
	$(BIN)/tallybox sim

test: .venv/has-test
	$(BIN)/pytest -n auto --dist worksteal

check: .venv/has-test .venv/has-check $(PORTS:%=.stubs/%)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	for port in $(PORTS); do $(BIN)/mypy --config-file .ci/mypy-$$port.ini || exit 1; done

# PICO is MicroPython's RPI_PICO image, a .uf2 file from micropython.org.
bench: .venv/has-test $(if $(PICO),.venv/has-bench benchmarks/pico/node_modules)
	$(if $(PICO),$(BIN)/python -m benchmarks.pico figures '$(PICO)',@echo 'For the times on a Pico, add PICO=FILE.uf2')
	$(BIN)/python -m benchmarks
	PYTHONPATH=tests $(BIN)/python -m support.presses

pictures: .venv/has-test
	$(BIN)/python docs/img/make.py
	$(BIN)/python -m docs.img.report
	$(BIN)/python -m docs.img.open

hardware: .venv/has-hardware
	$(MAKE) -C hardware PYTHON=$(abspath $(BIN)/python)

# The newest versions, for every system and Python. Commit them once `make check test` passes.
constraints: | $(BIN)/python
	$(BIN)/python -m pip install --quiet --upgrade uv
	printf 'micropython-%s-stubs\n' $(PORTS) | $(BIN)/uv pip compile pyproject.toml - \
		--extra test --extra check --extra bench --extra hardware \
		--universal --python-version 3.11 --upgrade --quiet --no-annotate \
		--custom-compile-command 'make constraints' --output-file constraints.txt

benchmarks/pico/node_modules: benchmarks/pico/package.json
	cd $(@D) && npm install --silent --no-package-lock
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.$(if $(filter base,$*),,[$*])'
	touch $@

.stubs/%: constraints.txt | $(BIN)/python
	rm -rf $@
	$(INSTALL) --target $@ micropython-$*-stubs
