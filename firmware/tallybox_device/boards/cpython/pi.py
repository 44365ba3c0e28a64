"""A Raspberry Pi with the Adafruit OLED bonnet, under CPython. It is not flashed."""

import contextlib
import hashlib
import os
import secrets
import shutil
import socket
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .pi_buttons import Buttons, ticks
from .pi_panel import Bonnet
from .pi_port import Gadget

if TYPE_CHECKING:
    from .. import Display, Recorder


class PiBoard:
    name = "pi"
    recorder: "Recorder | None" = None
    shut_down: Callable[[], None] | None = None

    def __init__(
        self, folder: Path, pins: dict[str, int], display: Bonnet, keys: Buttons, port: Gadget
    ) -> None:
        self._folder, self._keys, self._port = folder.resolve(), keys, port
        self.root, self.pins = f"{self._folder}/", pins
        self.display: Display = display
        self.id = hashlib.sha256(_serial_number()).hexdigest()[:12]
        self.options: dict[str, Any] = {}
        self.contacts = keys.contacts

    def ms(self) -> int:
        return ticks()

    def sleep(self, ms: int) -> None:
        time.sleep(ms / 1000)

    def nap(self, ms: int) -> None:
        """A Pi does not run on cells."""

    def stop(self) -> None:
        self._keys.stop()

    def restart(self) -> None:
        """A Pi's memory does not fill up."""

    def bus_stuck(self) -> bool:
        return False  # the kernel keeps those pins to itself

    def receive(self) -> bytes:
        return self._port.read()

    def send(self, data: memoryview) -> None:
        self._port.write(bytes(data))

    def roll(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1

    def entropy(self) -> bytes:
        return os.urandom(6)

    def millivolts(self) -> int:
        return 0

    def free_blocks(self) -> int:
        return shutil.disk_usage(self._folder).free // 4096

    def commit(self, path: str) -> None:
        """The file, and the folders above it, which hold its name and may be new themselves."""
        for place in (Path(path), *Path(path).parents):
            if place.is_relative_to(self._folder):
                file = os.open(place, os.O_RDONLY)
                try:
                    os.fsync(file)
                finally:
                    os.close(file)

    def traceback(self, error: Exception) -> str:
        traceback.print_exception(error)  # for the journal too
        return "".join(traceback.format_exception(error))


def _serial_number() -> bytes:
    for path in ("/proc/device-tree/serial-number", "/etc/machine-id"):
        with contextlib.suppress(OSError):
            if number := Path(path).read_bytes().strip():
                return number
    return socket.gethostname().encode()
