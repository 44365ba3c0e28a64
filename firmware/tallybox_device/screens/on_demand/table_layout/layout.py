"""Lays a game's areas out on the table screen, in tiles: one for each of up to two players.

A layout draws its titles, dividers and marks, and leaves cells for the caller to draw.
"""

from ....display.canvas import CENTRE, HEIGHT, START, WIDTH
from .cells import Large, Line, ambiguous, label_among

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from tallybox_engine.game import Area, Counter
    from tallybox_engine.words import Phrase

    from ....display.canvas import Canvas, Label
    from .cells import Cell

    C = TypeVar("C", bound=Cell)

_BESIDE = 30  # pixels for a caption beside two digits


class Layout:
    top, bottom = 0, HEIGHT  # of the players' part
    banner = 15  # the rows that a banner may cover
    # If there is a line that names the selected counter, this draws it, given the change.
    top_line: "Callable[[Canvas, Counter | None, int], None] | None" = None
    hides = False  # some counters have no cell, mostly because they are scrolled away
    timed = False  # the turn timer's bar has the top row

    def __init__(
        self,
        canvas: "Canvas",
        areas: "list[Area]",
        selected: "Counter | None",
        draw_cell: "Callable[[Canvas, Cell], None]",
    ) -> None:
        self.canvas, self.areas, self.selected, self._draw_cell = canvas, areas, selected, draw_cell
        self.cells: list[Cell] = []

    def spill(self) -> None:
        """Draw the cells so far, and keep only the selected one. Commander's would take 8 kB."""
        for cell in self.cells[:]:
            if cell.counter is not self.selected:
                self._draw_cell(self.canvas, cell)
                self.cells.remove(cell)
                self.hides = True

    def halves(self, facing: bool) -> None:
        areas, canvas, top, height = self.areas, self.canvas, self.top, self.bottom - self.top
        width = WIDTH if len(areas) == 1 else 62
        if len(areas) == 2:
            canvas.fill(63, top, 1, height)
        # Both sides get the same plan, so that their digits match.
        lines, beside, captions = 0, 0, False
        for area in areas:
            mains = [one for one in area.counters if one.main]
            lines = max(lines, len(area.counters) - len(mains))
            if len(mains) == 1 and not (self.top_line or titled(area, mains[0])):
                wide = width if len(str(mains[0].value)) > 2 else 0
                beside, captions = max(beside, wide, canvas.label(mains[0].label, 60)[1] + 1), True
        if lines < 2 or beside > _BESIDE:
            beside = 0
        for at, area in enumerate(areas):
            x, y = 65 * at, top
            if facing and at:
                canvas.turn, y = 2 * x + width, HEIGHT - self.bottom
            self.tile(area, (x, y, width, height), lines, beside, captions and not beside)
        canvas.turn = 0

    def tile(
        self,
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
        if len(mains) > 1 and height > 32 and not self.top_line:
            lines, beside, captions = len(minors), 0, True
        free = height - 9 - 9 * captions
        least = 0 if not mains else 24 if height == HEIGHT else 14
        lines = min(lines if mains else len(minors), (free - least) // 9)
        pitch = 10 if free - 10 * lines >= 32 else 9
        free -= pitch * lines
        pad = 3 if height == HEIGHT and (free > 38 or self.timed or not captions) else 0
        dropped = pad + (max(0, min(1 if captions else 4, free - pad - 36)) if pad else 0)
        align = CENTRE if height > 32 else START
        self.title(area, x + 1, y + pad, width - 2, align, not (captions or beside))
        self.mains(
            area, x + beside, y + 9 + dropped, width - beside, free - dropped, captions, beside
        )
        if height == HEIGHT:
            self.banner = min(self.banner, 9 + dropped)
        shown = self.in_view(minors, lines)
        for nth, counter in enumerate(shown):
            room, top = width, y + height - pitch * (lines - nth)
            if nth == lines - 1 and len(minors) > lines:
                room -= 7
                self.more(minors, shown, x + room + 1, top + pitch - 9)
            self.add(Line, counter, x, top, room, pitch).others = area.counters

    def mains(
        self, area: "Area", x: int, y: int, width: int, height: int, captions: bool, beside: int = 0
    ) -> None:
        canvas, mains = self.canvas, [one for one in area.counters if one.main]
        each, top = (width + 1) // max(1, len(mains)), y
        y += 9 * captions
        for at, counter in enumerate(mains):
            left = x + at * each
            if at:  # so that two 8s are not 88
                canvas.fill(left - 1, y + 2, 1, height - 4)
            cell = self.add(Large, counter, left, y, each - 1, height)
            cell.air = 8 if len(mains) == 2 else 4 * (len(mains) > 2)
            if len(mains) == 1 and beside:
                canvas.text(counter.label, x - beside, y + height // 2 - 4, beside, CENTRE)
                cell.longest = 2
            elif captions and len(mains) < 3:
                label = label_among(canvas, counter, area.counters, min(60, each))
                canvas.put(label, left + (each - label[1]) // 2, top)
            else:
                cell.named = bool(self.top_line) or titled(area, counter)
                if captions and counter is self.selected:  # there is room for one caption
                    canvas.text(counter.label, x, top, width, CENTRE)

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

    def more(self, counters: "list[Counter]", shown: "list[Counter]", x: int, y: int) -> None:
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
