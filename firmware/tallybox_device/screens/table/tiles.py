"""The table screen with a tile for each side: halves for two, and quarters for more fighters."""

from ...display.canvas import CENTRE, HEIGHT, START, WIDTH
from .cells import Large, Small, label_among
from .layout import titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.game import Area

    from .layout import Layout

_BESIDE = 30  # pixels for a caption beside two digits


def halves(layout: "Layout", facing: bool) -> None:
    areas, canvas, top, height = layout.areas, layout.canvas, layout.top, layout.bottom - layout.top
    width = WIDTH if len(areas) == 1 else 62
    if len(areas) == 2:
        canvas.fill(63, top, 1, height)
    # Both sides get the same plan, so that their digits match.
    lines, beside, captions = 0, 0, False
    for area in areas:
        mains = [one for one in area.counters if one.main]
        lines = max(lines, len(area.counters) - len(mains))
        if len(mains) == 1 and not (layout.top_line or titled(area, mains[0])):
            wide = width if len(str(mains[0].value)) > 2 else 0
            beside, captions = max(beside, wide, canvas.label(mains[0].label, 60)[1] + 1), True
    if lines < 2 or beside > _BESIDE:
        beside = 0
    for at, area in enumerate(areas):
        x, y = 65 * at, top
        if facing and at:
            canvas.turn, y = 2 * x + width, HEIGHT - layout.bottom
        _tile(layout, area, (x, y, width, height), lines, beside, captions and not beside)
    canvas.turn = 0


def quarters(layout: "Layout") -> None:
    """Partners share a row, with a dotted line between them."""
    canvas, top, height = layout.canvas, layout.top, (layout.bottom - layout.top) // 2
    layout.banner = layout.banner if top else 9
    layout.bar = layout.bar or top + height - 1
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
        line = Small(canvas, counter, x + left, y + 10 + 10 * nth, 63 - left, 10)
        line.others = area.counters
        line.longest = 0 if counter.words else len(str(counter.value))  # or its label may not fit
        name = line.parts(canvas, True, 0)[1]
        line.named = bool(layout.top_line or (name and name[4]))
        under |= counter is layout.selected and not line.named
        lines.append(line)
    if under and height > 31:
        layout.hides = True  # so that the cursor's next step lays the screen out again
        _tile(layout, area, (x, y, 63, height), 1)
        return
    top = y + (layout.timed and y == layout.bar + 1)  # clear of the timer's bar
    layout.title(area, x + 1, top, 61 if len(shown) == len(minors) else 54, lends=True)
    layout.more(minors, shown, x + 56, top)
    _mains(layout, area, x, y + 9, left, min(22, height - 9), False)
    layout.cells += lines


def _tile(
    layout: "Layout",
    area: "Area",
    box: "tuple[int, int, int, int]",
    lines: int,
    beside: int = 0,
    captions: bool = False,
) -> None:
    """A title, the main counters, and lines for the others. A main counter's caption takes
    `beside` pixels on its left, or with `captions` a line above it."""
    x, y, width, height = box
    mains = [one for one in area.counters if one.main]
    minors = [one for one in area.counters if not one.main]
    if len(mains) > 1 and height > 32 and not layout.top_line:
        lines, beside, captions = len(minors), 0, True
    free = height - 9 - 9 * captions
    least = 0 if not mains else 24 if height == HEIGHT else 14
    lines = min(lines if mains else len(minors), (free - least) // 9)
    pitch = 10 if free - 10 * lines >= 32 else 9
    free -= pitch * lines
    pad = 3 if height == HEIGHT and (free > 38 or layout.timed or not captions) else 0
    dropped = pad + (max(0, min(1 if captions else 4, free - pad - 36)) if pad else 0)
    align = CENTRE if height > 32 else START
    layout.title(area, x + 1, y + pad, width - 2, align, not (captions or beside))
    _mains(
        layout, area, x + beside, y + 9 + dropped, width - beside, free - dropped, captions, beside
    )
    if height == HEIGHT:
        layout.banner = min(layout.banner, 9 + dropped)
    shown = layout.in_view(minors, lines)
    for nth, counter in enumerate(shown):
        room, top = width, y + height - pitch * (lines - nth)
        if nth == lines - 1 and len(minors) > lines:
            room -= 7
            layout.more(minors, shown, x + room + 1, top + pitch - 9)
        layout.add(Small, counter, x, top, room, pitch).others = area.counters


def _mains(
    layout: "Layout",
    area: "Area",
    x: int,
    y: int,
    width: int,
    height: int,
    captions: bool,
    beside: int = 0,
) -> None:
    canvas, mains = layout.canvas, [one for one in area.counters if one.main]
    each, top = (width + 1) // max(1, len(mains)), y
    y += 9 * captions
    for at, counter in enumerate(mains):
        left = x + at * each
        if at:  # so that two 8s are not 88
            canvas.fill(left - 1, y + 2, 1, height - 4)
        cell = layout.add(Large, counter, left, y, each - 1, height)
        cell.air = 8 if len(mains) == 2 else 4 * (len(mains) > 2)
        if len(mains) == 1 and beside:
            canvas.text(counter.label, x - beside, y + height // 2 - 4, beside, CENTRE)
            cell.longest = 2
        elif captions and len(mains) < 3:
            label = label_among(canvas, counter, area.counters, min(60, each))
            canvas.put(label, left + (each - label[1]) // 2, top)
        else:
            cell.named = bool(layout.top_line) or titled(area, counter)
            if captions and counter is layout.selected:  # there is room for one caption
                canvas.text(counter.label, x, top, width, CENTRE)
