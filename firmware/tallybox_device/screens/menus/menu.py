"""A list or a grid to choose from."""

from ...display.canvas import CENTRE, START, WIDTH
from ...input.keys import DOWN, RIGHT, UP
from .. import Screen, heading, scroll_bar, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from tallybox_engine.words import Phrase

    from ...display.canvas import Canvas

_ROWS, _PITCH = 4, 12


class Menu(Screen):
    """Its answer is one of `values`."""

    corner: "Phrase" = ""

    def __init__(
        self,
        title: "Phrase",
        values: "Sequence[Any]",
        label: "Callable[[Any], Phrase]" = lambda value: value,
        at: int = 0,
        columns: int = 1,
    ) -> None:
        self.title, self.values, self._label = title, values, label
        self.count, self.at, self._columns = len(values), at, columns
        self._top = self._shown = 0

    def answer(self) -> object:
        return self.values[self.at]

    def label(self, at: int) -> "Phrase":
        return self._label(self.values[at])

    def step(self, at: int, key: int) -> int:
        count, columns = self.count, self._columns
        sign = 1 if key in (DOWN, RIGHT) else -1
        if key in (UP, DOWN):
            size = (count + columns - 1) // columns * columns
            at = (at + sign * columns) % size
            return at if at < count else (at + sign * columns) % size
        if columns > 1:
            return (at + sign) % count
        return max(0, min(count - 1, at + sign * _ROWS))

    def draw(self, canvas: "Canvas") -> None:
        heading(canvas, self.title, self.corner)
        columns = self._columns
        self._top = top = window(self._top, self.at // columns, _ROWS)
        for at in range(top * columns, min(self.count, (top + _ROWS) * columns)):
            self._item(canvas, at, at == self.at)
        scroll_bar(canvas, top, _ROWS, (self.count + columns - 1) // columns)
        self._shown = self.at

    def update(self, canvas: "Canvas") -> bool:
        if window(self._top, self.at // self._columns, _ROWS) != self._top:
            return False
        self._item(canvas, self._shown, True)
        self._item(canvas, self.at, True)
        self._shown = self.at
        return True

    def _item(self, canvas: "Canvas", at: int, erase: bool) -> None:
        columns, ink = self._columns, int(at == self.at)
        width = (WIDTH - 2) // columns
        x, y = at % columns * width, 16 + (at // columns - self._top) * _PITCH
        if erase:
            canvas.erase(x, y, width, _PITCH, ink)
        margin, align = (2, START) if columns == 1 else (1, CENTRE)
        canvas.text(self.label(at), x + margin, y + 2, width - 2 * margin, align, 1 - ink)
