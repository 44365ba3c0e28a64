"""The table screen for three or four sides of fighters, whose counters all have other names."""

from ...display.canvas import HEIGHT
from .table_layout.cells import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.game import Area

    from .table_layout.layout import Layout


def quarters(layout: "Layout") -> None:
    """Partners share a row, with a dotted line between them."""
    canvas, top, height = layout.canvas, layout.top, (layout.bottom - layout.top) // 2
    layout.banner = layout.banner if top else 9
    dotted = layout.areas[0].team
    for y in range(top, layout.bottom, 4 if dotted else HEIGHT):
        canvas.fill(63, y, 1, 1 if dotted else layout.bottom - top)
    for at, area in enumerate(layout.areas):
        _quarter(layout, area, at % 2 * 65, top + at // 2 * height, height)


def _quarter(layout: "Layout", area: "Area", x: int, y: int, height: int) -> None:
    """Lines stand beside the main counter. One that is too narrow there for its label goes
    under it while it is selected."""
    canvas, minors = layout.canvas, [one for one in area.counters if not one.main]
    mains, rows = len(area.counters) - len(minors), (height - 9) // 9
    shown, left = layout.in_view(minors, rows), 63 if not minors else 28 if mains else 0
    lines, under = [], bool(minors) and mains > 1
    for nth, counter in enumerate(shown):
        line = Line(canvas, counter, x + left, y + 10 + 10 * nth, 63 - left, 10)
        line.others = area.counters
        line.longest = 0 if counter.words else len(str(counter.value))  # or its label may not fit
        name = line.parts(canvas, True, 0)[1]
        line.named = bool(layout.top_line or (name and name[4]))
        under |= counter is layout.selected and not line.named
        lines.append(line)
    if under and height > 31:
        layout.hides = True  # so that the cursor's next step lays the screen out again
        layout.tile(area, (x, y, 63, height), 1)
        return
    layout.title(area, x + 1, y, 61 if len(shown) == len(minors) else 54, lends=True)
    layout.more(minors, shown, x + 56, y)
    layout.mains(area, x, y + 9, left, min(22, height - 9), False)
    layout.cells += lines
