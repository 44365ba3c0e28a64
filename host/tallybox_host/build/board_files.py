"""The files that go to a board's root. The source's folders decide what they are."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from tallybox_device.storage import pack

from ..text.wordbook import ENGINE
from .compiler import compile_module
from .linker import Linker
from .module import Module
from .pack import DEVICE, packed

PACKAGES = (ENGINE, DEVICE)


@cache
def firmware() -> dict[str, bytes]:
    """Each file's path from the root, and its bytes."""
    here = Path(__file__).parents[1]
    main = here / "root" / "main.py"  # in a wheel
    main = main if main.is_file() else DEVICE.parent / "root" / "main.py"
    linker = firmware_linker()
    files = {pack.NAME: packed(), "main.py": linker.script(Module("main", main)).encode()}
    return files | linked(linker)


def compiled(package: Path, name: str) -> dict[str, bytes]:
    """Any package, with a file for each module."""
    return linked(Linker(_modules(package, name), lambda module: module.name))


def origin(file: str, line: int) -> tuple[str, int]:
    """The source file and line that a traceback from this release's firmware means."""
    return _origin(firmware_linker().bundles.get(file, ()), line) or (file, line)


def by_folders(packages: Sequence[Path]) -> Linker:
    return Linker([one for path in packages for one in _modules(path, path.name)], _bundle_of)


def linked(linker: Linker) -> dict[str, bytes]:
    files = {}
    for name, modules in linker.bundles.items():
        # MicroPython takes a bare folder for a package, so only one with code has an __init__.
        folder = any(other.startswith(name + ".") for other in linker.bundles)
        path = name.replace(".", "/") + ("/__init__.mpy" if folder else ".mpy")
        files[path] = compile_module(linker.source(modules), name, partial(_place, modules))
    return files


@cache
def firmware_linker() -> Linker:
    return by_folders(PACKAGES)


def _bundle_of(module: Module) -> str:
    """A folder's files become one module, but each file in an on_demand folder stays apart.

    Those get flat names, since a folder on the board costs two blocks.
    """
    top, _, rest = module.name.partition(".")
    return f"{top}.{rest.replace('.', '_')}" if ".on_demand." in module.name else module.package


def _modules(package: Path, name: str) -> list[Module]:
    """All but cpython/ folders, games' stats.py, and what no import can name, such as backups."""
    modules = []
    for path in sorted(package.rglob("*.py")):
        parts = path.relative_to(package).with_suffix("").parts
        for_the_pc = "cpython" in parts[:-1] or (parts[0], parts[-1]) == ("games", "stats")
        if not for_the_pc and all(part.isidentifier() for part in parts):
            modules.append(Module(".".join([name, *parts]).removesuffix(".__init__"), path))
    return modules


def _origin(modules: Sequence[Module], line: int) -> tuple[str, int] | None:
    for module in modules:
        length = module.source.count("\n")
        if line <= length:
            return module.file, line
        line -= length
    return None


def _place(modules: Sequence[Module], line: int) -> str:
    return "{}, line {}".format(*_origin(modules, line) or (modules[-1].file, line))
