"""What the two virtual devices, on CPython and on MicroPython, have in common."""

import os
import random
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

from tallybox_device.boards.pins import wiring
from tallybox_device.input.keys import PAUSE_MS

from .oled import EmulatedOled
from .port import Port

ARROWS = set("▲▼◀▶")
REACH_MS = PAUSE_MS + 200  # from the last key to the power switch, in which the device saves


class Text(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    text: str
    whole: bool


@dataclass
class Build:
    """How the virtual device is put together."""

    board: str = "pico"
    pins: dict[str, int] = field(default_factory=dict)  # where the wires leave the pin table
    oled: EmulatedOled = field(default_factory=EmulatedOled)
    ticks: int = 0  # the tick counter at power-on

    @property
    def wires(self) -> dict[str, int]:
        own = {"usb": 24} if self.board == "pico" else {}  # its divider from VBUS
        return own | wiring(self.board, self.pins)


class Device(ABC):
    """Its clock stands still except in advance() and run_live()."""

    lifelike = False  # contacts chatter, and work takes time

    def __init__(self, data: Path, seed: int | None = None, build: Build | None = None) -> None:
        data.mkdir(parents=True, exist_ok=True)
        self.data, self.build = data, build or Build()
        self.oled = self.build.oled
        self._seeds = random.Random(seed)
        chip_id = data / "chip-id"
        if not chip_id.is_file() or not chip_id.read_bytes():
            chip_id.write_text(os.urandom(8).hex())
        self.unique_id = random.Random(chip_id.read_bytes()).randbytes(8)

    def __enter__(self) -> Self:
        self.power_on()
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if not failure:
                self.advance(REACH_MS)
        finally:
            self.power_off()

    def next_seed(self) -> int:
        """For the rolls of the next power-up."""
        return self._seeds.getrandbits(30)

    @abstractmethod
    def power_on(self) -> None:
        """Boot as far as the first screen."""

    @abstractmethod
    def power_off(self) -> None:
        """Without warning. Harmless if it is off."""

    @abstractmethod
    def set_key(self, key: str, down: bool) -> None:
        """Also grounds other wires: "sda" or "scl" for a stuck bus, and "usb" to run on cells."""

    @abstractmethod
    def advance(self, ms: int) -> None:
        """Run for that long on the virtual clock."""

    @abstractmethod
    def run_live(self, port: Port) -> None:
        """Catch up with real time and serve the port. Call it every few milliseconds."""

    @abstractmethod
    def probe(self, name: str, *values: object) -> Any:
        """Call one of the TextRecorder's probes."""

    def catch_up(self) -> None:  # noqa: B027
        """Where work takes time: run until the picture shows every press so far."""

    def texts(self) -> list[Text]:
        """What the panel says, in reading order."""
        if not self.oled.lit:
            return []
        pieces = [Text(*one) for one in self.probe("texts")]
        lines: list[list[Text]] = []
        for piece in sorted(pieces, key=_middle):
            if not lines or _middle(piece) - _middle(lines[-1][0]) > 4:
                lines.append([])
            lines[-1].append(piece)
        return [piece for line in lines for piece in sorted(line)]

    def screen(self) -> list[str]:
        return [piece.text for piece in self.texts() if piece.text not in ARROWS]


def _middle(piece: Text) -> int:
    return piece.y + piece.height // 2
