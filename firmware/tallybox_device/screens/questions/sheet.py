"""A sheet of rows by columns to choose a cell from. It scrolls both ways."""

from ...display.canvas import END, HEIGHT, START, WIDTH
from ...input.keys import DOWN, RIGHT, UP
from .. import Screen, heading, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.ask import Choice
    from tallybox_engine.words import Phrase

    from ...display.canvas import Canvas

_SHOWN_ROWS, _ROW_PITCH, _FIRST_ROW = 4, 10, 24
_WIDEST_MARGIN, _NARROWEST_COLUMN = 34, 31  # pixels. A column holds -9999


class Sheet(Screen):
    """Its answer is one of the question's values, which run along each row in turn."""

    _top = _left = 0

    def __init__(self, question: "Choice", at: int) -> None:
        self._question, self.count, self.at = question, len(question.values), at
        self._columns, self._rows = question.margins

    def answer(self) -> object:
        return self._question.values[self.at]

    def label(self, at: int) -> "Phrase":
        row, column = divmod(at, len(self._columns))
        return ("became", self._columns[column], self._rows[row])

    def step(self, at: int, key: int) -> int:
        across = len(self._columns)
        if key in (UP, DOWN):
            return (at + (across if key == DOWN else -across)) % self.count
        return at - at % across + (at + (1 if key == RIGHT else -1)) % across

    def draw(self, canvas: "Canvas") -> None:
        question, across, down = self._question, len(self._columns), len(self._rows)
        heading(canvas, self.label(self.at))
        margin = 3 + max([canvas.label(("brief", self._rows[at]))[1] for at in (0, -1)])
        margin = margin if margin < 18 else _WIDEST_MARGIN  # numbers, or else names
        room = WIDTH - 3 - margin
        shown = min(across, (room + 2) // _NARROWEST_COLUMN)
        width = room // shown
        self._top = top = window(self._top, self.at // across, _SHOWN_ROWS)
        self._left = left = window(self._left, self.at % across, shown)
        for column in range(left, left + shown):
            x = margin + (column - left) * width
            canvas.text(self._columns[column], x + 2, 15, width - 3, END)
            for row in range(top, min(down, top + _SHOWN_ROWS)):
                at, y = row * across + column, _FIRST_ROW + (row - top) * _ROW_PITCH
                if column == left:
                    canvas.text(("brief", self._rows[row]), 0, y + 1, margin - 2, START)
                canvas.erase(x, y, width, _ROW_PITCH - 1, at == self.at)
                value = question.label(question.values[at])
                canvas.text(value, x, y + 1, width - 1, END, at != self.at)
        canvas.fill(margin - 1, 15, 1, HEIGHT - 15)
        if down > _SHOWN_ROWS:
            canvas.fill(WIDTH - 1, _FIRST_ROW + 32 * top // (down - _SHOWN_ROWS), 1, 8)
        if across > shown:
            canvas.fill(margin + room * left // across, HEIGHT - 1, room * shown // across, 1)
