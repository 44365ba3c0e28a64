"""What each chip's pins can do, and the options file that carries a user's own wiring."""

import json
import re
import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tallybox_device.boards.pins import SIGNALS, wiring

from ..problem import Problem
from ..terminal import plain

FILE = "tallybox.json"
NAMES = (*SIGNALS, "reset", "battery", "usb")
_VSYS = 29
_FLASH, _USB = "is wired to the flash chip", "carries USB"
_CONSOLE = "carries the serial console"
_STRAP = "decides how the chip boots: hold no button at power-on, and rewire it if flashing fails"


@dataclass(frozen=True)
class Chip:
    title: str
    gpios: Collection[int]
    analogue: Sequence[int]
    taken: dict[str, Collection[int]]
    straps: Collection[int] = ()
    psram: Collection[int] = ()  # taken on the modules that have it


CHIPS = {
    "pico": Chip(
        "a Pico", range(30), range(26, 30), {"is used on the board, and has no pad": (23, 24, 25)}
    ),
    "esp32": Chip(
        "an ESP32",
        {*range(40)} - {24, 28, 29, 30, 31},
        range(32, 40),
        {_FLASH: range(6, 12), _CONSOLE: (1, 3)},
        (0, 2, 5, 12, 15),
        (16, 17),
    ),
    "esp32-c3": Chip(
        "an ESP32-C3",
        range(22),
        range(5),
        {_FLASH: range(11, 18), _USB: (18, 19), _CONSOLE: (20, 21)},
        (2, 8, 9),
    ),
    "esp32-s3": Chip(
        "an ESP32-S3",
        {*range(22), *range(26, 49)},
        range(1, 11),
        {_FLASH: range(26, 33), _USB: (19, 20), _CONSOLE: (43, 44)},
        (0, 3, 45, 46),
        range(33, 38),
    ),
}


@dataclass
class Wishes:
    """What the command line asks for. A pin of None goes back to the pin table."""

    board: str | None = None
    pins: dict[str, int | None] = field(default_factory=dict)
    battery: str | None = None
    settings: dict[str, str] = field(default_factory=dict)


def parse_pins(texts: Sequence[str]) -> dict[str, int | None]:
    pins: dict[str, int | None] = {}
    for text in texts:
        name, _, value = (part.strip() for part in text.lower().partition("="))
        number = re.fullmatch("(?:gpio|gp|io)?([0-9]{1,3})", value)
        if name not in NAMES or not (number or value == "default"):
            raise Problem(
                f'Cannot read --pin "{plain(text)}". Write it as in: --pin up=18\n'
                f"The names are {', '.join(NAMES)}."
            )
        if name in pins:
            raise Problem(f"--pin {name} is given twice. Keep one of them.")
        pins[name] = int(number[1]) if number else None
    return pins


def options(earlier: bytes, wishes: Wishes, board: str, machine: str) -> dict[str, Any]:
    """The earlier options file with the wishes worked in. Empty if there is nothing to say."""
    kept = _read(earlier)
    board = board or kept.get("board", "")
    if kept.get("board", board) != board:  # another chip's pins mean nothing on this one
        kept = {key: kept[key] for key in ("settings", "stamp") if key in kept}
    pins = kept.pop("pins", {}) | wishes.pins
    battery = wishes.battery or kept.get("battery")
    kept.pop("battery", None)
    if battery == "none" or wishes.pins.get("battery", 0) is None:
        battery, pins["battery"] = None, wishes.pins.get("battery")
    if (pins := {name: gpio for name, gpio in pins.items() if gpio is not None}) or battery:
        if not board:
            raise Problem("Pins differ from chip to chip. Say which with --board.")
        if battery and "battery" not in pins and board == "pico" and not _has_radio(machine):
            pins["battery"] = _VSYS
        if battery and "battery" not in pins:
            raise Problem(
                "This board cannot sense its battery unaided.\n"
                "Wire a 1:1 divider to an analogue pin, and add --pin battery=GPIO."
            )
        if "battery" in pins and not battery:
            raise Problem("A battery pin needs the kind of cells too: add --battery 2aa|3aa|lipo.")
        _check(board, machine, pins)
        kept |= {"pins": pins} | ({"battery": battery} if battery else {})
    if wishes.settings:  # the device takes them over once, when it meets a new stamp
        kept |= {"settings": wishes.settings, "stamp": secrets.token_hex(4)}
    return kept | {"board": board} if board and (kept or wishes.board) else kept


def cautions(board: str, pins: dict[str, int]) -> list[str]:
    """Of pins that work on most boards."""
    found = []
    for name, gpio in pins.items():
        if gpio in CHIPS[board].straps:
            found.append(f"GPIO{gpio} ({name}) {_STRAP}.")
        elif gpio in CHIPS[board].psram:
            found.append(f"GPIO{gpio} ({name}) does not work on a module with PSRAM.")
    return found


def _read(text: bytes) -> dict[str, Any]:
    """A damaged file counts as none, as it does on the board."""
    try:
        kept = json.loads(text)
        pins = kept.get("pins", {}).items()
        if kept.get("board", "pico") in CHIPS and all(
            k in NAMES and type(v) is int for k, v in pins
        ):
            return dict(kept)
    except (ValueError, AttributeError, TypeError):
        pass
    return {}


def _has_radio(machine: str) -> bool:
    return bool(re.search(r"Pico ?2? W\b", machine))


def check_each(board: str, machine: str, overrides: Mapping[str, int | None]) -> None:
    for name, gpio in overrides.items():
        if gpio is not None and (reason := _fault(board, machine, name, gpio)):
            raise Problem(
                f"GPIO{gpio} cannot be {name}: on {CHIPS[board].title} it {reason}.\n"
                f"Choose another with --pin {name}=GPIO."
            )


def _check(board: str, machine: str, overrides: dict[str, int]) -> None:
    check_each(board, machine, overrides)
    pins, users = wiring(board, overrides), dict[int, str]()
    for name, gpio in pins.items():
        if users.setdefault(gpio, name) != name:
            raise Problem(
                f"GPIO{gpio} cannot be both {users[gpio]} and {name}.\n"
                "Move one of them with --pin NAME=GPIO."
            )
    if board == "pico" and (pins["sda"] % 2 or pins["scl"] % 4 != pins["sda"] % 4 + 1):
        raise Problem(
            f"A Pico has no I2C bus with sda on GPIO{pins['sda']} and scl on GPIO{pins['scl']}.\n"
            "Put sda on an even pin and scl on the next one, such as --pin sda=2 --pin scl=3."
        )


def _fault(board: str, machine: str, name: str, gpio: int) -> str:
    chip = CHIPS[board]
    if gpio not in chip.gpios:
        return "does not exist"
    for reason, gpios in chip.taken.items():
        if gpio in gpios:
            return reason
    if gpio in chip.psram and "SPIRAM" in machine:
        return "is wired to the PSRAM, which this build of MicroPython uses"
    if (board, gpio) == ("pico", _VSYS):
        if _has_radio(machine):
            return "is shared with the radio of a W"
        return "" if name == "battery" else "senses the supply, and has no pad"
    if name == "battery":
        first, *_, last = chip.analogue
        return "" if gpio in chip.analogue else f"cannot read a voltage; {first} to {last} can"
    if board == "esp32" and gpio >= 34 and name != "usb":
        return "is only an input, and has no pull-up"
    if name == "usb" and gpio in chip.straps:
        return "decides how the chip boots, and USB would then decide it"
    if (board, gpio) == ("esp32", 12) and name in ("sda", "scl", "reset"):
        return "must be low at reset, and the panel's pull-up would stop it booting"
    return ""
