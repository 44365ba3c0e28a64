"""The files that go to a board's root. The source's folders decide what they are."""

import re
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from tallybox_device.storage import pack

from ..text.wordbook import ENGINE
from .aliases import aliases, renamed
from .compiler import compile_module
from .linker import Linker
from .module import Module
from .pack import DEVICE, packed

PACKAGES = (ENGINE, DEVICE)
_RECORDER = "_recorder"  # the one inner name of the firmware that the virtual board uses


@cache
def firmware() -> dict[str, bytes]:
    """Each file's path from the root, and its bytes."""
    linker = firmware_linker()
    script = linker.script(_main())
    kept = [*re.findall(r"\w+", script), _RECORDER]
    return {pack.NAME: packed(), "main.py": script.encode()} | linked(linker, kept)


def compiled(package: Path, name: str) -> dict[str, bytes]:
    """The virtual board's own package, with a file for each module.

    It gets aliases too, since it shares the table of names with the firmware under test.
    """
    called = re.findall(r"\w+", (DEVICE / "boards" / "micro.py").read_text("utf-8"))
    return linked(Linker(_modules(package, name), lambda one: one.name), [*called, _RECORDER])


def in_source(traceback: str) -> str:
    """A traceback of this release's firmware, with the source's files, lines and functions."""

    def place(found: re.Match[str]) -> str:
        origin = _origin(firmware_linker().bundles.get(found[1], ()), int(found[2]))
        if not origin:
            return found[0]
        module, line = origin
        return f'File "{module.file}", line {line}, in {module.function_at(line)}'

    return re.sub(r'File "(tallybox_[a-z_0-9.]+)", line ([0-9]+), in \S+', place, traceback)


def by_folders(packages: Sequence[Path]) -> Linker:
    return Linker([one for path in packages for one in _modules(path, path.name)], _bundle_of)


def linked(linker: Linker, kept: Sequence[str] | None = None) -> dict[str, bytes]:
    """With `kept`, the names that other code asks for, the inner names get aliases."""
    sources = {name: linker.source(modules) for name, modules in linker.bundles.items()}
    chosen = {} if kept is None else aliases(sources, kept)
    files = {}
    for name, modules in linker.bundles.items():
        # MicroPython takes a bare folder for a package, so only one with code has an __init__.
        folder = any(other.startswith(name + ".") for other in linker.bundles)
        path = name.replace(".", "/") + ("/__init__.mpy" if folder else ".mpy")
        files[path] = renamed(compile_module(sources[name], name, partial(_place, modules)), chosen)
    return files


@cache
def firmware_linker() -> Linker:
    """As by_folders(), but the device's folders that main.py starts with are one module."""
    modules = [one for path in PACKAGES for one in _modules(path, path.name)]
    started = Linker(modules, _bundle_of).started_by(_main())

    def bundle_of(module: Module) -> str:
        bundle = _bundle_of(module)
        return DEVICE.name if bundle in started and bundle.startswith(DEVICE.name) else bundle

    return Linker(modules, bundle_of)


def _main() -> Module:
    path = Path(__file__).parents[1] / "root" / "main.py"  # in a wheel
    return Module("main", path if path.is_file() else DEVICE.parent / "root" / "main.py")


def _bundle_of(module: Module) -> str:
    """A folder's files become one module, but each file or folder in an on_demand one stays apart.

    Those get flat names, since a folder on the board costs two blocks.
    """
    unit = re.match(r"(\w+)\.((?:\w+\.)*on_demand\.\w+)", module.name)
    return f"{unit[1]}.{unit[2].replace('.', '_')}" if unit else module.package


def _modules(package: Path, name: str) -> list[Module]:
    """All but cpython/ folders, games' stats.py, and what no import can name, such as backups."""
    modules = []
    for path in sorted(package.rglob("*.py")):
        parts = path.relative_to(package).with_suffix("").parts
        for_the_pc = "cpython" in parts[:-1] or (parts[0], parts[-1]) == ("games", "stats")
        if not for_the_pc and all(part.isidentifier() for part in parts):
            modules.append(Module(".".join([name, *parts]).removesuffix(".__init__"), path))
    return modules


def _origin(modules: Sequence[Module], line: int) -> tuple[Module, int] | None:
    for module in modules:
        length = module.source.count("\n")
        if line <= length:
            return module, line
        line -= length
    return None


def _place(modules: Sequence[Module], line: int) -> str:
    module, line = _origin(modules, line) or (modules[-1], line)
    return module.place(line)
