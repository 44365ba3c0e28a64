"""A line of news that covers the top of any screen for a moment."""

from ..display.canvas import CENTRE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.words import Phrase

    from ..clock import Clock
    from ..display.canvas import Canvas

NEWS_MS, WARNING_MS = 1700, 5000


class Banner:
    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self._phrase: Phrase = ""
        self._until = 0
        self._changed = False

    def show(self, phrase: "Phrase", ms: int = NEWS_MS) -> None:
        self._phrase, self._until, self._changed = phrase, self._clock.now + ms, True

    def warn(self, phrase: "Phrase") -> None:
        self.show(phrase, WARNING_MS)

    def hide(self) -> None:
        if self._phrase:
            self._phrase, self._changed = "", True

    def give_way(self) -> None:
        """To an arrow, right after its own quick picture. A fresh warning stays."""
        now = self._clock.now
        if now < self._until <= now + NEWS_MS:
            self._until = now + 1

    def tick(self) -> bool:
        """True if it has come or gone since the last call."""
        if self._clock.now >= self._until:
            self.hide()
        changed, self._changed = self._changed, False
        return changed

    def draw(self, canvas: "Canvas", rows: int) -> None:
        if self._phrase and canvas.touched & 0b11:  # the screen has drawn on the top two pages
            canvas.erase(0, 0, WIDTH, rows)
            rows = min(rows, 13)
            canvas.erase(0, 0, WIDTH, rows, 1)
            canvas.text(("sentence", self._phrase), 2, (rows - 7) // 2, WIDTH - 4, CENTRE, 0)
