# Each target makes the virtual environment first. README.md has the plain pip commands.
PYTHON ?= python3
BIN := .venv/bin
PORTS := rp2 esp32

.PHONY: run test check bench pictures hardware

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

hardware: .venv/has-hardware
	$(MAKE) -C hardware PYTHON=$(abspath $(BIN)/python)

benchmarks/pico/node_modules: benchmarks/pico/package.json
	cd $(@D) && npm install --silent --no-package-lock
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.$(if $(filter base,$*),,[$*])'
	touch $@

.stubs/%: | $(BIN)/python
	$(BIN)/python -m pip install --quiet --target $@ micropython-$*-stubs
