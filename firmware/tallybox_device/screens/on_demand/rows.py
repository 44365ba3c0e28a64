"""The table screen as a row for each area, under a headline if the game has one."""

from ...display.canvas import END, HEIGHT, WIDTH
from ..cells import Cell, area_title, around, reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.game import Area, Counter
    from tallybox_engine.words import Phrase

    from ...display.canvas import Canvas

_TITLE, _LEAST_TITLE = 22, 12  # pixels kept for a name


class Bare(Cell):
    """A number in a row. What it is, and its change, show on the top line or over the name."""

    large = False
    title: "Phrase" = ""
    name_box = (0, 0, 0, 0)

    def draw(self, canvas: "Canvas", selected: bool, lit: bool, change: int) -> None:
        counter, (x, y, width, height), ink = self.counter, self.box, 1 - (selected or lit)
        canvas.erase(x, y, width, height, 1 - ink)
        if counter.main and self.large and not (counter.words or counter.down):
            label = canvas.number(str(counter.value), width - 2, 12)
        else:
            label = canvas.label(reading(counter), width - 2)
        canvas.put(
            label,
            x + width - min(2, (width - label[1]) // 2) - label[1],
            y + (height - label[2] + 1) // 2,
            ink,
        )
        x, y, width, height = self.name_box
        if selected or self.title:
            canvas.erase(x, y, width, height)
            if self.title:
                name = ("text", f"{change:+d}") if change else self.title
                canvas.text(name, x, y + (height - 8) // 2, width)
            else:
                name = ("text", f"{change:+d}") if change else counter.label
                canvas.text(name, x, y + 2, width, END)


def _widths(canvas: "Canvas", areas: "list[Area]", large: bool, margin: int) -> "list[int]":
    """Of each place in a row, so that the numbers line up. A number is never shortened."""
    widths: list[int] = []
    for area in areas:
        for nth, one in enumerate(area.counters):
            font = canvas.digits(12) if large and one.main else canvas.small
            digits = "0" * max(1 if one.fixed else 2, len(str(one.value)))
            need = canvas.label(reading(one))[1] if one.words else font.width(digits)
            widths[nth : nth + 1] = [max([need + margin] + widths[nth : nth + 1])]
    return widths


def rows(
    canvas: "Canvas", areas: "list[Area]", selected: "Counter | None", headline: "Phrase"
) -> "list[Cell]":
    cells: list[Cell] = []
    across = 1 if len(areas) <= 4 else 2
    down = (len(areas) + across - 1) // across
    top = 16 if headline else 0
    height, width = (
        min(16, (HEIGHT - top) // down) if top else HEIGHT // down,
        63 if across > 1 else WIDTH,
    )
    named = None
    if headline:
        wanted = [canvas.label(one.label, 48)[1] for one in areas[0].counters if not one.fixed]
        room = max(wanted + [20]) if wanted else -7
        used = canvas.text(headline, 1, 3, WIDTH - 9 - room)
        named = (used + 4, 1, WIDTH - 5 - used, 11)
        canvas.fill(0, 13, WIDTH, 1)
    if across > 1:
        canvas.fill(63, top, 1, HEIGHT - top)
    # Long numbers first give up their large digits, and then the names give way.
    for large, title in ((height >= 14, _TITLE), (False, _TITLE), (False, _LEAST_TITLE)):
        widths = _widths(canvas, areas, large, 2 if title < _TITLE else 3 if across > 1 else 7)
        if sum(widths) <= width - title:
            break
    most, title = len(widths), _LEAST_TITLE if len(widths) <= 2 else _TITLE
    while most > 1 and sum(sorted(widths)[-most:]) > width - title:
        most -= 1
    for at, area in enumerate(areas):
        x, y = at // down * 65, top + at % down * height
        shown = around(area.counters, selected, most)
        sizes = [widths[area.counters.index(one)] for one in shown]
        room = width - sum(sizes if most < len(widths) else widths) - 1
        if named or not shown:
            canvas.text(area_title(area), x + 1, y + (height - 8) // 2, room - 1)
        box, x = (x + 1, y, room - 1, height), x + room
        for counter, size in zip(shown, sizes):
            cell = Bare(canvas, counter, x, y, size, height)
            cell.title, cell.name_box = ("", named) if named else (area_title(area), box)
            cell.large = large
            cells.append(cell)
            x += size
    return cells
