"""Finds the device's serial port, and opens it without resetting the board."""

import contextlib
import errno
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import click
import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from ..problem import Problem
from ..terminal import plain
from .turns import ask_for_ports

BAUD = 115200
_SILICON_LABS = 0x10C4
_SHORTEST_SERIAL = 8  # a CH340 has no serial number, and most CP2102s have 0001
USB_IDS = {
    (0x2E8A, 0x0005): "Pico",
    (0x303A, 0x1001): "ESP32 with native USB",
    (0x303A, 0x4001): "ESP32-S3",
    (0x0525, 0xA4A7): "Raspberry Pi",
    # Other equipment has these bridge chips too.
    (_SILICON_LABS, 0xEA60): "CP210x bridge",
    (0x1A86, 0x7523): "CH340 bridge",
    (0x1A86, 0x55D3): "CH343 bridge",
    (0x1A86, 0x55D4): "CH9102 bridge",
}


class NoPort(Problem):
    """Nothing at all is plugged in."""

    def __init__(self, advice: str) -> None:
        super().__init__(
            f"No device found. Plug it in with a cable that carries data, or give --port.\n{advice}"
        )


def candidates() -> dict[str, str]:
    """The ports whose USB ids a board may have, each with what it seems to be."""
    return {
        port.device: USB_IDS[port.vid, port.pid]
        for port in _usb_ports()
        if port.vid and port.pid and (port.vid, port.pid) in USB_IDS
    }


def identities() -> dict[str, str]:
    """What tells each board that is plugged in from others, by its port.

    Where that is only its socket, it starts with @.
    """
    return {
        port.device: (
            f"{port.vid:04x}:{port.pid:04x} {port.serial_number}"
            if len(port.serial_number or "") >= _SHORTEST_SERIAL
            else f"@{port.location or port.device} {port.vid:04x}:{port.pid:04x}"
        )
        for port in _usb_ports()
        if (port.vid, port.pid) in USB_IDS
    }


def find_port(given: str | None) -> str:
    """The port that was given, or the only likely one. Among several it asks."""
    if given:
        return given
    found = candidates()
    if len(found) == 1:
        return next(iter(found))
    if not found:
        if others := [port.device for port in _usb_ports()]:
            raise Problem(
                f"No device found: no board that Tallybox knows is on {plain(', '.join(others))}.\n"
                "If it is there all the same, name its port with --port."
            )
        raise NoPort("`tallybox sim` runs a virtual one.")
    labels = [plain(f"{port} ({kind})") for port, kind in found.items()]
    if not (sys.stdin and sys.stdin.isatty()):
        raise Problem(f"Several boards are plugged in: {', '.join(labels)}.\nChoose with --port.")
    for number, label in enumerate(labels, 1):
        click.echo(f"{number}. {label}", err=True)
    chosen: int = click.prompt("Which one", type=click.IntRange(1, len(found)), err=True)
    return list(found)[chosen - 1]


@contextlib.contextmanager
def open_serial(port: str) -> Iterator[serial.Serial]:
    """For this program alone. `port` may be a pyserial URL.

    RTS without DTR resets an ESP32, so the two lines move in the order that mpremote uses.
    """
    ask_for_ports()
    try:
        line = serial.serial_for_url(
            port, BAUD, timeout=0.02, write_timeout=2, exclusive=True, do_not_open=True
        )
        if sys.platform == "win32" and _vendor(port) == _SILICON_LABS:
            line.dtr = line.rts = False
            line.open()
            line.dtr = True
            line.rts = True
        else:
            line.open()
    except (OSError, ValueError, TypeError, KeyError) as error:  # the last three from a bad URL
        raise Problem(_why_not(port, error)) from error
    try:
        yield line
    finally:
        with contextlib.suppress(OSError):  # a pty has no such lines, nor has a pulled cable
            line.rts = False
            line.dtr = False
        with contextlib.suppress(OSError):
            line.close()


def _usb_ports() -> list[ListPortInfo]:
    return sorted((port for port in list_ports.comports() if port.vid), key=lambda one: one.device)


def _vendor(name: str) -> int | None:
    return next((port.vid for port in _usb_ports() if port.device == name.upper()), None)


def _why_not(port: str, error: Exception) -> str:
    name, code = plain(port), getattr(error, "errno", None)
    search = "Check the name, or leave out --port to search for the device."
    # Windows says "access is denied" of a port in use, and pyserial keeps only the text of that.
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return (
            f"{name} is busy: another program has it open.\n"
            "Close the other sync, mpremote, Thonny or serial monitor, and try again."
        )
    if code in (errno.EACCES, errno.EPERM) and Path(port).is_char_device():
        return (
            f"You have no permission to use {name}.\n"
            f"Run `sudo usermod -aG {_group(port)} $USER`, then log out and in again."
        )
    if code in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError" in str(error):
        return f"There is no port {name}.\n{search}"
    if "://" in port:
        return f"Nothing can be reached at {name}.\n{search}"
    if os.path.exists(port) and code != errno.EIO:
        return f"{name} is not a serial port.\n{search}"
    return f"Cannot open {name}: {plain(str(error))}.\nUnplug the device and plug it in again."


def _group(port: str) -> str:
    try:
        group = Path(port).group()
    except (KeyError, OSError):
        return "dialout"
    return "dialout" if group == "root" else group
