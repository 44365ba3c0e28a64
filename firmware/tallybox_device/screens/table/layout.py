"""What every layout of the table screen is made with.

A layout draws its titles, dividers and marks, and leaves cells for the caller to draw.
"""

from ...display.canvas import CENTRE, HEIGHT, START, WIDTH
from .cells import ambiguous

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    from tallybox_engine.game import Area, Counter
    from tallybox_engine.words import Phrase

    from ...display.canvas import Canvas, Label
    from .cells import Cell

    C = TypeVar("C", bound=Cell)


class Layout:
    top, bottom = 0, HEIGHT  # of the players' part
    banner = 15  # the rows that a banner may cover
    # If there is a line that names the selected counter, this draws it, given the change.
    top_line: "Callable[[Canvas, Counter | None, int], None] | None" = None
    hides = False  # some counters have no cell, mostly because they are scrolled away
    timed = False  # there is a turn timer
    bar = 0  # the row that its bar has

    def __init__(self, canvas: "Canvas", areas: "list[Area]", selected: "Counter | None") -> None:
        self.canvas, self.areas, self.selected = canvas, areas, selected
        self.cells: list[Cell] = []

    def divide(self, y: int) -> None:
        """A line across the screen. The timer's bar takes the place of the first."""
        if self.timed and not self.bar:
            self.bar = y
        else:
            self.canvas.fill(0, y, WIDTH, 1)

    def title(
        self, area: "Area", x: int, y: int, room: int, align: int = START, lends: bool = False
    ) -> None:
        """A title that `lends` its place names a selected main counter that nothing else does."""
        canvas, title, selected = self.canvas, area.title, self.selected
        lent = lends and selected and selected.main and not self.top_line
        if lent and selected in area.counters and selected and not titled(area, selected):
            title = selected.label
        label = canvas.label(marked(area, title), room)
        if not label[4]:
            label = self.name(title, room - canvas.small.width(area.mark) - bool(area.mark))
            label = canvas.label(marked(area, ("text", label[3])), room)[:4] + (False,)
        canvas.put(label, x + (room - label[1]) * align // 2, y)

    def name(self, title: "Phrase", room: int) -> "Label":
        """A cut title that could be another's gives way to its number."""
        canvas, titles = self.canvas, [area.title for area in self.areas]
        label = canvas.label(title, room)
        if label[4]:
            return label
        vague = ambiguous(canvas, label, title, titles)
        if isinstance(title, tuple) and title[0] == "seat":
            if vague or "." in label[3][:2] or "(" in label[3]:
                label = canvas.label(("brief", ("seat-no", title[1])), room)
                return label if label[4] else canvas.label(title[1])
        elif vague and title in titles:
            return canvas.label(("twin", title, titles.index(title) + 1), room)
        return label

    def add(
        self, kind: "type[C]", counter: "Counter", x: int, y: int, width: int, height: int
    ) -> "C":
        cell = kind(self.canvas, counter, x, y, width, height)
        self.cells.append(cell)
        return cell

    def in_view(self, counters: "list[Counter]", most: int) -> "list[Counter]":
        return [counters[at] for at in self.window([[one] for one in counters], most)]

    def window(self, places: "list[list[Counter]]", most: int) -> "list[int]":
        """The places that stay in sight: the cursor's, the main one if there is room for more,
        those close to ending the game, those out of the cursor's reach, and then its neighbours."""
        count = len(places)
        if count <= most:
            return list(range(count))
        self.hides = True
        cursor = max([at * (self.selected in place) for at, place in enumerate(places)])
        keys = []
        for at, place in enumerate(places):
            if self.selected in place or (place[0].main and most > 2):
                rank = 0
            elif any(one.urgent for one in place):
                rank = 1
            else:
                rank = 2 if place[0].main or place[0].fixed else 3
            keys.append((rank, cursor - at if at <= cursor else at, at))
        return sorted([key[2] for key in sorted(keys)[:most]])

    def more(self, counters: "Sequence[Counter]", shown: "list[Counter]", x: int, y: int) -> None:
        """Marks counters that are out of sight, and warns of one close to ending the game."""
        hidden = [one.urgent for one in counters if one not in shown]
        if hidden:
            self.canvas.text(("text", "!" if any(hidden) else "»"), x, y, 5, CENTRE)


def titled(area: "Area", counter: "Counter") -> bool:
    """Whether the area's title is this counter's name, as a hero's is."""
    label, title = counter.label, area.title
    return label == title or (isinstance(title, tuple) and label == title[1])


def marked(area: "Area", title: "Phrase") -> "Phrase":
    return ("marked", ("text", area.mark), title) if area.mark else title
