"""MicroPython's images: which one a board needs, and which board a file is for."""

import os
import struct
from dataclasses import dataclass
from pathlib import Path

from ..problem import Problem
from ..terminal import plain
from . import uf2

RELEASE, _BUILT = "1.28.0", "20260406"  # the one that is downloaded
_SITE = "https://micropython.org/resources/firmware"
_ESP_MAGIC, _APP_MAGIC, _APP_AT = 0xE9, b"\x32\x54\xcd\xab", 0x10000


@dataclass(frozen=True)
class EspChip:
    id: int  # in an image's header
    offset: int  # where an image starts in flash
    pattern: str  # which esptool's description of it matches


ESP_CHIPS = {
    "esp32": EspChip(0, 0x1000, "ESP32-(D0WD|PICO|U4WDH)"),
    "esp32-c3": EspChip(5, 0, "ESP32-C3|ESP868[56]"),
    "esp32-s3": EspChip(9, 0, "ESP32-S3"),
}


@dataclass(frozen=True)
class Model:
    """A board, as far as MicroPython's builds tell boards apart."""

    board: str  # in the pin table
    chip: str = ""  # a Pico's
    wireless: bool = False  # a Pico's, too

    @property
    def title(self) -> str:
        if self.board != "pico":
            return self.board.upper()
        return "Pico" + " 2" * (self.chip == "RP2350") + " W" * self.wireless

    @property
    def file(self) -> str:
        if self.board == "pico":
            build = "RPI_PICO" + "2" * (self.chip == "RP2350") + "_W" * self.wireless
            return f"{build}-{_BUILT}-v{RELEASE}.uf2"
        variant = self.board.removeprefix("esp32").replace("-", "_").upper()
        return f"ESP32_GENERIC{variant}-{_BUILT}-v{RELEASE}.bin"

    @property
    def address(self) -> str:
        return f"{(os.environ.get('TALLYBOX_MIRROR') or _SITE).rstrip('/')}/{self.file}"


@dataclass(frozen=True)
class Image:
    path: Path
    model: Model
    program: bool  # it is seen to hold MicroPython, or on an ESP32 some application
    files: bool = False  # it holds a file system too
    flash_mb: int = 0  # the least that an ESP32's image starts with


def model_of(board: str, machine: str) -> Model:
    """That of a running board, from its name in the pin table and its os.uname().machine."""
    if board != "pico":
        return Model(board)
    return Model(board, "RP2350" if "RP2350" in machine else "RP2040", " W " in machine)


def examine(path: Path) -> Image:
    data, name = path.read_bytes(), plain(str(path))
    short = Problem(f"{name} is cut short. Download it again.")
    if data.startswith(uf2.MAGIC) and (pico := uf2.Uf2(data)).chip:
        if not pico.whole:
            raise short
        model = Model("pico", pico.chip, pico.text(uf2.BOARD).endswith("_w"))
        return Image(path, model, bool(pico.storage()), pico.fills_storage())
    if len(data) > 64 and data[0] == _ESP_MAGIC and data[32:36] != _APP_MAGIC:
        boards = {chip.id: board for board, chip in ESP_CHIPS.items()}
        if board := boards.get(struct.unpack_from("<H", data, 12)[0]):
            application = data[_APP_AT - ESP_CHIPS[board].offset :]
            program = application[32:36] == _APP_MAGIC
            if program and _length(application) > len(application):
                raise short
            return Image(path, Model(board), program, flash_mb=1 << (data[3] >> 4))
    raise Problem(
        f"{name} is no whole image for a Pico, ESP32, ESP32-C3 or ESP32-S3.\n"
        "Take the .uf2 for a Pico or the .bin for an ESP32 from https://micropython.org/download/"
    )


def not_for(board: str) -> Problem:
    return Problem(
        f"That image is not for {board}.\n"
        "Leave out --image, and a board that needs one is offered the right one."
    )


def _length(application: bytes) -> int:
    """As an ESP32 application states it: a header, segments, a checksum and perhaps a hash."""
    end = 24
    for _ in range(application[1]):
        end += 8 + int.from_bytes(application[end + 4 : end + 8], "little")
    return (end | 15) + 1 + 32 * (application[23] == 1)
