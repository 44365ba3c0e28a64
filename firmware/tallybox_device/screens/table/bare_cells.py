"""The cells whose counters the top line names."""

from ...display.canvas import END
from .cells import Cell, Large, reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.game import Counter

    from ...display.canvas import Canvas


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
