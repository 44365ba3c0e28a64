"""A list of stored games, which says who played the selected one and who won."""

from ...display.canvas import WIDTH
from .. import ALL, heading, scroll_bar, window
from .menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from tallybox_engine.words import Phrase

    from ...display.canvas import Canvas

_SHOWN, _ROW = 3, 10
_DWELL_MS = 200  # before a log is read, so that scrolling stays quick


class GameList(Menu):
    describe: "Callable[[Any], Sequence[Phrase]]"  # a game, in up to two lines
    _lines: "Sequence[Phrase] | None" = None
    _first = _now = _read_at = 0

    def arrow(self, key: int) -> int:
        if not super().arrow(key):
            return 0
        self._lines, self._read_at = None, self._now + _DWELL_MS
        return ALL

    def tick(self, now: int) -> int:
        self._now = now
        if self._lines is not None or now < self._read_at:
            return 0
        self._lines = self.describe(self.answer())
        return ALL

    def draw(self, canvas: "Canvas") -> None:
        heading(canvas, self.title)
        self._first = first = window(self._first, self.at, _SHOWN)
        for at in range(first, min(self.count, first + _SHOWN)):
            y, ink = 15 + (at - first) * _ROW, int(at == self.at)
            canvas.erase(0, y, WIDTH - 2, _ROW, ink)
            canvas.text(self.label(at), 2, y + 1, WIDTH - 6, ink=1 - ink)
        scroll_bar(canvas, first, _SHOWN, self.count, _SHOWN * _ROW - 1)
        for x in range(0, WIDTH, 8):
            canvas.fill(x, 46, 4, 1)
        for row, line in enumerate(self._lines or ()):
            canvas.text(line, 2, 48 + 8 * row, WIDTH - 4)
