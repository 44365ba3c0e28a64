"""Makes one .uf2 that holds MicroPython and the files for the board's root."""

from pathlib import Path

from ..problem import Problem
from ..terminal import plain
from . import board, uf2
from .images import Image


def combine(image: Image, root: Path) -> bytes:
    program, name = uf2.Uf2(image.path.read_bytes()), plain(str(image.path))
    if not program.storage():
        raise Problem(
            f"{name} does not say where a Pico's files go, so it is not MicroPython for a Pico.\n"
            "Take one from https://micropython.org/download/"
        )
    if board.too_old(release := plain(program.text(uf2.VERSION))):
        raise Problem(f"{name} is MicroPython {release}, and {board.NEEDED}.")
    return program.with_storage(_file_system(root, len(program.storage())))


def _file_system(root: Path, size: int) -> bytes:
    """Its unused blocks too: littlefs could take what an earlier one left there for its own."""
    try:
        import littlefs
    except ImportError as error:
        raise Problem("This needs littlefs-python, which is not installed here.") from error
    # As the rp2 port mounts it. That formats anew whatever it cannot mount.
    files = littlefs.LittleFS(
        block_size=uf2.SECTOR,
        block_count=size // uf2.SECTOR,
        read_size=32,
        prog_size=256,
        disk_version=0x00020001,
    )
    try:
        for path in sorted(root.rglob("*")):
            name = path.relative_to(root).as_posix()
            if path.is_dir():
                files.mkdir(name)
            else:
                with files.open(name, "wb") as file:
                    file.write(path.read_bytes())
    except littlefs.LittleFSError as error:
        raise Problem(f"Tallybox does not fit that image's {size // 1024} kB of files.") from error
    files.unmount()
    return bytes(files.context.buffer)
