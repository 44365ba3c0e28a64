"""Reads the carrier board's KiCad, Gerber and drill files as they are committed."""

import re
import zipfile
from collections.abc import Callable
from math import cos, radians, sin

import pytest

from hardware.kit import HARDWARE, dimensions, pcb
from hardware.kit.headers import PICO
from hardware.kit.sexpr import Node, child, children, parse
from tallybox_device.boards.pins import KEYS, wiring

Point = tuple[float, float]
CARRIER = HARDWARE / "carrier"
BOARD = parse((CARRIER / "tallybox.kicad_pcb").read_text(encoding="utf-8"))
SCHEMATIC = parse((CARRIER / "tallybox.kicad_sch").read_text(encoding="utf-8"))


def point(node: Node) -> Point:
    return round(float(node[1]), 3), round(float(node[2]), 3)


def field(footprint: Node, name: str) -> str:
    return next(str(text[2]) for text in children(footprint, "fp_text") if text[1] == name)


def pads(board: Node) -> list[tuple[str, Node, Point]]:
    """Every pad, with its part's reference and its place on the sheet."""
    found = []
    for footprint in children(board, "footprint"):
        at = child(footprint, "at")
        (x, y), turn = point(at), radians(float(at[3]) if len(at) > 3 else 0)
        for pad in children(footprint, "pad"):
            dx, dy = point(child(pad, "at"))
            place = x + dx * cos(turn) + dy * sin(turn), y - dx * sin(turn) + dy * cos(turn)
            found.append((field(footprint, "reference"), pad, point(["", *place])))
    return found


def nets(board: Node) -> dict[tuple[str, str], str]:
    return {(ref, pad[1]): net[2] for ref, pad, _ in pads(board) for net in children(pad, "net")}


NETS = nets(BOARD)
PLACES = {(reference, pad[1]): at for reference, pad, at in pads(BOARD)}
FOOTPRINTS = {field(part, "value"): part for part in children(BOARD, "footprint")}


def pins_on(net: str) -> set[tuple[str, str]]:
    return {pin for pin, name in NETS.items() if name == net}


def pico(label: str) -> tuple[str, str]:
    return "U1", next(pin for pin, printed in PICO.places.items() if printed == label)


@pytest.mark.parametrize("key", KEYS)
def test_each_button_joins_its_gpio_to_ground(key: str) -> None:
    button = field(FOOTPRINTS[key.upper()], "reference")
    gpio = pico(f"GP{wiring('pico', {})[key]}")
    assert pins_on(NETS[gpio]) == {gpio, (button, "1")}
    assert NETS[button, "2"] == NETS[pico("GND")]


@pytest.mark.parametrize(("signal", "pin"), [("scl", "3"), ("sda", "4")])
def test_the_screen_is_on_its_gpios(signal: str, pin: str) -> None:
    gpio = pico(f"GP{wiring('pico', {})[signal]}")
    assert pins_on(NETS[gpio]) == {gpio, ("DS1", pin)}


def test_the_pad_points_the_right_ways() -> None:
    at = {key: point(child(FOOTPRINTS[key.upper()], "at")) for key in KEYS}
    assert at["left"][0] < at["up"][0] == at["down"][0] < at["right"][0] < at["b"][0] < at["a"][0]
    assert at["up"][1] < at["left"][1] == at["right"][1] < at["down"][1]


@pytest.mark.parametrize(("side", "order"), [(min, ["GND", "3V3"]), (max, ["3V3", "GND"])])
def test_the_upper_pads_give_gnd_vcc_and_the_lower_vcc_gnd(
    side: Callable[..., str], order: list[str]
) -> None:
    assert PLACES["DS1", "1"][0] < PLACES["DS1", "2"][0]
    for pin, supply in zip("12", order, strict=True):
        jumper = f"JP{pin}"
        bridged = side("123", key=lambda pad, jumper=jumper: PLACES[jumper, pad][1])
        assert pins_on(NETS["DS1", pin]) == {("DS1", pin), (jumper, "2")}
        assert NETS[jumper, bridged] == NETS[pico(supply)]


def test_the_cells_reach_vsys_only_through_the_switch_and_the_diode() -> None:
    anode, cathode = ("D1", "2"), ("D1", "1")
    assert pins_on(NETS["BT1", "1"]) == {("BT1", "1"), ("SW7", "2")}
    assert pins_on(NETS[anode]) == {("SW7", "1"), anode}
    assert pins_on(NETS[cathode]) == {cathode, pico("VSYS")}
    assert NETS["BT1", "2"] == NETS[pico("GND")]
    assert pico("VBUS") not in NETS


def test_the_pico_is_not_mirrored() -> None:
    """Seen from its chips' side with USB to the left, a Pico's pin 1 is at the bottom left."""
    assert child(FOOTPRINTS[PICO.title], "layer")[1] == "B.Cu"
    first, twentieth, last = ((-PLACES["U1", n][0], PLACES["U1", n][1]) for n in ("1", "20", "40"))
    assert twentieth == pytest.approx((first[0] + 48.26, first[1]))
    assert last == pytest.approx((first[0], first[1] - 17.78))


def test_it_is_a_small_two_layer_through_hole_board() -> None:
    edges = [e for e in children(BOARD, "gr_line") if child(e, "layer")[1] == "Edge.Cuts"]
    corners = [point(child(edge, end)) for edge in edges for end in ("start", "end")]
    size = tuple(max(axis) - min(axis) for axis in zip(*corners, strict=True))
    assert size == dimensions.BOARD_SIZE
    assert max(size) <= 100
    assert [row[1] for row in child(BOARD, "layers")[1:] if row[2] == "signal"] == ["F.Cu", "B.Cu"]
    assert {reference for reference, pad, _ in pads(BOARD) if pad[2] == "smd"} == {"JP1", "JP2"}


def test_the_schematic_has_the_nets_of_the_board() -> None:
    wires = [{point(end) for end in child(w, "pts")[1:]} for w in children(SCHEMATIC, "wire")]
    names: dict[Point, str] = {}
    for label in children(SCHEMATIC, "global_label"):
        reached = {point(child(label, "at"))}
        while more := [wire for wire in wires if wire & reached and wire - reached]:
            reached = reached.union(*more)
        names |= dict.fromkeys(reached, str(label[1]))
    library = {symbol[1]: symbol for symbol in child(SCHEMATIC, "lib_symbols")[1:]}
    drawn = {}
    for symbol in children(SCHEMATIC, "symbol"):
        x, y = point(child(symbol, "at"))
        for pin in children(child(library[child(symbol, "lib_id")[1]], "symbol"), "pin"):
            dx, dy = point(child(pin, "at"))
            if net := names.get(point(["", x + dx, y - dy])):
                drawn[child(symbol, "property")[2], child(pin, "number")[1]] = net
    assert drawn == NETS


def tracks(board: Node, layer: str) -> set[tuple[Point, Point]]:
    return {
        (point(child(segment, "start")), point(child(segment, "end")))
        for segment in children(board, "segment")
        if child(segment, "layer")[1] == layer
    }


def test_the_committed_board_is_the_one_its_sources_describe() -> None:
    fresh = parse(pcb.board())
    assert nets(fresh) == NETS
    assert sorted(at for *_, at in pads(fresh)) == sorted(at for *_, at in pads(BOARD))
    for layer in ("F.Cu", "B.Cu"):
        assert tracks(fresh, layer) == tracks(BOARD, layer)


def plotted(name: str) -> str:
    with zipfile.ZipFile(CARRIER / "tallybox-gerbers.zip") as archive:
        return archive.read(f"tallybox-{name}").decode()


def on_sheet(x: str, y: str, unit: float = 1) -> Point:
    left, bottom = point(child(child(BOARD, "setup"), "aux_axis_origin"))
    return point(["", left + float(x) * unit, bottom - float(y) * unit])


@pytest.mark.parametrize(("layer", "name"), [("F.Cu", "F_Cu.gtl"), ("B.Cu", "B_Cu.gbl")])
def test_the_gerbers_hold_every_track(layer: str, name: str) -> None:
    strokes = re.findall(r"X(-?\d+)Y(-?\d+)D02\*\s+X(-?\d+)Y(-?\d+)D01", plotted(name))
    drawn = {(on_sheet(a, b, 1e-6), on_sheet(c, d, 1e-6)) for a, b, c, d in strokes}
    assert tracks(BOARD, layer)
    assert tracks(BOARD, layer) <= drawn


def test_the_drill_files_hold_every_hole() -> None:
    hits = re.findall(r"^X([\d.]+)Y([\d.]+)", plotted("PTH.drl") + plotted("NPTH.drl"), re.M)
    holes = [at for _, pad, at in pads(BOARD) if children(pad, "drill")]
    holes += [point(child(via, "at")) for via in children(BOARD, "via")]
    assert sorted(on_sheet(*hit) for hit in hits) == sorted(holes)
