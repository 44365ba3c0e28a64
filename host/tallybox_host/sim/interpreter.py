"""Finds MicroPython's Unix port, and prepares the code that runs on it beside the firmware."""

import atexit
import json
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

import filelock

from ..build import board_files
from ..build.compiler import cache_folder
from ..problem import Problem

HOW = "micromamba create -p DIR -c conda-forge micropython, then add DIR/bin to PATH"


@cache
def find() -> str:
    """The one on PATH, or else conda-forge's, which is installed on first use."""
    if sys.platform == "win32":
        raise Problem("MicroPython's Unix port does not run on Windows. Use WSL for this.")
    if found := shutil.which("micropython"):
        return found
    prefix = cache_folder() / "micropython"
    program = prefix / "bin" / "micropython"
    installer = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if installer:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(f"{prefix}.lock"):
            if not program.is_file():
                print(f"Installing MicroPython in {prefix}", file=sys.stderr)
                channel = ["--override-channels", "-c", "conda-forge"]
                create = [installer, "create", "-q", "-y", "-p", str(prefix), *channel]
                subprocess.run([*create, "micropython"], capture_output=True)
    if not program.is_file():
        raise Problem(f"This needs MicroPython's Unix port, and none is on PATH.\nGet it: {HOW}.")
    return str(program)


def command(module: str, setup: object, *options: str) -> tuple[list[str], dict[str, str]]:
    """The arguments and the environment that call main(setup) in one of guest/'s modules."""
    call = f"__import__('guest.{module}').{module}.main()"
    environment = {"MICROPYPATH": str(_guest()), "SETUP": json.dumps(setup)}
    return [find(), *options, "-c", call], environment


@cache
def _guest() -> Path:
    folder = Path(tempfile.mkdtemp(prefix="tallybox-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    (folder / "guest").mkdir()
    for name, data in board_files.compiled(Path(__file__).parent / "guest").items():
        (folder / name).write_bytes(data)
    return folder
