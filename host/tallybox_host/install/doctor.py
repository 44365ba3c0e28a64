"""Examines a device from the cable inwards, and stops at the first thing that is wrong."""

import json
import shutil
import time
from collections.abc import Callable

from tallybox_device.storage.logs import FEW_BLOCKS
from tallybox_engine import __version__
from tallybox_engine.log.record import unseal

from ..link import ports, protocol
from ..link.panel_fault import panel_fault
from ..problem import Problem
from ..terminal import plain
from . import board, boot_drive, install, wiring

Say = Callable[[str], None]
_CRASH = "tallybox/crash"
_OFFERED = "Run `tallybox flash`, which offers to install MicroPython."
_START_S, _PANEL_S = 5.0, 0.5


def find_board(given: str | None) -> str:
    """As ports.find_port, with what to do about a board that has no port yet."""
    if not given and not ports.candidates():
        for drive, chip in boot_drive.find().items():
            raise Problem(f"The {chip} at {drive} has no MicroPython running.\n{_OFFERED}")
    try:
        return ports.find_port(given)
    except ports.NoPort as problem:
        raise ports.NoPort(
            "A new Pico has no port: plug it in with BOOTSEL held, open its drive, and try again."
        ) from problem


def greet(port: str, wake: bool) -> tuple[protocol.Hello, str]:
    """What the device says of itself, and its last crash."""
    with ports.open_serial(port) as line:
        device = protocol.Link(line, port, wake)
        if not device.hello.panel:  # a panel may be slower to start than the board
            time.sleep(_PANEL_S)
            device = protocol.Link(line, port, wake)
        return device.hello, str(device.get("crash") or "")


def examine(given: str | None, say: Say) -> None:
    try:
        port = find_board(given)
    except Problem:
        if not ports.candidates() and shutil.which("brltty"):
            say("brltty is installed. It can take a CP210x or CH340 port: see troubleshooting.md.")
        raise
    with ports.open_serial(port):
        say(f"Port: {plain(port)} opens.")
    try:
        hello, crash = greet(port, wake=False)
    except protocol.NoAnswer:
        _look_inside(port, say)
        hello, crash = greet(port, wake=True)
        say("Tallybox had been stopped, as mpremote and Thonny leave it. It is running again.")
    say(f"Device: {hello.device}, {hello.board}, Tallybox {hello.version}.")
    say("Pins: " + plain(", ".join(f"{name} {gpio}" for name, gpio in _in_order(hello.pins))) + ".")
    _tell_crash(crash, say)
    if hello.free < FEW_BLOCKS:
        say("Storage: nearly full. Run `tallybox sync`, and synced games will make room.")
    if hello.version != __version__:
        raise Problem(
            f"The device runs Tallybox {hello.version}, and this program is {__version__}.\n"
            "Run `tallybox flash`, which keeps the games; or update this program, if it is older."
        )
    if fault := panel_fault(hello):
        raise Problem(fault)
    say("Display: answers. If it is dark or shifted, try `tallybox flash --display sh1106`.")
    say(f"Nothing{' else' * bool(crash)} is wrong that can be seen from here.")


def _in_order(pins: dict[str, int]) -> list[tuple[str, int]]:
    return [(name, pins[name]) for name in wiring.NAMES if name in pins]


def _look_inside(port: str, say: Say) -> None:
    """Returns only if the firmware is whole, and starts."""
    try:
        with board.stop(port) as running:
            say(f"MicroPython: {running.release} on a {running.machine}.")
            if board.too_old(running.release):
                raise Problem(f"{board.TooOld(running)}\n{_OFFERED}")
            crash = _unsealed(running.read(_CRASH) if running.survey([_CRASH]) else b"")
            if fault := _fault(install.plan(running, lambda earlier: {})):
                _tell_crash(crash, say)
                raise Problem(f"{fault}\nRun `tallybox flash`, which keeps any games.")
            printed = running.restart(_START_S)
    except board.NoMicroPython as problem:
        raise Problem(f"{problem}\n{_OFFERED}") from problem
    if "Traceback" in printed:
        _tell_crash(crash, say)
        say("At power-on:")
        _quote(printed[printed.index("Traceback") :].split("\nMicroPython ")[0], say)
        raise Problem("Tallybox fails as it starts.\nCheck its pins with `tallybox flash --pin`.")


def _fault(plan: install.Plan) -> str:
    if plan.main == install.UNFINISHED:
        return "Flashing was interrupted."
    if plan.foreign_main:
        return "The board runs another program."
    if not plan.main.strip():
        return "The board does not have Tallybox."
    if plan.changed or set(plan.stale) - {wiring.FILE}:
        return f"The board's files are damaged, or are not those of Tallybox {__version__}."
    return ""


def _unsealed(document: bytes) -> str:
    return str(json.loads(unseal(document) or b'""'))


def _tell_crash(crash: str, say: Say) -> None:
    say("Last crash:" if crash else "Last crash: none.")
    _quote(crash, say)


def _quote(text: str, say: Say) -> None:
    for line in text.strip().splitlines():
        say("    " + plain(line))
