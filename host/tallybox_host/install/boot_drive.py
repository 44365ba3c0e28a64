"""The drive that a Pico shows while it waits in its boot loader."""

import os
import string
import sys
from pathlib import Path

from ..problem import Problem
from .images import Image, not_for

MOUNTS = ("/media/*", "/media/*/*", "/run/media/*/*", "/mnt/*", "/Volumes/*")
HOW = "Hold the Pico's BOOTSEL button as you plug it in, open its drive, and try again."
_CHIPS = {"RPI-RP2": "RP2040", "RP2350": "RP2350"}


def find() -> dict[Path, str]:
    """Each with its chip."""
    if sys.platform == "win32":
        roots = [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    else:
        roots = [root for mount in MOUNTS for root in Path("/").glob(mount[1:])]
    found = {}
    for root in roots:
        try:
            facts = (root / "INFO_UF2.TXT").read_text(errors="replace")
        except OSError:
            continue
        for id, chip in _CHIPS.items():
            if f"Board-ID: {id}" in facts:
                found[root] = chip
    return found


def only() -> tuple[Path, str] | None:
    drives = find()
    if len(drives) > 1:
        raise Problem("Several Picos wait in their boot loaders. Leave one plugged in.")
    return drives.popitem() if drives else None


def write(image: Image, drive: Path, chip: str) -> None:
    if chip != image.model.chip:  # the boot loader would ignore it without a word
        raise not_for(f"an {chip}")
    data = image.path.read_bytes()
    try:
        with (drive / "firmware.uf2").open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        if (drive / "INFO_UF2.TXT").exists():  # the drive vanishes with the last block
            raise Problem(
                f"Cannot write to {drive}: {error.strerror}.\nCopy the image there yourself."
            ) from error
