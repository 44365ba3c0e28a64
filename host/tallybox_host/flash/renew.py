"""`tallybox flash --image`: installs MicroPython, after saving the games that this could erase."""

import contextlib
import time
from collections.abc import Callable
from typing import TypeVar

from ..archive import open_archive
from ..device import link, ports
from ..device.sync import sync
from ..problem import Problem
from . import board, images
from .images import Image
from .talk import Talk

T = TypeVar("T")
APPEAR_S = 20.0
_BOOTSEL = "Hold the Pico's BOOTSEL button as you plug it in, open its drive, and try again."


def install(image: Image, given: str | None, talk: Talk) -> str:
    """Returns the port on which the board then is."""
    if image.board != "pico":
        images.esptool()
    elif drives := {} if given else images.boot_drives():
        if len(drives) > 1:
            raise Problem("Several Picos wait in their boot loaders. Leave one plugged in.")
        talk.confirm("If this Pico has games, an image for another model of Pico erases them.")
        images.copy_to_drive(image, *drives.popitem())
        return _port_again(None, talk)
    elif not given and not ports.candidates():
        raise Problem(f"No Pico found.\n{_BOOTSEL}")
    port = ports.find_port(given)
    synced = _sync(port, talk)
    try:
        with board.stop(port) as running:
            if running.name not in (image.board, "") or image.chip not in running.machine:
                advice = images.advice(running.name, "RP2350" * ("RP2350" in running.machine))
                raise Problem(f"That image is not for a {running.machine}.\n{advice}")
            if not synced:
                talk.confirm("The board's files are not synced, and a new image may erase them.")
            if image.board == "pico":
                others = images.boot_drives()
                running.enter_bootloader()
        blank = False
    except board.NoMicroPython as problem:
        if image.board == "pico":
            raise Problem(f"{problem}\n{_BOOTSEL}") from problem
        talk.confirm("No MicroPython answers, so everything on this board will be erased.")
        blank = True
    if image.board == "pico":
        new = _wait(lambda: images.boot_drives().items() - others.items())
        if not new:
            raise Problem("The Pico's drive has not appeared.\nOpen it, and try again.")
        images.copy_to_drive(image, *new.pop())
    else:  # MicroPython will not format a flash that holds another program's data
        images.write_with_esptool(image, port, erase=blank)
    return _port_again(given, talk)


def _sync(port: str, talk: Talk) -> bool:
    try:
        with link.connect(port) as device, open_archive() as archive:
            results = list(sync(device, archive))
    except link.NoAnswer:
        return False
    talk.say(f"Synced the board's games first: {len(results)}.")
    return not any(result.problem for result in results)


def _port_again(given: str | None, talk: Talk) -> str:
    def opens() -> bool:
        with contextlib.suppress(Problem), ports.open_serial(given or ""):
            return True
        return False

    talk.say("MicroPython is written. Waiting for the board to start.")
    if not _wait(opens if given else lambda: bool(ports.candidates())):
        raise Problem("The board has not come back.\nPlug it in again, and run: tallybox flash")
    return ports.find_port(given)


def _wait(look: Callable[[], T]) -> T:
    end = time.monotonic() + APPEAR_S
    while True:
        time.sleep(1)  # a port lingers for a moment after its board has gone
        if (found := look()) or time.monotonic() > end:
            return found
