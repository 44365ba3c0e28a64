"""The ways to draw one counter on the table screen."""

from ..display.canvas import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.game import Area, Counter
    from tallybox_engine.words import Phrase

    from ..display.canvas import Canvas


class Cell:
    """One counter's place. `change` is what up and down have added and not yet settled."""

    def __init__(
        self, canvas: "Canvas", counter: "Counter", x: int, y: int, width: int, height: int
    ) -> None:
        self.counter, self.turn, self.box = counter, canvas.turn, (x, y, width, height)

    def draw(self, canvas: "Canvas", selected: bool, lit: bool, change: int) -> None:
        raise NotImplementedError


class Large(Cell):
    def draw(self, canvas: "Canvas", selected: bool, lit: bool, change: int) -> None:
        counter, (x, y, width, height) = self.counter, self.box
        margin = 2 if height >= 24 else 1
        lit |= selected and margin == 1  # there is no room for an outline
        canvas.erase(x, y, width, height, lit)
        if selected and not lit:
            canvas.outline(x, y, width, height)
        x, y, width, height, ink = x + 1, y + margin, width - 2, height - 2 * margin, 1 - lit
        label = canvas.number(str(counter.value), width, height)
        if change:
            sign = canvas.number(f"{change:+d}", width, 12 if height > 20 else 0)
            beside = canvas.number(str(counter.value), width - sign[1] - 4, height)
            if beside[2] >= min(label[2], 20) and beside[1] + sign[1] + 4 <= width:
                canvas.put(sign, x + 1, y + 1, ink)
                x, width, label = x + sign[1] + 3, width - sign[1] - 3, beside
            elif height >= 18:
                if height < 34:
                    sign = canvas.label(("text", sign[3]), width)
                canvas.put(sign, x + (width - sign[1]) // 2, y, ink)
                used = min(sign[2], 8 if height < 34 else 12)
                y, height = y + used, height - used
                label = canvas.number(str(counter.value), width, height)
        if counter.down:
            canvas.text(("text", "☠"), x + 1, y, 9, ink=ink)
            x, width = x + 9, width - 9
            label = canvas.number(str(counter.value), width, min(height, 20))
        canvas.put(label, x + (width - label[1]) // 2, y + (height - label[2] + 1) // 2, ink)


class Captioned(Large):
    """One of a pair, which needs its own label."""

    def __init__(
        self, canvas: "Canvas", counter: "Counter", x: int, y: int, width: int, height: int
    ) -> None:
        super().__init__(canvas, counter, x, y, width, height - 9)
        canvas.text(counter.label, x, y + height - 8, width, CENTRE)


class Line(Cell):
    """A label and a small number, or a row of dots."""

    def draw(self, canvas: "Canvas", selected: bool, lit: bool, change: int) -> None:
        counter, (x, y, width, height), ink = self.counter, self.box, 1 - (selected or lit)
        canvas.erase(x, y, width, height, 1 - ink)
        x, y, width = x + 1, y + height - 9, width - 2
        dots = max(counter.value, counter.high if counter.pips is True else counter.pips)
        if counter.pips and dots and dots * 6 <= width + 1 and not (change or counter.down):
            text = "●" * counter.value + "○" * (dots - counter.value)
            label, reads = canvas.label(("text", text), width), str(counter.value)
        else:
            label, reads = canvas.label(reading(counter), width), ""
        room = width - label[1] - 2
        if change and not counter.words:
            canvas.text(("text", f"{change:+d}"), x, y, room, ink=ink)
        elif room >= 12:
            name = canvas.label(counter.label, room)
            if name[4] or not (reads or counter.words):  # dots and words speak for themselves
                canvas.put(name, x, y, ink)
        canvas.put(label, x + width - label[1], y, ink, reads)


def reading(counter: "Counter") -> "Phrase":
    if counter.down:
        return ("text", "☠")
    return counter.words[counter.value] if counter.words else counter.value


def area_title(area: "Area") -> "Phrase":
    return ("marked", ("text", area.mark), area.title) if area.mark else area.title


def around(counters: "list[Counter]", selected: "Counter | None", most: int) -> "list[Counter]":
    """As many as fit, with the selected one among them."""
    end = counters.index(selected) + 1 if selected in counters else 0
    return counters[max(0, end - most) : max(end, most)]
