"""The table screen with a card for each figure: its name, its first counter and its marks.

The other counters of the selected figure have a strip of their own, at the bottom.
"""

from ...display.canvas import CENTRE, END, WIDTH
from .cells import Bare, Small, Tall, longest_in
from .layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.game import Area, Counter
    from tallybox_engine.words import Phrase

    from ...display.canvas import Canvas

_HALF = 63  # pixels across
_MARKS = 20  # pixels for a figure's marks, where they share a line with its name
_NAMED = 5  # conditions, which is more than the top line has room for


def in_cards(layout: Layout, headline: "Phrase") -> None:
    areas = layout.areas
    mine = ([area for area in areas if layout.selected in area.counters] + areas)[0]
    others = max([len(area.counters) for area in areas]) - 1
    alike = all(one.counters[-1].label == mine.counters[-1].label for one in areas)
    inside = len(areas) <= 4 and others == 1 and alike and all(one.counters[1:] for one in areas)
    if others and not inside:
        _strip(layout, mine, 1 + (others > 2))
    layout.top = layout.banner = 10
    layout.divide(9)
    if len(areas) <= (6 if others > 2 else 4):
        _side_by_side(layout, mine, inside)
    else:
        _stacked(layout, mine)

    def top_line(canvas: "Canvas", counter: "Counter | None", change: int) -> None:
        canvas.erase(0, 0, WIDTH, 9)
        if counter:
            _name_it(canvas, counter, ("text", f"{change:+d}") if change else headline, change)

    layout.top_line = top_line


def _name_it(canvas: "Canvas", counter: "Counter", corner: "Phrase", change: int) -> None:
    """The selected counter with its conditions in words. Those count for more than a headline."""
    name = counter.name or counter.label
    if states := [canvas.words.say(state[1]) for state in counter.states[:_NAMED]]:
        name = ("in-state", name, ("text", ", ".join(states)))
    room = WIDTH - 28 if change else WIDTH - 2
    room = WIDTH - 8 - canvas.text(name, 1, 0, room)
    if change or (room > 0 and canvas.label(corner, room)[4]):
        canvas.text(corner, WIDTH - 1 - room, 0, room, END)


def _strip(layout: Layout, area: "Area", rows: int) -> None:
    others, layout.hides = area.counters[1:], True  # the next figure has another strip
    layout.bottom -= 10 * rows + 1
    layout.canvas.fill(0, layout.bottom, WIDTH, 1)
    shown = layout.in_view(others, 2 * rows)
    width = _HALF - 2 - 3 * (len(shown) < len(others))
    layout.canvas.fill(width + 2, layout.bottom, 1, 10 * rows + 1)
    for at, counter in enumerate(shown):
        y = layout.bottom + 1 + at // 2 * 10
        cell = layout.add(Small, counter, at % 2 * (width + 5), y, width, 10)
        cell.others, cell.longest = area.counters, len(str(counter.value))
    layout.more(others, shown, WIDTH - 5, layout.bottom + 2)


def _side_by_side(layout: Layout, mine: "Area", inside: bool) -> None:
    """With `inside`, each has its one other counter in its own card."""
    canvas, areas, top = layout.canvas, layout.areas, layout.top
    each, firsts = (WIDTH + 1) // len(areas), [area.counters[0] for area in areas]
    longest, end = longest_in(firsts), layout.bottom - 10 * inside
    marked = any(one.states for one in firsts)
    # All in the same digits, or the highest number would be drawn the smallest.
    tallest = canvas.number("0" * longest, each - 5 - Tall.air, end - top)[2]
    for at, area in enumerate(areas):
        x, width = at * each, each - 1
        if at:
            canvas.fill(x - 1, top, 1, layout.bottom - top)
        hidden = () if inside or area is mine else area.counters[1:]
        room = width - 2 - 6 * (bool(hidden) and width > 30)
        layout.title(area, x + 1, top + 1, room, CENTRE)
        height = end - top - 10 - 9 * (marked or (not inside and width <= 30))
        cell = layout.add(Tall, firsts[at], x, top + 10, width, height)
        cell.longest, cell.tallest = longest, tallest
        if width > 30:
            layout.more(hidden, [], x + width - 6, top + 1)
        elif not firsts[at].states:
            layout.more(hidden, [], x + width // 2 - 2, end - 9)
        _marks(canvas, firsts[at], x + 1, end - 9, width - 2, CENTRE)
        if inside:
            line = layout.add(Small, area.counters[1], x + 1, end, width - 2, 10)
            line.others, line.longest = area.counters, len(str(line.counter.value))


def _stacked(layout: Layout, mine: "Area") -> None:
    """In two columns, a page at a time."""
    canvas, areas, room = layout.canvas, layout.areas, layout.bottom - layout.top
    rows = min(room // 9, (len(areas) + 1) // 2)
    height, first = min(18, room // rows), areas.index(mine) // (2 * rows) * 2 * rows
    page = areas[first : first + 2 * rows]
    canvas.fill(_HALF, layout.top, 1, room)
    layout.areas, layout.hides = page, layout.hides or len(page) < len(areas)
    for at, area in enumerate(page):
        counter, x, y = area.counters[0], at // rows * 65, layout.top + at % rows * height
        digits, middle = len(str(counter.value)), y + (height - 7) // 2
        width = (canvas.digits(12) if height >= 14 else canvas.small).width("0" * digits) + 5
        cell = layout.add(Bare, counter, x + _HALF - width, y, width, height)
        cell.large, cell.longest = height >= 14, digits
        left = _HALF - width - 1
        hidden = [] if area is mine else area.counters[1:]
        if area is page[-1]:
            hidden = hidden + [one.counters[0] for one in areas if one not in page]
        if hidden:
            left -= 6
            layout.more(hidden, [], x + left + 1, middle)
        left -= _marks(canvas, counter, x + left - _MARKS, middle, _MARKS, END)
        layout.title(area, x + 1, middle, left - 2)


def _marks(canvas: "Canvas", counter: "Counter", x: int, y: int, room: int, align: int) -> int:
    """On a lit ground, with + for those that do not fit. Returns the pixels used, with a gap."""
    marks = [state[0] for state in counter.states]
    for count in range(len(marks), -1, -1) if marks else ():
        label = canvas.label(("text", "".join(marks[:count]) + "+" * (count < len(marks))))
        if label[1] + 2 <= room:
            x += (room - label[1] - 2) * align // 2
            canvas.fill(x, y - 1, label[1] + 2, 9)
            canvas.put(label, x + 1, y, 0)
            return label[1] + 5
    return 0
