"""Draws the breadboard build. One unit is one hole's pitch."""

from . import svg
from .breadboard import (
    BOTTOM_RAIL,
    BUTTONS,
    CELL_LEADS,
    DIODE,
    OLED_HOLES,
    PLUS_RAIL,
    TOP_RAIL,
    Wire,
    beside_pico,
    pico_hole,
    wires,
)
from .headers import PICO
from .svg import Point
from .wiring import COLOURS, OLED

ROWS = {PLUS_RAIL: -3.5, TOP_RAIL: -2.5, "j": 0, "i": 1, "h": 2, "g": 3, "f": 4}
ROWS |= {"e": 7, "d": 8, "c": 9, "b": 10, "a": 11, BOTTOM_RAIL: 13.5}
COLUMNS = range(1, 64)
# A wire bound for the upper half climbs a free column and turns at this height.
CLIMBS = {"up": (26.5, 0.0), "scl": (51.3, -6.9), "sda": (50.3, -6.0)}


def at(hole: str) -> Point:
    return int(hole[1:]), ROWS[hole[0]]


def board() -> list[str]:
    shapes = [svg.box((32, 5.5), 67, 21, "#f1eee6", 0.6), svg.box((32, 5.5), 67, 0.9, "#dcd8cc")]
    for y, colour, sign in (
        (-4.3, "#d62020", "+"),
        (-1.7, "#1f66e0", "-"),
        (12.7, "#1f66e0", "-"),
        (15.3, "#d62020", "+"),
    ):
        shapes.append(svg.line([(2.5, y), (61.5, y)], colour, 0.1))
        shapes += [svg.text(sign, (x, y), 1.2, colour) for x in (1, 63)]
    for y in (-3.5, -2.5, 13.5, 14.5):
        shapes += [svg.dot((x, y), 0.18, "#999") for x in range(3, 62) if x % 6 != 2]
    for row in "abcdefghij":
        holes = "".join(f"M{x} {ROWS[row]}h0" for x in COLUMNS)
        shapes.append(svg.tag("path", d=holes, stroke="#999", stroke_width=0.36))
        shapes += [svg.text(row, (x, ROWS[row]), 0.8) for x in (-0.8, 64.5)]
    for x in (1, 10, 40, 63):
        shapes += [svg.text(str(x), (x, y), 0.7) for y in (-0.95, 11.95)]
    return shapes


def pico() -> list[str]:
    shapes = [
        svg.box((10.5, 5.5), 20.1, 8.3, "#17753d", 0.3),
        svg.box((1, 5.5), 2.2, 2.2, "#c8c8c8", 0.2),
        svg.text("USB", (1, 5.5), 0.7),
        svg.text(PICO.title, (14, 5.5), 0.9, "#fff"),
        svg.box((4.6, 6.6), 1.7, 1.2, "#fff", 0.5),
        svg.text("BOOTSEL", (4.8, 5.3), 0.8, "#fff"),
    ]
    used = {wire.start for wire in wires()}
    for pin, label in PICO.places.items():
        hole = pico_hole(int(pin))
        x, y = at(hole)
        shapes.append(svg.dot((x, y), 0.3, "#e3c15a"))
        if beside_pico(int(pin)) in used:
            y, anchor = (y - 0.5, "start") if hole[0] == "c" else (y + 0.5, "end")
            shapes.append(svg.text(label, (x, y), 0.68, "#fff", anchor, -90))
    return shapes


def screen() -> list[str]:
    x = sum(at(hole)[0] for hole in OLED_HOLES.values()) / len(OLED_HOLES)
    shapes = [
        svg.box((x, 6.9), 10.8, 11, "#1c4c9c", 0.4),
        svg.box((x, 7.8), 10.4, 6.2, "#111"),
        svg.text("OLED", (x, 6.4), 1.3, "#fff"),
        svg.text("Yours may start VCC, GND:", (x, 8.3), 0.68, "#fff"),
        svg.text("then swap red and black", (x, 9.3), 0.68, "#fff"),
    ]
    for signal, hole in OLED_HOLES.items():
        x, y = at(hole)
        shapes.append(svg.dot((x, y), 0.3, "#e3c15a"))
        shapes.append(svg.text(OLED[signal], (x, y + 0.6), 0.72, "#fff", "end", -90))
    return shapes


def buttons() -> list[str]:
    shapes = []
    for key, button in BUTTONS.items():
        legs = [at(hole) for hole in button.legs]
        centre = button.column + 1, (legs[0][1] + legs[1][1]) / 2
        shapes += [svg.line(pair, "#555", 0.34) for pair in (legs[:2], legs[2:])]
        shapes += [svg.box(centre, 2.5, 2.3, "#333", 0.2)]
        shapes += [svg.text(key.upper(), centre, 0.66 if len(key) > 1 else 1.1, "#fff")]
    return shapes


def path(wire: Wire, lane: float) -> list[Point]:
    """Long wires run in lanes beside the board, so that each can be followed."""
    start, end = at(wire.start), at(wire.end)
    if wire.signal == "gnd":
        return [start, end]
    if wire.start[0] == "j":
        return [start, (start[0], -6), (end[0], -6), end]
    if wire.end[0] == "a":
        return [start, (start[0], lane), (end[0], lane), end]
    climb, over = CLIMBS[wire.signal]
    return [start, (start[0], lane), (climb, lane), (climb, over), (end[0], over), end]


def cells() -> list[str]:
    shapes = []
    for colour, hole in CELL_LEADS.items():
        x, y = at(hole)
        shapes += [svg.line([(x, -9), (x, y)], colour, 0.36), svg.dot((x, y), 0.46, colour)]
    anode, cathode = at(DIODE.start), at(DIODE.end)
    x = cathode[0] - 0.4
    return [
        *shapes,
        svg.box((16, -10), 14, 3.4, "#333", 0.4),
        svg.text("3 AA cells, with a switch", (16, -10), 0.9, "#fff"),
        svg.line([anode, (x, anode[1]), (x, -0.5), cathode], "#777", 0.22),
        svg.box((x, -2), 1, 2, "#111", 0.2),
        svg.box((x, -1.4), 1, 0.3, "#ddd"),
        *(svg.dot(end, 0.3, "#777") for end in (anode, cathode)),
        svg.text("1N5817", (1.2, -7.2), 0.8),
        svg.text("stripe to j2", (1.2, -6.1), 0.8),
    ]


def files() -> dict[str, str]:
    shapes = [*board(), *pico(), *screen(), *buttons()]
    lower = sorted((w for w in wires() if w.signal != "gnd"), key=lambda w: -at(w.start)[0])
    for wire in wires():
        points = path(wire, 17 + 0.9 * lower.index(wire) if wire in lower else 0)
        colour = COLOURS[wire.signal][2]
        shapes += [svg.line(points, "#222", 0.42), svg.line(points, colour, 0.3)]
        ink = "#000" if wire.signal in ("scl", "left", "a", "b") else "#fff"
        for hole in (wire.start, wire.end):
            shapes += [svg.dot(at(hole), 0.52, "#222"), svg.dot(at(hole), 0.46, colour)]
            if hole[0].islower():
                shapes.append(svg.text(hole[1:], at(hole), 0.6, ink))
    return {
        "wiring/breadboard.svg": svg.document((-2.5, -8), (69, 32.5), 20, shapes),
        "wiring/cells.svg": svg.document((-2.5, -12.5), (26.5, 17), 24, [*shapes, *cells()]),
    }
