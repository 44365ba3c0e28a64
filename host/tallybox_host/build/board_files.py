"""The files that go to a board's root."""

import contextlib
import hashlib
import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import platformdirs

from tallybox_device.storage import pack

from ..problem import Problem
from ..text.wordbook import ENGINE
from .linker import Linker, Module
from .pack import DEVICE, packed

PACKAGES = (ENGINE, DEVICE)


@cache
def firmware() -> dict[str, bytes]:
    """Each file's path from the root, and its bytes."""
    here = Path(__file__).parents[1]
    main = here / "root" / "main.py"  # in a wheel
    main = main if main.is_file() else DEVICE.parent / "root" / "main.py"
    linker = _firmware_linker()
    files = {pack.NAME: packed(), "main.py": linker.script(Module("main", main)).encode()}
    return files | _linked(linker)


def compiled(package: Path, name: str) -> dict[str, bytes]:
    """Any package, with a file for each module."""
    return _linked(Linker(_modules(package, name), lambda module: module.name))


def origin(file: str, line: int) -> tuple[str, int]:
    """The source file and line that a traceback from this release's firmware means."""
    for module in _firmware_linker().bundles().get(file, ()):
        length = len(module.source.splitlines())
        if line <= length:
            root = module.path.parents[module.package.count(".") + 1]
            return module.path.relative_to(root).as_posix(), line
        line -= length
    return file, line


@cache
def _firmware_linker() -> Linker:
    return Linker([one for path in PACKAGES for one in _modules(path, path.name)], _bundle_of)


def _bundle_of(module: Module) -> str:
    """A folder's files become one module, but each file in an on_demand folder stays apart.

    Those get flat names, since a folder on the board costs two blocks.
    """
    top, _, rest = module.name.partition(".")
    return f"{top}.{rest.replace('.', '_')}" if ".on_demand." in module.name else module.package


def _modules(package: Path, name: str) -> list[Module]:
    modules = []
    for path in sorted(package.rglob("*.py")):
        if "cpython" not in path.relative_to(package).parts and path.name != "stats.py":
            parts = [name, *path.relative_to(package).with_suffix("").parts]
            modules.append(Module(".".join(parts).removesuffix(".__init__"), path))
    return modules


def _linked(linker: Linker) -> dict[str, bytes]:
    files, bundles = {}, linker.bundles()
    for name, modules in bundles.items():
        # MicroPython takes a bare folder for a package, so only one with code has an __init__.
        folder = any(other.startswith(name + ".") for other in bundles)
        path = name.replace(".", "/") + ("/__init__.mpy" if folder else ".mpy")
        files[path] = _compile(linker.source(modules), name)
    return files


def cache_folder() -> Path:
    return platformdirs.user_cache_path("tallybox", appauthor=False)


def _compile(source: str, name: str) -> bytes:
    import mpy_cross

    compiler = Path(mpy_cross.mpy_cross).stat()
    key = f"{compiler.st_size} {compiler.st_mtime_ns} {name}\n{source}"
    kept = cache_folder() / "mpy" / hashlib.sha256(key.encode()).hexdigest()
    with contextlib.suppress(OSError):
        data = kept.read_bytes()
        if hashlib.sha256(data[32:]).digest() == data[:32]:
            return data[32:]
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "in.py"), Path(folder, "out.mpy")
        given.write_bytes(source.encode())
        run = mpy_cross.run("-s", name, "-o", made, given, stderr=subprocess.PIPE)
        complaint = run.communicate()[1].decode(errors="replace")
        if run.returncode:
            reason = " ".join(complaint.split("\n", 1)[-1].replace(str(given), name).split())
            raise Problem(f"mpy-cross cannot compile {name}: {reason}")
        data = made.read_bytes()
    with contextlib.suppress(OSError):  # without the cache it is only slower
        os.makedirs(kept.parent, exist_ok=True)
        kept.write_bytes(hashlib.sha256(data).digest() + data)
    return data
