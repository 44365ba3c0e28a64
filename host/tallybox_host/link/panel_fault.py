"""Why a device's screen is dark, as far as its greeting tells."""

from ..terminal import plain
from .protocol import Hello


def panel_fault(hello: Hello) -> str:
    """The cause on one line and the remedy on the next, or "" if the panel is well."""
    sda, scl = (plain(str(hello.pins.get(name))) for name in ("sda", "scl"))
    wires = f"SDA on GPIO{sda} and SCL on GPIO{scl}"
    if hello.stuck:
        return (
            "The display's bus is stuck low, as when its VCC is missing or swapped with GND.\n"
            f"Unplug the board, and check VCC and GND by the names on the module, then {wires}."
        )
    if not hello.panel:
        return (
            "No display answers at 0x3C or 0x3D.\n"
            f"Check VCC, GND, {wires}. A module with a RES pin needs --pin reset=GPIO. "
            "A 2.42-inch one may not acknowledge until its diode D2 is bridged."
        )
    return ""
