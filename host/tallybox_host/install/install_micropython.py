"""Installs MicroPython itself, after saving the games that this could erase."""

import contextlib
import os
import time
from collections.abc import Callable
from typing import TypeVar

from ..archive import open_archive
from ..link import ports, protocol
from ..link.sync import sync
from ..problem import Problem
from . import board, boot_drive, images, safe_copy
from .esp_loader import Loader
from .images import Image
from .talk import Talk

T = TypeVar("T")
APPEAR_S, LINGER_S = 20.0, 1.0
_S3_RUNNING, _ESP_LOADER = ports.USB_IDS[0x303A, 0x4001], ports.USB_IDS[0x303A, 0x1001]
MAY_ERASE = (
    "If this Pico holds games, stop here and plug it in without BOOTSEL, so that they can be saved."
)
REPLACES = "This replaces the program on the board."


def from_image(image: Image, given: str | None, talk: Talk) -> str:
    """From any state that the board is in. Returns the port on which MicroPython then answers."""
    pico = image.model.board == "pico"
    if pico and not given:
        if boot_drive.only():
            talk.confirm(MAY_ERASE)
            return onto_drive(image, talk)
        if not ports.candidates():
            raise Problem(f"No Pico found.\n{boot_drive.HOW}")
    loader = None if pico else Loader()
    port = ports.find_port(given)
    bystanders, drives = _others(port), boot_drive.find()
    _sync(port, talk)
    # An S3's own USB port gives way to the loader's, so esptool cannot follow it there.
    moves = kind_of(port) == _S3_RUNNING
    try:
        with board.stop(port) as running:
            if running.name not in (image.model.board, "") or (
                image.model.chip not in running.machine
            ):
                raise images.not_for(f"a {running.machine}")
            if pico and (image.files or image.model != images.model_of("pico", running.machine)):
                talk.confirm(
                    f"That image, for a {image.model.title}, replaces the board's storage. "
                    "Tallybox's games and settings are put back, and any other files are lost."
                )
            safe_copy.take(running, talk)
            if pico or moves:
                running.enter_bootloader()
    except board.NoMicroPython as problem:
        if pico:
            raise Problem(f"{problem}\n{boot_drive.HOW}") from problem
        talk.confirm(f"{problem} {REPLACES}")
        moves = False
    if loader:
        return through_loader(loader, image, _loaders_port(bystanders) if moves else port, talk)
    new = _wait(lambda: boot_drive.find().items() - drives.items())
    if not new:
        raise Problem("The Pico's drive has not appeared.\nOpen it, and try again.")
    boot_drive.write(image, *new.pop())
    return _back_again(port, bystanders, talk)


def onto_drive(image: Image, talk: Talk) -> str:
    bystanders, drive = _others(""), boot_drive.only()
    if not drive:
        raise Problem(f"The Pico's drive has gone.\n{boot_drive.HOW}")
    boot_drive.write(image, *drive)
    return _back_again("", bystanders, talk)


def through_loader(loader: Loader, image: Image, port: str, talk: Talk) -> str:
    """A board that is silent may still hold games, so erasing is the last thing that is tried.
    It is needed where another program left data, which MicroPython will not format."""
    bystanders = _others(port)
    loader.write(image, port, kind_of(port) == _ESP_LOADER)
    with contextlib.suppress(Problem):
        return _back_again(port, bystanders, talk)
    talk.say("It is silent. Let go of BOOT, and tap RESET or EN now.")
    if found := _wait(lambda: _answering(port, bystanders)):
        return found
    if not (there := _present(port, bystanders)):
        raise Problem("The board has not come back.\nPlug it in again, and run: tallybox flash")
    talk.confirm(
        "MicroPython does not start, as when the storage has changed its size or holds other data. "
        "The board will be erased. Only what this command has saved of it is put back."
    )
    loader.write(image, there[0], kind_of(there[0]) == _ESP_LOADER, erase=True)
    return _back_again(there[0], bystanders, talk)


def _sync(port: str, talk: Talk) -> None:
    """Games get their dates from a sync in the power-up that they were played in."""
    with (
        contextlib.suppress(protocol.NoAnswer),
        protocol.connect(port) as device,
        open_archive() as archive,
    ):
        talk.say(f"Synced the board's games first: {len(list(sync(device, archive)))}.")


def kind_of(port: str) -> str:
    kinds = {_plain_name(name): kind for name, kind in ports.candidates().items()}
    return kinds.get(_plain_name(port), "")


def _others(port: str) -> set[str]:
    """The ports of other boards, which are never taken for this one's new port."""
    return {name for name in ports.candidates() if _plain_name(name) != _plain_name(port)}


def _plain_name(port: str) -> str:
    return os.path.normcase(os.path.realpath(port)) if "/" in port else port.upper()


def _loaders_port(bystanders: set[str]) -> str:
    def look() -> list[str]:
        return [port for port in _present("", bystanders) if kind_of(port) == _ESP_LOADER]

    if not (found := _wait(look)):
        raise Problem(
            "The loader's port has not appeared.\n"
            "Hold BOOT, tap RESET, and run the command again without --port."
        )
    return found[0]


def _back_again(port: str, bystanders: set[str], talk: Talk) -> str:
    talk.say("MicroPython is written. Waiting for the board to start.")
    if not (found := _wait(lambda: _answering(port, bystanders))):
        raise Problem("The board has not come back.\nPlug it in again, and run: tallybox flash")
    return found


def _present(port: str, bystanders: set[str]) -> list[str]:
    """Where the board may be: on its port, or on one that has appeared."""
    found = [name for name in _others(port) if name not in bystanders]
    with contextlib.suppress(Problem), ports.open_serial(port):
        found.insert(0, port)
    return found


def _answering(port: str, bystanders: set[str]) -> str:
    for name in _present(port, bystanders):
        with contextlib.suppress(Problem), board.stop(name):
            return name
    return ""


def _wait(look: Callable[[], T]) -> T:
    end = time.monotonic() + APPEAR_S
    while True:
        time.sleep(LINGER_S)  # a port lingers for a moment after its board has gone
        if (found := look()) or time.monotonic() > end:
            return found
