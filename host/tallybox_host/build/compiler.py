"""Compiles source for the board with mpy-cross, and keeps what it has compiled."""

import contextlib
import hashlib
import importlib
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

import platformdirs

from ..problem import Problem


def cache_folder() -> Path:
    return platformdirs.user_cache_path("tallybox", appauthor=False)


@cache
def mpy_cross() -> Path:
    """The one that was installed with this program, or else one on PATH."""
    with contextlib.suppress(ImportError):
        package = importlib.import_module("mpy_cross")
        package.fix_perms()
        return Path(package.mpy_cross)
    if found := shutil.which("mpy-cross"):
        return Path(found)
    raise Problem(
        "Building the firmware needs mpy-cross, which has no package for this computer.\n"
        "On Windows on ARM run `uv tool install --python cpython-3.12-windows-x86_64-none "
        "mpy-cross`. Elsewhere, build MicroPython's own and put it on PATH."
    )


def compile_module(source: str, name: str, place: Callable[[int], str], lines: bool) -> bytes:
    """`place` says where a line of `source` came from. Without `lines`, asserts go too."""
    level = "-O0" if lines else "-O3"
    compiler = mpy_cross().stat()
    key = f"{compiler.st_size} {compiler.st_mtime_ns} {level} {name}\n{source}"
    kept = cache_folder() / "mpy" / hashlib.sha256(key.encode()).hexdigest()
    with contextlib.suppress(OSError):
        data = kept.read_bytes()
        if hashlib.sha256(data[32:]).digest() == data[:32]:
            return data[32:]
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "in.py"), Path(folder, "out.mpy")
        given.write_bytes(source.encode())
        command = [str(mpy_cross()), level, "-s", name, "-o", str(made), str(given)]
        run = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if run.returncode:
            line = re.search('", line ([0-9]+)', run.stderr)
            reason = run.stderr.strip().rpartition("\n")[2]
            where = place(int(line[1])) if line else name
            raise Problem(f"{where}: MicroPython cannot compile this. {reason}")
        data = made.read_bytes()
    with contextlib.suppress(OSError):  # without the cache it is only slower
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(hashlib.sha256(data).digest() + data)
    return data
