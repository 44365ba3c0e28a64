"""Every dimension that the carrier board and the case share, in millimetres.

Points are seen from the front, from the board's top left corner, with y running down.
design.md names the source of each bought part's size.
"""

from typing import NamedTuple


class Module(NamedTuple):
    """An OLED module. Its glass and its picture are centred from side to side."""

    inches: float
    size: tuple[float, float]
    thickness: float  # from the glass's face to the board's back
    glass: tuple[float, float]
    picture: tuple[float, float]
    picture_drop: float  # from the top edge to the middle of the picture
    pins_inset: float  # from the top edge, or if it is negative from a side edge


BOARD_SIZE = (70.0, 98.0)
BOARD_THICKNESS = 1.6
BOARD_RADIUS = 4.0
HOLE_DIAMETER = 3.2
HOLES_AT = ((3.8, 28.0), (66.2, 28.0), (3.8, 94.2), (66.2, 94.2))

PITCH = 2.54
HEADER_SPACER = 2.5  # the plastic strip of a pin header
HEADER_TAIL = 6.0  # its pins beyond that strip

PICO_AT = (43.4, 12.4)  # on the back, with its USB socket at the right edge
PICO_SIZE = (51.0, 21.0)
PICO_THICKNESS = 1.0
PICO_ROWS = 17.78
USB_SIZE = (5.7, 8.0, 2.7)
USB_OVERHANG = 1.3

OLED_AT = (35.0, 25.0)  # the middle of its four pins
MODULES = (
    Module(0.96, (27.5, 28.0), 3.1, (26.7, 19.3), (21.74, 10.86), 12.25, 1.5),
    Module(1.3, (35.4, 33.5), 2.8, (34.5, 23.0), (29.42, 14.7), 14.7, 1.6),
    # The hood has to take each of these. The first is the one in the parts list.
    Module(2.42, (70.1, 48.0), 5.3, (62.6, 39.2), (55.01, 27.49), 20.8, 2.0),
    Module(2.42, (72.0, 43.5), 3.8, (60.5, 37.0), (55.01, 27.49), 19.1, -2.0),
    Module(2.42, (61.5, 39.5), 4.0, (60.5, 37.0), (55.01, 27.49), 17.1, -2.0),
)
TILT = 45  # degrees, of the hood's face. Any steeper, and its back would need supports
JUMPER_PLUG = 14.0  # the length of a jumper wire's socket

BUTTON_SIDE = 6.0
BUTTON_HEIGHT = 5.0
BUTTON_TRAVEL = 0.25
BUTTONS_AT = {
    "up": (19.5, 70.0),
    "down": (19.5, 90.0),
    "left": (9.5, 80.0),
    "right": (29.5, 80.0),
    "a": (60.5, 76.0),
    "b": (48.0, 84.0),
}

SLIDER_AT = (10.5, 2.2)  # its knob points out over the top edge
SLIDER_SIZE = (8.6, 4.4, 4.7)
KNOB_SIZE = (2.0, 4.0, 2.0)
KNOB_HEIGHT = 2.6  # of its middle above the board
KNOB_TRAVEL = 2.0

DIODE_AT = (9.58, 11.0)
DIODE_SIZE = (5.2, 2.7)  # length and diameter
DIODE_PITCH = 10.16

HOLDER_AT = (35.0, 46.75)  # on the back
HOLDER_SIZE = (52.63, 37.5, 13.0)

JUMPERS_AT = ((55.0, 40.0), (62.0, 40.0))


def scad(value: object, flip: bool) -> str:
    """OpenSCAD's y runs up, so the y of every place changes sign."""
    if isinstance(value, dict):
        return scad(tuple(value.values()), flip)
    if isinstance(value, tuple):
        if flip and isinstance(value[0], float):
            value = (value[0], -value[1])
        return "[" + ", ".join(scad(item, flip) for item in value) + "]"
    return f"{value:g}"


def files() -> dict[str, str]:
    lines = ["// Generated from kit/dimensions.py. The board's front is at z = 0, and y runs up."]
    for name, value in globals().items():
        if name.isupper():
            lines.append(f"{name.lower()} = {scad(value, name.endswith('_AT'))};")
    lines.append("button_names = [" + ", ".join(f'"{key}"' for key in BUTTONS_AT) + "];")
    return {"case/board.scad": "\n".join(lines) + "\n"}
