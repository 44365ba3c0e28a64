"""Lays a game's areas out on the table screen, in halves or quarters.

Each layout draws its titles and dividers, and returns the cells for the caller to draw.
"""

from ..display.canvas import CENTRE, HEIGHT, WIDTH
from .cells import Captioned, Cell, Large, Line, area_title, around

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.game import Area, Counter

    from ..display.canvas import Canvas


def _side_by_side(
    canvas: "Canvas", mains: "list[Counter]", x: int, y: int, width: int, height: int
) -> "list[Cell]":
    each = width // max(1, len(mains))
    kind = Captioned if len(mains) == 2 and height >= 39 else Large
    return [kind(canvas, one, x + at * each, y, each, height) for at, one in enumerate(mains)]


def halves(
    canvas: "Canvas", areas: "list[Area]", selected: "Counter | None", facing: bool
) -> "list[Cell]":
    cells: list[Cell] = []
    minors = [[one for one in area.counters if not one.main] for area in areas]
    shared = min(3, max([len(some) for some in minors]))  # so that both sides' digits match
    width = WIDTH if len(areas) == 1 else 62
    if len(areas) == 2:
        canvas.fill(63, 0, 1, HEIGHT)
    for at, area in enumerate(areas):
        x, mains = 65 * at, [one for one in area.counters if one.main]
        canvas.turn = 2 * x + width if facing and at else 0
        canvas.text(area_title(area), x + 1, 3, width - 2, CENTRE)
        lines = 5 if not mains else shared if len(mains) != 2 else min(3, len(minors[at]))
        pitch, top = 9 if lines == 3 else 10, 16 - lines * 3 // 2
        cells += _side_by_side(canvas, mains, x, top, width, 63 - pitch * lines - top + lines // 3)
        for nth, counter in enumerate(around(minors[at], selected, lines)):
            cells.append(Line(canvas, counter, x, HEIGHT - pitch * (lines - nth), width, pitch))
        _more(canvas, minors[at], selected, lines, x + width, HEIGHT - pitch * lines, pitch * lines)
    canvas.turn = 0
    return cells


def _more(
    canvas: "Canvas",
    counters: "list[Counter]",
    selected: "Counter | None",
    lines: int,
    x: int,
    y: int,
    height: int,
) -> None:
    """A scroll bar, if some counters are out of sight."""
    if len(counters) > lines:
        first = counters.index(around(counters, selected, lines)[0])
        canvas.fill(x, y + (height - 6) * first // (len(counters) - lines), 1, 6)


def quarters(canvas: "Canvas", areas: "list[Area]", selected: "Counter | None") -> "list[Cell]":
    """Partners share a row, with a dotted line between them."""
    cells: list[Cell] = []
    for y in range(0, HEIGHT, 4 if areas[0].team else HEIGHT):
        canvas.fill(63, y, 1, 1 if areas[0].team else HEIGHT)
    for at, area in enumerate(areas):
        x, y = at % 2 * 65, at // 2 * 32
        canvas.text(area_title(area), x + 1, y, 61)
        mains = [one for one in area.counters if one.main]
        minors = [one for one in area.counters if not one.main]
        width = 62 if not minors else 28 if mains else 0
        cells += _side_by_side(canvas, mains, x, y + 9, width, 22)
        for nth, counter in enumerate(around(minors, selected, 2)):
            cells.append(Line(canvas, counter, x + width, y + 10 + 10 * nth, 63 - width, 10))
    return cells
