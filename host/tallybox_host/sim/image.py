"""A board's flash as a file, read and written by MicroPython's own littlefs while it is off."""

import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ..problem import Problem
from . import interpreter

BLOCK = 4096


class FlashImage:
    def __init__(self, path: Path, blocks: int, progsize: int) -> None:
        """`blocks` is the size of a new one."""
        self.path, self.progsize = path.resolve(), progsize
        self.new = not path.is_file() or not path.stat().st_size
        if self.new:
            path.write_bytes(b"\xff" * BLOCK * blocks)
        self.blocks = path.stat().st_size // BLOCK

    def put(self, files: Mapping[str, bytes], remove: tuple[str, ...] = ()) -> None:
        """First remove those files or folders, and then write these. Paths have no first slash."""
        with tempfile.TemporaryDirectory() as folder:
            for name, data in files.items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_bytes(data)
            self._run(folder, remove=remove, put=list(files))

    def files(self, under: str = "") -> dict[str, bytes]:
        """Every file in that folder and below, by its path from the root."""
        with tempfile.TemporaryDirectory() as folder:
            names = self._run(folder, get=under)
            return {name: Path(folder, str(at)).read_bytes() for at, name in enumerate(names)}

    def used_blocks(self) -> int:
        return int(self._run("/", count=True)[-1])

    def _run(self, folder: str, **job: object) -> list[str]:
        with self.path.open("r+b") as file:
            flash = [file.fileno(), self.blocks, self.progsize]
            arguments, environment = interpreter.command(
                "image", {"flash": flash, "folder": folder} | job
            )
            done = subprocess.run(
                arguments,
                env=environment,
                pass_fds=[file.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        lines = done.stdout.decode(errors="replace").splitlines()
        if done.returncode:
            reason = "".join(lines[-1:]).replace("OSError: 28", "it is full")
            reason = reason.replace("OSError: 84", "it is damaged")
            raise Problem(f"Cannot use {self.path}: {reason}.\nDelete it to get a new device.")
        return lines
