"""The wiring diagrams and the breadboard layout follow the firmware's pin table."""

import re
from xml.etree import ElementTree

import pytest

from hardware.kit import HARDWARE, breadboard
from hardware.kit.headers import HEADERS, PICO
from tallybox_device.boards.pins import KEYS, PINS, SIGNALS, wiring


def drawn_wires(board: str) -> dict[str, tuple[str, str]]:
    """The place and the label of the board's pin, by the far end of each wire."""
    drawing = ElementTree.parse(HARDWARE / f"wiring/{board}.svg")
    words = [element.text or "" for element in drawing.iterfind(".//{*}text")]
    ends = [word.split(":") for word in words if re.fullmatch(r".+:\w+", word)]
    return {far[1]: (near[1], near[2]) for near, far in zip(ends[::2], ends[1::2], strict=True)}


@pytest.mark.parametrize("board", PINS)
def test_the_diagram_shows_the_pin_table(board: str) -> None:
    header, wires = HEADERS[board], drawn_wires(board)
    expected = {s.upper(): f"{header.prefix}{gpio}" for s, gpio in wiring(board, {}).items()}
    expected |= {"VCC": "3V3", "GND": "GND", "COMMON": "GND"}
    assert {end: label for end, (_, label) in wires.items()} == expected
    assert all(header.places[place] == label for place, label in wires.values())


def test_a_pin_that_the_board_lacks_is_named(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(PINS, "pico", (4, 5, 25, 11, 12, 13, 14, 15))
    with pytest.raises(LookupError, match="up is on GP25"):
        PICO.place("up")


def strip(hole: str) -> str:
    """The metal strip under a hole."""
    if hole[0].isupper():
        return hole[0]
    return ("lower" if hole[0] in "abcde" else "upper") + hole[1:]


def pico_pins_reached(hole: str) -> set[str]:
    reached = {strip(hole)}
    links = [{strip(wire.start), strip(wire.end)} for wire in breadboard.wires()]
    for button in breadboard.BUTTONS.values():
        links += [set(map(strip, button.legs[:2])), set(map(strip, button.legs[2:]))]
    while more := [link for link in links if link & reached and link - reached]:
        reached = reached.union(*more)
    return {
        label
        for pin, label in PICO.places.items()
        if strip(breadboard.pico_hole(int(pin))) in reached
    }


@pytest.mark.parametrize("signal", SIGNALS)
def test_each_breadboard_signal_reaches_its_pin_and_no_other(signal: str) -> None:
    hole = breadboard.BUTTONS[signal].legs[0] if signal in KEYS else breadboard.OLED_HOLES[signal]
    assert pico_pins_reached(hole) == {f"GP{wiring('pico', {})[signal]}"}


def test_the_breadboard_powers_the_screen_and_grounds_every_button() -> None:
    assert pico_pins_reached(breadboard.OLED_HOLES["3v3"]) == {"3V3"}
    for hole in (breadboard.OLED_HOLES["gnd"], *(b.legs[3] for b in breadboard.BUTTONS.values())):
        assert pico_pins_reached(hole) == {"GND"}


def test_the_cells_reach_vsys_through_the_diode_alone() -> None:
    red, black = breadboard.CELL_LEADS["red"], breadboard.CELL_LEADS["black"]
    assert strip(red) == strip(breadboard.DIODE.start)
    assert pico_pins_reached(red) == set()
    assert pico_pins_reached(breadboard.DIODE.end) == {"VSYS"}
    assert pico_pins_reached(black) == {"GND"}


def test_no_breadboard_hole_is_used_twice() -> None:
    holes = [hole for wire in breadboard.wires() for hole in (wire.start, wire.end)]
    holes += [leg for button in breadboard.BUTTONS.values() for leg in button.legs]
    holes += [*breadboard.OLED_HOLES.values(), *(breadboard.pico_hole(n) for n in range(1, 41))]
    holes += [*breadboard.CELL_LEADS.values(), breadboard.DIODE.start, breadboard.DIODE.end]
    assert len(holes) == len(set(holes))
