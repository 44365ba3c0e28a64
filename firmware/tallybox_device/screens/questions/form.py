"""Many fields to enter, a row for each."""

from ...display.canvas import END, START, WIDTH
from ...input.keys import DOWN, RIGHT, UP
from .. import PART, heading, scroll_bar, window
from .fields import Fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.words import Phrase

    from ...display.canvas import Canvas


class Form(Fields):
    """Up and down pick a row, and left and right turn it."""

    _top = _shown = 0
    _turned = False  # since the preview was drawn

    def arrow(self, key: int) -> int:
        by = 1 if key in (UP, RIGHT) else -1
        if key in (UP, DOWN) and len(self.dials) > 1:
            self.at = (self.at - by) % len(self.dials)
        else:
            self._turned |= self.turn(self.at, by)
        return PART

    def draw(self, canvas: "Canvas") -> None:
        heading(canvas, self.question.title)
        self._rows = 3 if self.question.preview else 4
        self._top, self._turned = -1, True
        self.update(canvas)

    def update(self, canvas: "Canvas") -> bool:
        rows, before = self._rows, self._top
        self._top = top = window(max(0, before), self.at, rows)
        if top != before:
            canvas.erase(WIDTH - 1, 16, 1, 48 if rows == 4 else 30)
            scroll_bar(canvas, top, rows, len(self.dials), 48 if rows == 4 else 29)
        for at in range(top, min(len(self.dials), top + rows)):
            if top != before or at == self.at or at == self._shown:
                self._draw_row(canvas, at)
        if self._turned:
            self.draw_preview(canvas)
        self._shown, self._turned = self.at, False
        return True

    def _draw_row(self, canvas: "Canvas", at: int) -> None:
        dial, value, ink = self.dials[at], self.values[at], int(at == self.at)
        name: Phrase = dial.name(value) if dial.values else dial.blank if value is None else value
        pitch, y = (10, 15) if self._rows == 3 else (12, 16)
        y += (at - self._top) * pitch
        canvas.erase(0, y, WIDTH - 2, pitch, ink)
        y += (pitch - 8) // 2
        used = canvas.text(name, WIDTH - 80, y, 70, END, 1 - ink)
        canvas.text(dial.label, 2, y, WIDTH - 19 - used, START, 1 - ink)
        if ink:
            canvas.text(("text", "◀"), WIDTH - 17 - used, y, 5, END, 0)
            canvas.text(("text", "▶"), WIDTH - 8, y, 5, START, 0)
