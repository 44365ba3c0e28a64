"""The files that go to a board's root."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from tallybox_device.storage import pack

from ..words.wordbook import ENGINE
from .bundles import homes, keeps_its_files
from .compiler import compile_module
from .early_names import early_names
from .linker import Linker
from .module import Module
from .pack import DEVICE, packed

PACKAGES = (ENGINE, DEVICE)


@cache
def firmware() -> dict[str, bytes]:
    """Each file's path from the root, and its bytes."""
    linker = firmware_linker()
    main, code = linker.script(_main()).encode(), linked(linker)
    return {pack.NAME: packed(), "main.py": main} | code | early_names(code)


def compiled(package: Path) -> dict[str, bytes]:
    """A package with a file for each module."""
    modules = modules_in(package)
    return linked(Linker(modules, {module.name: module.name for module in modules}))


def linked(linker: Linker) -> dict[str, bytes]:
    files = {}
    for name, modules in linker.bundles.items():
        # MicroPython takes a bare folder for a package, so only one with code has an __init__.
        folder = any(other.startswith(name + ".") for other in linker.bundles)
        path = name.replace(".", "/") + ("/__init__.mpy" if folder else ".mpy")
        lines = keeps_its_files(name)  # elsewhere their numbers would take 5 kB, and mean nothing
        files[path] = compile_module(linker.source(modules), name, partial(_place, modules), lines)
    return files


@cache
def firmware_linker() -> Linker:
    modules = [module for package in PACKAGES for module in modules_in(package)]
    return Linker(modules, homes(modules, _main()))


def _main() -> Module:
    path = Path(__file__).parents[1] / "root" / "main.py"  # in a wheel
    return Module("main", path if path.is_file() else DEVICE.parent / "root" / "main.py")


def modules_in(package: Path) -> list[Module]:
    """All but cpython/ folders, games' stats.py, and what no import can name, such as backups."""
    modules = []
    for path in sorted(package.rglob("*.py")):
        parts = path.relative_to(package).with_suffix("").parts
        for_the_pc = "cpython" in parts[:-1] or (parts[0], parts[-1]) == ("games", "stats")
        if not for_the_pc and all(part.isidentifier() for part in parts):
            modules.append(Module(".".join([package.name, *parts]).removesuffix(".__init__"), path))
    return modules


def _place(modules: Sequence[Module], line: int) -> str:
    """Where a line of their bundle came from."""
    for module in modules:
        length = module.source.count("\n")
        if line <= length:
            break
        line -= length
    return module.place(line)
