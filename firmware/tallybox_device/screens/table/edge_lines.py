"""The table screen's top line, which names the selected counter, and its line of shared ones."""

from ...display.canvas import END, HEIGHT, WIDTH
from .cells import Small, label_among, reading
from .layout import titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tallybox_engine.game import Area, Counter
    from tallybox_engine.words import Phrase

    from ...display.canvas import Canvas, Label
    from .cells import Cell
    from .layout import Layout

_APART = 5  # pixels between shared counters


class TopLine:
    """The headline and what the selected counter is; or whose it is, and its change."""

    heads: "list[tuple[Label, int]] | None" = None  # each column's label and its place
    abridged: "Sequence[Counter]" = ()  # their heads say too little to name them
    over: "Sequence[Cell]" = ()  # without heads, the label stands over the selected one of these
    mains_only = False  # the other counters have labels of their own

    def __init__(self, areas: "list[Area]", headline: "Phrase", y: int) -> None:
        self._areas, self._headline, self._y = areas, headline, y
        self._says: object = self  # what is on the screen

    def draw(self, canvas: "Canvas", counter: "Counter | None", change: int) -> None:
        y, headline = self._y, self._headline
        area = ([one for one in self._areas if counter in one.counters] + [None])[0]
        heads = None if counter in self.abridged else self.heads
        label: Phrase = ""
        if counter and area and not (heads or (self.mains_only and not counter.main)):
            label = "" if headline and titled(area, counter) else counter.label
        if self._says == (label, change):
            return
        self._says = (label, change)
        canvas.erase(0, y, WIDTH, 9)
        if counter and change and not counter.words:
            canvas.text(counter.name or counter.label, 1, y, WIDTH - 30)
            canvas.text(("text", f"{change:+d}"), WIDTH - 30, y, 29, END)
            return
        for head, x in heads or ():
            canvas.put(head, x, y)
        room = WIDTH - 2
        if counter and area and label:
            wanted = canvas.label(("brief", headline))[1] + 6 if headline else 0
            name = label_among(canvas, counter, area.counters, max(56, room - wanted))
            end = WIDTH - 1 if headline else (WIDTH + name[1]) // 2
            for cell in self.over:
                if cell.counter is counter:
                    end = cell.box[0] + cell.box[2] - 2
            canvas.put(name, max(1, end - name[1]), y)
            room -= name[1] + 6
        if headline:
            canvas.text(headline, 1, y, room)


def top_line(layout: "Layout", headline: "Phrase", height: int) -> "TopLine":
    layout.top, layout.banner = height, max(9, min(15, height))
    line = TopLine(layout.areas, headline, 3 if height == 16 else 0)
    layout.top_line = line.draw
    if height > 9:
        layout.divide(13 if height == 16 else 9)
    return line


def shared_line(layout: "Layout", counters: "list[Counter]") -> None:
    canvas, layout.bottom = layout.canvas, HEIGHT - 11
    layout.divide(layout.bottom)
    for most in range(len(counters), 0, -1):
        shown = layout.in_view(counters, most)
        widths = [max(16, canvas.label(one.label)[1]) + reach(canvas, one) + 8 for one in shown]
        room = WIDTH if most == len(counters) else WIDTH - 7
        spare = room - sum(widths) - _APART * (most - 1)
        if spare >= 0:
            break
    x = max(0, spare) // (2 * most)
    for counter, width in zip(shown, widths):
        cell = layout.add(Small, counter, x, HEIGHT - 10, min(width, room), 10)
        cell.others, cell.longest = counters, len(str(counter.value))
        x += width + _APART + spare // most
    layout.more(counters, shown, WIDTH - 6, HEIGHT - 9)


def reach(canvas: "Canvas", counter: "Counter") -> int:
    """The width of its value, or of the widest of its words."""
    return max([canvas.label(one)[1] for one in counter.words or (reading(counter),)])
