"""The ways to draw one counter on the table screen."""

from ...display.canvas import END

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.game import Counter
    from tallybox_engine.words import Phrase

    from ...display.canvas import Canvas, Label

GAP = 3  # pixels between a label and its number


class Cell:
    """One counter's place. `change` is what up and down have added and not yet settled."""

    turn = 0  # as the canvas's
    longest = 9  # characters in its number, beyond which the screen is laid out anew
    named = True  # if not, the screen is laid out to name it while the cursor is on it

    def __init__(
        self, canvas: "Canvas", counter: "Counter", x: int, y: int, width: int, height: int
    ) -> None:
        self.counter, self.box = counter, (x, y, width, height)
        if canvas.turn:  # a table has many cells, and each field takes heap
            self.turn = canvas.turn

    def draw(self, canvas: "Canvas", selected: bool, lit: bool, change: int) -> None:
        raise NotImplementedError


class Large(Cell):
    air = 0  # pixels that its number leaves free, to stand apart from a neighbour's
    tallest = 32  # of its digits

    def draw(self, canvas: "Canvas", selected: bool, lit: bool, change: int) -> None:
        counter, (x, y, width, height) = self.counter, self.box
        margin = 2 if height >= 24 else 1
        lit |= selected and margin == 1  # there is no room for an outline
        canvas.erase(x, y, width, height, lit)
        if selected and not lit:
            canvas.outline(x, y, width, height)
        x, y, ink = x + margin, y + margin, 1 - lit
        width, height = width - 2 * margin, height - 2 * margin
        if counter.down:
            canvas.text(("text", "☠"), x, y, 9, ink=ink)
            x, width, height, y = x + 8, width - 8, min(height, 20), y + max(0, height - 20) // 2
        label = canvas.number(str(counter.value), width - self.air, min(height, self.tallest))
        if change:
            sign = canvas.number(f"{change:+d}", width, 12 if height > 20 else 0)
            left = width - sign[1] - 3
            beside = canvas.number(str(counter.value), left, height) if left > 9 else None
            if beside and beside[4] and beside[2] >= min(label[2], 20):
                canvas.put(sign, x, y + 1, ink)
                x, width, label = x + width - left, left, beside
            elif height >= 18:
                if height < 34:
                    sign = canvas.label(("text", sign[3]), width)
                canvas.put(sign, x + (width - sign[1]) // 2, y, ink)
                used = 8 if height < 34 else 13
                y, height = y + used, height - used
                label = canvas.number(str(counter.value), width, height)
        canvas.put(label, x + (width - label[1]) // 2, y + (height - label[2] + 1) // 2, ink)


class Small(Cell):
    """A label and a small number, or a row of dots."""

    others: "list[Counter]"  # those that its label must not be taken for

    def draw(self, canvas: "Canvas", selected: bool, lit: bool, change: int) -> None:
        counter, (x, y, width, height), ink = self.counter, self.box, 1 - (selected or lit)
        canvas.erase(x, y, width, height, 1 - ink)
        x, y, width = x + 1, y + height - 9, width - 2
        value, name = self.parts(canvas, selected, change)
        if name:
            canvas.put(name, x, y, ink)
        dotted = value[3][:1] in "●○" and not counter.words
        canvas.put(value, x + width - value[1], y, ink, str(counter.value) if dotted else "")

    def parts(self, canvas: "Canvas", selected: bool, change: int) -> "tuple[Label, Label | None]":
        """The value and what stands before it. Dots and words need no label until selected."""
        counter, width = self.counter, self.box[2] - 2
        dots = max(counter.value, counter.high if counter.pips is True else counter.pips)
        if counter.pips and 0 < dots * 6 <= width and not (change or counter.down):
            text = "●" * counter.value + "○" * (dots - counter.value)
            value, room = canvas.label(("text", text), width), width - dots * 6 - 1
            if room >= 12 and (name := canvas.label(counter.label, room))[4]:
                return value, name
            if not selected:
                return value, None
        value = canvas.label(reading(counter), width)
        if counter.words and value[1] + GAP + canvas.label(counter.label)[1] > width:
            value = canvas.label(("brief", reading(counter)), width)
        room = width - value[1] - GAP
        if room < 10:
            return value, None
        if change and not counter.words:
            return value, canvas.label(("text", f"{change:+d}"), room)
        name = label_among(canvas, counter, self.others, room)
        if counter.words and not (name[4] or selected):
            return value, None
        if name[3][-1:].isdigit() and name[1] > room - 5:  # "Raptor 2 7" needs more of a gap
            name = label_among(canvas, counter, self.others, room - 5)
        return value, name


class Tall(Large):
    """The number in a column, whose change shows on the top line."""

    air = 3

    def draw(self, canvas: "Canvas", selected: bool, lit: bool, change: int) -> None:
        super().draw(canvas, selected, lit, 0)


class Bare(Cell):
    """A number that the top line names."""

    large = False
    align = END
    _drawn = False  # until then there is nothing to erase, but the tails of the letters above

    def draw(self, canvas: "Canvas", selected: bool, lit: bool, change: int) -> None:
        counter, (x, y, width, height), ink = self.counter, self.box, 1 - (selected or lit)
        if self._drawn or not ink:
            canvas.erase(x, y, width, height, 1 - ink)
        self._drawn = True
        if self.large and not (counter.words or counter.down):
            label = canvas.number(str(counter.value), width - 2, 12)
            y += (height - 11) // 2
        else:
            label = canvas.label(reading(counter), width - 2)
            y += (height - 7) // 2
        canvas.put(label, x + 2 + (width - 4 - label[1]) * self.align // 2, y, ink)


def longest_in(column: "list[Counter]") -> int:
    return max([len(str(one.value)) for one in column])


def reading(counter: "Counter") -> "Phrase":
    if counter.down:
        return ("text", "☠")
    return counter.words[counter.value] if counter.words else counter.value


def label_among(
    canvas: "Canvas", counter: "Counter", counters: "list[Counter]", room: int
) -> "Label":
    """A counter's label. Where a cut one could be another's, it gets its number among them."""
    label = canvas.label(counter.label, room)
    if label[4] or not ambiguous(canvas, label, counter.label, [one.label for one in counters]):
        return label
    numbered = f"{canvas.words.say(counter.label, True)} ({counters.index(counter) + 1})"
    return canvas.label(("text", numbered), room)


def ambiguous(canvas: "Canvas", cut: "Label", own: "Phrase", phrases: "list[Phrase]") -> bool:
    """Whether another of the phrases starts and ends as the cut one does."""
    parts = cut[3].replace("…", ".").split(".")
    for phrase in phrases:
        if phrase != own:
            for short in (False, True):
                text = canvas.words.say(phrase, short)
                if text.startswith(parts[0]) and text.endswith(parts[-1]):
                    return True
    return False
