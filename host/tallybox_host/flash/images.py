"""MicroPython itself: which image a board needs, and how it gets there."""

import importlib.util
import os
import shutil
import string
import struct
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from ..problem import Problem
from ..text.terminal import plain

_DOWNLOADS = {
    "pico": "RPI_PICO",
    "esp32": "ESP32_GENERIC",
    "esp32-c3": "ESP32_GENERIC_C3",
    "esp32-s3": "ESP32_GENERIC_S3",
}
_ESP_CHIPS = {0: "esp32", 5: "esp32-c3", 9: "esp32-s3"}  # by the id in an image's header
_OFFSETS = {"esp32": "0x1000", "esp32-c3": "0", "esp32-s3": "0"}
_ESP_MAGIC, _APP_MAGIC, _UF2_MAGIC = 0xE9, b"\x32\x54\xcd\xab", b"UF2\nWQ]\x9e"
_UF2_CHIPS = {0xE48BFF56: "RP2040", 0xE48BFF59: "RP2350", 0xE48BFF5A: "RP2350"}
_DRIVE_CHIPS = {"RPI-RP2": "RP2040", "RP2350": "RP2350"}
MOUNTS = ("/media/*", "/media/*/*", "/run/media/*/*", "/mnt/*", "/Volumes/*")


@dataclass(frozen=True)
class Image:
    path: Path
    board: str
    chip: str  # a Pico's, or else empty


def advice(board: str | None, chip: str = "") -> str:
    """One line."""
    if not board:
        return (
            "Get its image from https://micropython.org/download/ (ESP32_GENERIC, _C3 or _S3; "
            "RPI_PICO, _W, 2 or 2_W), and run: tallybox flash --image FILE"
        )
    name, kind, other = _DOWNLOADS[board], ".bin", ""
    if board == "pico":
        name += "2" * (chip == "RP2350")
        kind, other = ".uf2", f" ({name}_W for a W{'' if chip else ', RPI_PICO2 for a Pico 2'})"
    return (
        f"Get the latest {kind} from https://micropython.org/download/{name}/{other}, "
        "and run: tallybox flash --image FILE"
    )


def examine(path: Path) -> Image:
    data = path.read_bytes()
    if data.startswith(_UF2_MAGIC):
        starts = range(0, len(data) - 511, 512)
        families = (struct.unpack_from("<I", data, at + 28)[0] for at in starts)
        chips = [_UF2_CHIPS[family] for family in families if family in _UF2_CHIPS]
        if chips:
            if len(data) % 512 or len(chips) < struct.unpack_from("<I", data, len(data) - 488)[0]:
                raise Problem(f"{plain(str(path))} is cut short. Download it again.")
            return Image(path, "pico", chips[0])
    elif len(data) > 64 and data[0] == _ESP_MAGIC and data[32:36] != _APP_MAGIC:
        board = _ESP_CHIPS.get(struct.unpack_from("<H", data, 12)[0])
        if board:
            return Image(path, board, "")
    raise Problem(
        f"{plain(str(path))} is no whole image for a Pico, ESP32, ESP32-C3 or ESP32-S3.\n"
        "Take the .uf2 for a Pico or the .bin for an ESP32 from https://micropython.org/download/"
    )


def boot_drives() -> dict[Path, str]:
    """The drives of Picos that wait in their boot loader, each with its chip."""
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
        for id, chip in _DRIVE_CHIPS.items():
            if f"Board-ID: {id}" in facts:
                found[root] = chip
    return found


def copy_to_drive(image: Image, drive: Path, chip: str) -> None:
    if chip != image.chip:  # the boot loader would ignore it without a word
        raise Problem(f"That image is for an {image.chip}, not an {chip}.\n{advice('pico', chip)}")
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


def esptool() -> list[str]:
    if importlib.util.find_spec("esptool"):
        return [sys.executable, "-m", "esptool"]
    if found := shutil.which("esptool"):
        return [found]
    raise Problem("An ESP32 takes its image through esptool.\nInstall that: pip install esptool")


def write_with_esptool(image: Image, port: str, erase: bool) -> None:
    """esptool checks that the chip is the image's before it changes anything."""
    options = ["--chip", image.board.replace("-", ""), "--port", port, "write-flash"]
    options += ["--erase-all"] * erase + [_OFFSETS[image.board], str(image.path.resolve())]
    if subprocess.run(esptool() + options, stderr=subprocess.STDOUT).returncode:
        raise Problem(
            "esptool could not write the image; its reason is above.\n"
            "If it did not connect, hold BOOT, tap RESET or EN, and run the command again."
        )
