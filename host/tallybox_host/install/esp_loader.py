"""An ESP32's ROM loader, through Espressif's esptool."""

import importlib.util
import re
import shutil
import subprocess
import sys

from ..problem import Problem
from ..terminal import plain
from .images import ESP_CHIPS, Image, Model

_USUAL_MB = 4
_BY_HAND = "hold BOOT, tap RESET or EN, and run the command again"


def program() -> list[str]:
    if importlib.util.find_spec("esptool"):
        return [sys.executable, "-m", "esptool"]
    if found := shutil.which("esptool") or shutil.which("esptool.py"):
        return [found]
    raise Problem(
        "An ESP32 takes MicroPython through esptool.\n"
        "Install that with `pipx install esptool` or `uv tool install esptool`."
    )


class Loader:
    def __init__(self) -> None:
        self._program = program()
        version = re.search(r"v([0-9]+)\.", self._printed("version"))
        self._major = int(version[1]) if version else 0
        if self._major < 4:
            raise Problem(f"{self._program[0]} runs no esptool 4 or later.\nInstall a newer one.")

    def identify(self, port: str) -> Model:
        chip = re.search(r"Chip (?:is|type:) +(.+)", self._ask(port, "read-mac"))
        if not chip:
            raise Problem(
                f"No MicroPython answers on {plain(port)}, nor does an ESP32's loader.\n"
                f"On an ESP32, {_BY_HAND}."
            )
        for board, known in ESP_CHIPS.items():
            if re.search(known.pattern, chip[1]):
                return Model(board)
        raise Problem(
            f"This is an {plain(chip[1].strip())}, for which Tallybox has no image or pins.\n"
            "To try it, install MicroPython yourself, and give --board and --pin."
        )

    def write(self, image: Image, port: str, native_usb: bool, erase: bool = False) -> None:
        """esptool checks that the chip is the image's before it changes anything."""
        board = image.model.board
        if image.flash_mb > _USUAL_MB:
            self._check_size(image, port)
        options = ["--chip", board.replace("-", ""), "--port", port]
        if native_usb and self._major > 4:  # a reset over USB would not end a loader begun by hand
            options += ["--after", "watchdog-reset"]
        options += [self._spelt("write-flash"), *["--erase-all"] * erase]
        options += [hex(ESP_CHIPS[board].offset), str(image.path.resolve())]
        if subprocess.run(self._program + options, stderr=subprocess.STDOUT).returncode:
            raise Problem(
                "esptool could not write the image; its reason is above.\n"
                f"If it did not connect, {_BY_HAND}."
            )

    def _check_size(self, image: Image, port: str) -> None:
        size = re.search(r"flash size: +([0-9]+)MB", self._ask(port, "flash-id"))
        if size and int(size[1]) < image.flash_mb:
            raise Problem(
                f"That image needs {image.flash_mb} MB of flash, and this chip has {size[1]} MB.\n"
                "Take MicroPython 1.26 or later, or for an S3 an older one's FLASH_4M variant."
            )

    def _ask(self, port: str, command: str) -> str:
        """The chip stays in its loader, since it may have been put there by hand."""
        options = ["--port", port, "--no-stub", "--after", self._spelt("no-reset")]
        return self._printed(*options, self._spelt(command))

    def _spelt(self, word: str) -> str:
        return word if self._major > 4 else word.replace("-", "_")

    def _printed(self, *options: str) -> str:
        command = [*self._program, *options]
        return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout
