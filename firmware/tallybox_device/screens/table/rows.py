"""The table screen with a row for each player, for many players or many numbers."""

from ...display.canvas import WIDTH
from .cells import Bare, longest_in
from .edge_lines import reach, top_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.game import Counter
    from tallybox_engine.words import Phrase

    from ...display.canvas import Canvas, Label
    from .edge_lines import TopLine
    from .layout import Layout

_NAME, _LEAST_NAME = 22, 14  # pixels in a row: for a few letters, and for "P8"

_MARGIN = 5  # around a number in a row, so that it never runs into the next


def in_rows(layout: "Layout", columns: "list[list[Counter]]", headline: "Phrase") -> None:
    """In two halves, unless there are few players, or many numbers and room for the rows."""
    canvas, areas = layout.canvas, layout.areas
    single = len(areas) <= 4 or (len(columns) > 2 and 9 * len(areas) <= layout.bottom - 9)
    down, width = (len(areas), WIDTH) if single else ((len(areas) + 1) // 2, 63)
    top = layout.bottom - 14 * down  # for large digits
    if top < (10 if layout.timed else 8):  # the timer's bar needs a row under the top line
        top = min(11, layout.bottom - 9 * down)
    top = min(top, 16)
    line = top_line(layout, headline, top)
    height = min(16, (layout.bottom - top) // down)
    if not single:
        canvas.fill(63, max(top, 10), 1, layout.bottom - max(top, 10))
    marks = max([canvas.small.width(area.mark) + 1 for area in areas if area.mark] + [0])
    large, widths, digits = _sizes(canvas, columns, width - marks, height >= 14)
    for most in range(len(columns), -1, -1):
        shown = layout.window(columns, most)
        numbers = sum([widths[at] for at in shown]) + 5 * (most < len(columns))
        if numbers <= width - marks - (_NAME + 5 if single else _LEAST_NAME) or most == 1:
            break
    if single and len(columns) > 1 and not headline:
        numbers += _head(layout, line, columns, shown, widths, WIDTH - numbers - marks - _NAME - 6)
        line.over = layout.cells
    for nth, area in enumerate(areas):
        x, y = nth // down * 65, top + nth % down * height
        layout.title(area, x + 1, y + (height - 8) // 2, width - numbers - 3)
        x, seen = x + width - numbers, []
        for at in shown:
            for counter in area.counters:
                if counter in columns[at]:
                    cell = layout.add(Bare, counter, x, y, widths[at], height)
                    cell.large, cell.longest = large and counter.main, digits[at]
                    seen.append(counter)
            x += widths[at]
        layout.more(area.counters, seen, x, y + (height - 8) // 2)


def _head(
    layout: "Layout",
    line: "TopLine",
    columns: "list[list[Counter]]",
    shown: "list[int]",
    widths: "list[int]",
    spare: int,
) -> int:
    """Name every column, if `spare` pixels let them be widened for that. Returns those used."""
    canvas, end = layout.canvas, WIDTH - 5 * (len(shown) < len(columns))
    names: list[Any] = [columns[at][0].label for at in shown]
    titles = [area.title for area in layout.areas]
    # Long forms, short ones, and only whom a counter is kept for, which is all that many can fit.
    for attempt in range(2 if len(shown) > 5 else 0, 3):
        labels, abridged = [], []
        for at, name in zip(shown, names):
            if attempt == 2 and isinstance(name, tuple) and name[-1] in titles:
                labels.append(layout.name(name[-1], 18))
                abridged += columns[at]
            else:
                labels.append(canvas.label(("brief", name) if attempt else name))
            if sum([one[1] + _MARGIN for one in labels]) > end:
                break
        wider = [max(widths[at], one[1] + _MARGIN) for one, at in zip(labels, shown)]
        total, wider[0] = sum(wider), widths[shown[0]]  # the first may stand over the names
        used = sum(wider) - sum([widths[at] for at in shown])
        if used <= spare and total <= end:
            x = end - sum(wider)
            heads: list[tuple[Label, int]] = []
            line.heads, line.abridged = heads, abridged
            for label, at, width in zip(labels, shown, wider):
                widths[at], x = width, x + width
                heads.append((label, x - 2 - label[1]))
            return used
    return 0


def _sizes(
    canvas: "Canvas", columns: "list[list[Counter]]", room: int, tall: bool
) -> "tuple[bool, list[int], list[int]]":
    """Whether main counters are large, and each column's width and digits.

    To leave a name its room, numbers give up a spare digit and then their size, but never a digit.
    """
    longest = [longest_in(column) for column in columns]
    for large, least in ((tall, 2), (tall, 1), (False, 1)):
        digits, widths = [max(least, count) for count in longest], []
        for column, count in zip(columns, digits):
            font = canvas.digits(12) if large and column[0].main else canvas.small
            words = [reach(canvas, one) for one in column if one.words or one.down]
            widths.append(max([font.width("0" * count)] + words) + _MARGIN)
        if sum(widths) <= room - _NAME:
            break
    return large, widths, digits
