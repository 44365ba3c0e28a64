"""Opens the Pi's pins, bus and port, and says what to do about each one that fails."""

import contextlib
import importlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ..problem import Problem

if TYPE_CHECKING:
    from tallybox_device.boards.cpython.pi import PiBoard
    from tallybox_device.boards.cpython.pi_panel import Bus

MODEL = Path("/proc/device-tree/model")
_GADGET = "Set up the USB port as docs/pi.md describes, or give another with --port."


def check() -> None:
    """That this is a Pi with its libraries and its bus. It takes no pin."""
    _model()
    try:
        importlib.import_module("tallybox_device.boards.cpython.pi")
    except Exception as error:  # RPi.GPIO, lgpio and Blinka each raise their own kind
        reason = str(error).partition("\n")[0].partition(". ")[0].rstrip(".")
        raise Problem(f"The Pi's libraries do not load: {reason}.\n{_reinstall()}") from error
    _bus().close()


@contextlib.contextmanager
def opened(folder: Path, pins: dict[str, int], port: str) -> Iterator["PiBoard"]:
    from tallybox_device.boards.cpython import pi, pi_buttons, pi_panel, pi_port

    with contextlib.ExitStack() as stack:
        bus = stack.enter_context(contextlib.closing(_bus()))
        try:
            buttons = stack.enter_context(contextlib.closing(pi_buttons.Buttons(pins)))
            display = pi_panel.Bonnet(bus, pins.get("reset"))
        except Exception as error:
            raise Problem(f"Cannot use the GPIO pins: {error}\n{_pin_advice(error)}") from error
        gadget = stack.enter_context(contextlib.closing(pi_port.Gadget(port)))
        try:
            gadget.open()
        except OSError as error:
            advice = _join("dialout") if isinstance(error, PermissionError) else _GADGET
            print(
                f"{port}: {error.strerror}. Games work, but sync will not.\n{advice}",
                file=sys.stderr,
            )
        yield pi.PiBoard(folder, pins, display, buttons, gadget)


def _model() -> str:
    with contextlib.suppress(OSError):
        if (model := MODEL.read_text(errors="replace")).startswith("Raspberry Pi"):
            return model
    raise Problem("This computer is not a Raspberry Pi. To try the device here, run: tallybox sim")


def _bus() -> "Bus":
    from tallybox_device.boards.cpython.pi_panel import Bus

    try:
        return Bus()
    except FileNotFoundError as error:
        raise Problem(
            "I2C is off: there is no /dev/i2c-1.\nTurn it on: sudo raspi-config nonint do_i2c 0"
        ) from error
    except PermissionError as error:
        raise Problem(f"You may not use /dev/i2c-1.\n{_join('i2c')}") from error


def _pin_advice(error: Exception) -> str:
    if "peripheral base" in str(error):
        return "This Pi needs rpi-lgpio: pip uninstall rpi-gpio, then pip install '.[pi5]'"
    if "busy" in str(error):
        return "Stop the program or overlay that holds the pin, or choose another with --pin."
    return _join("gpio")


def _reinstall() -> str:
    extra = "pi5" if any(name in _model() for name in ("Pi 5", "Module 5")) else "pi"
    return f"In Tallybox's folder, run: {sys.executable} -m pip install '.[{extra}]'"


def _join(group: str) -> str:
    return f"Run: sudo usermod -aG {group} $USER, and log in again."
