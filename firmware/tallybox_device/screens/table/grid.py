"""Lines up the counters of players who count the same things, and gives each player a column."""

from ...display.canvas import CENTRE, HEIGHT, WIDTH
from .cells import Bare, Tall, longest_in
from .edge_lines import top_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.game import Area, Counter
    from tallybox_engine.words import Phrase

    from .layout import Layout


def in_columns(layout: "Layout", kinds: "list[list[Counter]]", headline: "Phrase") -> bool:
    """Columns have larger digits than rows, so they serve while the numbers are few and short."""
    count = len(layout.areas)
    few = count <= 4 and 0 < len(kinds) <= 2 and kinds[0][0].main
    if not (few and all(len(one) == count and longest_in(one) <= 7 - count for one in kinds)):
        return False
    top_line(layout, headline, 16 if layout.bottom == HEIGHT else 11)
    _columns(layout, len(kinds) - 1, longest_in(kinds[0]))
    return True


def _columns(layout: "Layout", lines: int, longest: int) -> None:
    top, height, each = layout.top, layout.bottom - layout.top, (WIDTH + 1) // len(layout.areas)
    # All in the same digits, or the highest score would be drawn the smallest.
    tallest = layout.canvas.number("0" * longest, each - 5 - Tall.air, HEIGHT)[2]
    for at, area in enumerate(layout.areas):
        x, width = at * each, each - 1
        if at:
            layout.canvas.fill(x - 1, top, 1, height)
        layout.title(area, x + 1, top + (top < 16), width - 2, CENTRE)
        main = layout.add(Tall, area.counters[0], x, top + 10, width, height - 10 - 10 * lines)
        main.longest, main.tallest = longest, tallest
        if lines:
            minor = layout.add(Bare, area.counters[1], x + 1, layout.bottom - 10, width - 2, 10)
            minor.align, minor.longest = CENTRE, 7 - len(layout.areas)


def line_up(areas: "list[Area]") -> "list[list[Counter]]":
    """Columns: of each area's first counter, and of the others by their labels."""
    labels: list[object] = []
    columns: list[list[Counter]] = []
    for area in sorted(areas, key=lambda area: (-len(area.counters), area.owner.id)):
        at = -1
        for counter in area.counters:
            label = counter.label if at >= 0 else None
            if label in labels[at + 1 :]:
                at = labels.index(label, at + 1)
            else:
                at += 1
                while at < len(labels) and _earlier_seat(labels[at], label):
                    at += 1
                labels.insert(at, label)
                columns.insert(at, [])
            columns[at].append(counter)
    return columns


def _earlier_seat(one: "Any", other: "Any") -> bool:
    """Whether both labels name one counter that is kept for each opponent, in that order."""
    for label in (one, other):
        end = label[-1] if isinstance(label, tuple) else None
        if not (isinstance(end, tuple) and end[0] == "seat"):
            return False
    return bool(one[:-1] == other[:-1] and one[-1] < other[-1])
