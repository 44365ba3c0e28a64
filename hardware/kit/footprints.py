"""The carrier board's footprints, drawn from dimensions and seen from the part's own side."""

from dataclasses import dataclass
from itertools import pairwise

from . import dimensions as size
from .sexpr import stamp, xy
from .svg import Point

Stroke = tuple[Point, ...]


@dataclass(frozen=True)
class Pad:
    number: str
    at: Point
    size: Point
    drill: float  # 0 for bare copper on one side
    square: bool = False


@dataclass(frozen=True)
class Footprint:
    name: str
    source: str
    pads: tuple[Pad, ...]
    courtyard: Stroke
    silk: tuple[Stroke, ...] = ()
    bought: bool = True


def rectangle(width: float, height: float, centre: Point = (0, 0)) -> Stroke:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    return tuple((centre[0] + x * width / 2, centre[1] + y * height / 2) for x, y in corners)


def pico_pad(pin: int) -> Pad:
    """With the USB socket to the left, pin 1 is at the bottom left."""
    column, side = (pin - 1, 1) if pin <= 20 else (40 - pin, -1)
    at = (column - 9.5) * size.PITCH, side * size.PICO_ROWS / 2
    return Pad(str(pin), at, (1.6, 1.6), 1.02, square=pin == 1)


PICO = Footprint(
    "Pico",
    "Raspberry Pi Pico Datasheet, chapter 2",
    tuple(pico_pad(pin) for pin in range(1, 41)),
    rectangle(size.PICO_SIZE[0] + 0.5, size.PICO_SIZE[1] + 0.5),
    (
        ((-24, -10.5), (25.5, -10.5), (25.5, 10.5), (-24, 10.5)),
        ((-25.5, -4), (-21.1, -4), (-21.1, 4), (-25.5, 4)),
    ),
)
_MODULE = size.MODULES[0]
_MODULE_CENTRE = (0, _MODULE.size[1] / 2 - _MODULE.pins_inset)
OLED = Footprint(
    "OLED_0.96in_I2C",
    "The common 0.96-inch module with four pins",
    tuple(
        Pad(str(pin), ((pin - 2.5) * size.PITCH, 0), (1.7, 1.7), 1.02, square=pin == 1)
        for pin in range(1, 5)
    ),
    rectangle(_MODULE.size[0] + 0.5, _MODULE.size[1] + 0.5, _MODULE_CENTRE),
    (rectangle(*_MODULE.size, _MODULE_CENTRE),),
)
BUTTON = Footprint(
    "Button_6mm",
    "Dimensions of SW_PUSH_6mm_H5mm in KiCad's library",
    tuple(
        Pad(pin, (x, y), (2, 2), 1.1)
        for pin, y in (("1", -2.25), ("2", 2.25))
        for x in (-3.25, 3.25)
    ),
    rectangle(9, 7),
    (
        ((-2, -3.1), (2, -3.1)),
        ((-2, 3.1), (2, 3.1)),
        ((-3.1, -0.9), (-3.1, 0.9)),
        ((3.1, -0.9), (3.1, 0.9)),
    ),
)
SLIDER = Footprint(
    "Slider_OS102011MA1QN1",
    "Dimensions of SW_CuK_OS102011MA1QN1_SPDT_Angled in KiCad's library",
    (
        *(Pad(str(pin), (4 - 2 * pin, 0), (1.5, 2.4), 0.9, square=pin == 1) for pin in (1, 2, 3)),
        *(Pad("", (x, 0), (2.2, 2.8), 1.5) for x in (-4.1, 4.1)),
    ),
    rectangle(10.9, 4.9),
    (((-4.3, 1.8), (-4.3, 2.3), (4.3, 2.3), (4.3, 1.8)),),
)
DIODE = Footprint(
    "Diode_DO-41",
    "Dimensions of D_DO-41_SOD81_P10.16mm_Horizontal in KiCad's library",
    (
        Pad("1", (size.DIODE_PITCH / 2, 0), (2.2, 2.2), 1.1, square=True),
        Pad("2", (-size.DIODE_PITCH / 2, 0), (2.2, 2.2), 1.1),
    ),
    rectangle(12.9, 3.4),
    (rectangle(5.4, 2.9), *(((x, -1.45), (x, 1.45)) for x in (1.6, 1.75, 1.9, 2.05))),
)
HOLDER = Footprint(
    "Holder_Keystone_2479",
    "Dimensions of BatteryHolder_Keystone_2479_3xAAA in KiCad's library",
    (
        Pad("1", (23.725, 11.75), (3, 3), 1.1, square=True),
        Pad("2", (23.725, -0.95), (3, 3), 1.1),
    ),
    rectangle(size.HOLDER_SIZE[0] + 0.5, size.HOLDER_SIZE[1] + 0.5),
    (rectangle(*size.HOLDER_SIZE[:2]),),
)
JUMPER = Footprint(
    "Jumper_3_open",
    "Three pads 0.3 mm apart, to be bridged with solder",
    tuple(Pad(str(pin), (0, (pin - 2) * 1.8), (2.4, 1.5), 0, square=True) for pin in (1, 2, 3)),
    rectangle(3.4, 6.1),
    bought=False,
)
HOLE = Footprint(
    "Hole_M3",
    "Clearance for an M3 screw",
    (Pad("", (0, 0), (size.HOLE_DIAMETER, size.HOLE_DIAMETER), size.HOLE_DIAMETER),),
    rectangle(7, 7),
    bought=False,
)
ALL = (PICO, OLED, BUTTON, SLIDER, DIODE, HOLDER, JUMPER, HOLE)


def body(footprint: Footprint, owner: str, back: bool, nets: dict[str, str]) -> list[str]:
    """A footprint's outlines and pads. `nets` holds each pad's net clause.

    KiCad stores a part on the back upside down, with a half turn that the caller gives it.
    """
    side, flip, turn = ("B", -1, 180) if back else ("F", 1, 0)
    mounting = "through_hole" if footprint.bought else "exclude_from_pos_files exclude_from_bom"
    lines = [f'(descr "{footprint.source}") (attr {mounting})']
    outlines = [("CrtYd", 0.05, footprint.courtyard), *(("SilkS", 0.15, s) for s in footprint.silk)]
    for layer, width, stroke in outlines:
        for (x0, y0), (x1, y1) in pairwise(stroke):
            lines.append(
                f"(fp_line (start {xy(x0, y0 * flip)}) (end {xy(x1, y1 * flip)})"
                f' (layer "{side}.{layer}") (width {width}) (tstamp {stamp(owner, len(lines))}))'
            )
    for pad in footprint.pads:
        shape = "rect" if pad.square else "circle" if pad.size[0] == pad.size[1] else "oval"
        if not pad.drill:
            kind, rest = "smd", f'(layers "{side}.Cu" "{side}.Mask") (solder_mask_margin 0.2)'
        elif pad.drill == pad.size[0]:
            # The wide clearance keeps copper away from the screw and its boss.
            kind, rest = "np_thru_hole", f"(drill {pad.drill}) (layers *.Cu *.Mask) (clearance 1.5)"
        else:
            kind, rest = "thru_hole", f"(drill {pad.drill}) (layers *.Cu *.Mask)"
        lines.append(
            f'(pad "{pad.number}" {kind} {shape} (at {xy(pad.at[0], pad.at[1] * flip, turn)})'
            f" (size {xy(*pad.size)}) {rest} {nets.get(pad.number, '')}"
            f" (tstamp {stamp(owner, len(lines))}))"
        )
    return lines


def fields(reference: str, value: str, back: bool) -> list[str]:
    side, justify = ("B", " (justify mirror)") if back else ("F", "")
    return [
        f'(fp_text {field} "{words}" (at 0 {y}) (layer "{side}.Fab")'
        f" (effects (font (size 1 1) (thickness 0.15)){justify})"
        f" (tstamp {stamp(reference, value, field)}))"
        for field, words, y in (("reference", reference, -0.8), ("value", value, 0.8))
    ]


def files() -> dict[str, str]:
    return {
        f"carrier/tallybox.pretty/{footprint.name}.kicad_mod": "\n  ".join(
            [
                f'(footprint "{footprint.name}" (version 20211014) (generator tallybox)'
                ' (layer "F.Cu")',
                *fields("REF**", footprint.name, False),
                *body(footprint, footprint.name, False, {}),
            ]
        )
        + "\n)\n"
        for footprint in ALL
    }
