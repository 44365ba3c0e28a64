"""The breadboard build, hole by hole. A hole is a row and a column, such as "a14"."""

from dataclasses import dataclass

from tallybox_device.boards.pins import KEYS

from .headers import PICO

TOP_RAIL, BOTTOM_RAIL = "T", "B"  # the two strips marked with a minus sign
PLUS_RAIL = "P"  # the upper strip marked with a plus sign, which only the cells use
OLED_HOLES = {"gnd": "h42", "3v3": "h43", "scl": "h44", "sda": "h45"}


@dataclass(frozen=True)
class Button:
    rows: str  # the two rows that its legs stand in
    column: int  # of the signal's legs; the ground's are two columns on
    wire_row: str  # where both of its wires go in

    @property
    def signal(self) -> str:
        return f"{self.wire_row}{self.column}"

    @property
    def legs(self) -> list[str]:
        return [f"{row}{self.column + step}" for step in (0, 2) for row in self.rows]


BUTTONS = {
    "up": Button("fi", 28, "j"),
    "down": Button("be", 28, "a"),
    "left": Button("ef", 23, "a"),
    "right": Button("ef", 33, "a"),
    "a": Button("ef", 59, "a"),
    "b": Button("ef", 53, "a"),
}


@dataclass(frozen=True)
class Wire:
    signal: str
    start: str
    end: str


def pico_hole(pin: int) -> str:
    """The Pico lies across the groove, with its USB socket at column 1."""
    return f"c{pin}" if pin <= 20 else f"h{41 - pin}"


def beside_pico(pin: int) -> str:
    return ("a" if pin <= 20 else "j") + pico_hole(pin)[1:]


def target(signal: str) -> str:
    """The hole that takes a signal's wire from the board."""
    return BUTTONS[signal].signal if signal in BUTTONS else "j" + OLED_HOLES[signal][1:]


def rail(row: str, column: int) -> str:
    """The nearest hole of that row's ground rail, which lacks every sixth hole."""
    side = BOTTOM_RAIL if row in "abcde" else TOP_RAIL
    return f"{side}{column + 1 if column % 6 == 2 else column}"


def wires() -> list[Wire]:
    signals = [
        Wire(signal, beside_pico(int(PICO.place(signal))), target(signal))
        for signal in ("3v3", "scl", "sda", *KEYS)
    ]
    grounded = [beside_pico(3), beside_pico(int(PICO.ground)), target("gnd")]
    grounded += [f"{button.wire_row}{button.column + 2}" for button in BUTTONS.values()]
    return signals + [Wire("gnd", hole, rail(hole[0], int(hole[1:]))) for hole in grounded]


# On cells: the holder's two leads, and the diode, whose striped end is on the Pico's VSYS.
CELL_LEADS = {"red": f"{PLUS_RAIL}11", "black": f"{TOP_RAIL}13"}
DIODE = Wire("vsys", f"{PLUS_RAIL}3", beside_pico(39))
