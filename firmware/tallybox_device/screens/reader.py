"""Wrapped text to read, with a row of buttons under it if there is something to decide."""

from ..display.canvas import CENTRE, WIDTH
from ..input.keys import DOWN, LEFT, RIGHT, UP
from . import ALL, Screen, heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from tallybox_engine.words import Phrase

    from ..display.canvas import Canvas

_ROOM = WIDTH - 8  # the scroll arrows take the rest


class Reader(Screen):
    """Its answer is one of `options`."""

    def __init__(
        self,
        title: "Phrase",
        paragraphs: "Sequence[Phrase]",
        options: "Sequence[str]" = (),
        score: "Sequence[int]" = (),
    ) -> None:
        self.count = len(options)
        self._title, self._paragraphs, self._options = title, paragraphs, options
        self._score = score
        self._rows = 2 if score and paragraphs else 4 if options else 5
        self._top = 0
        self._lines: list[str] = []
        self._more: Iterator[str] | None = None

    def answer(self) -> object:
        return self._options[self.at] if self._options else ""

    def label(self, at: int) -> "Phrase":
        return self._options[at]

    def step(self, at: int, key: int) -> int:
        if key in (LEFT, RIGHT) and self.count:
            return (at + (1 if key == RIGHT else -1)) % self.count
        return at

    def arrow(self, key: int) -> int:
        if self.count > 1 and key in (LEFT, RIGHT):
            return super().arrow(key)
        if self.count > 1 and len(self._lines) <= self._rows:  # nothing to scroll
            return super().arrow(LEFT if key == UP else RIGHT)
        by = 1 if key in (UP, DOWN) else self._rows
        self._top += by if key in (DOWN, RIGHT) else -by
        return ALL

    def draw(self, canvas: "Canvas") -> None:
        heading(canvas, self._title)
        lines, rows, y = self._lines, self._rows, 16
        more, self._more = self._more, None  # which does not outlast a failure
        if not more:
            more = self._wrap(canvas)
            lines.clear()
        if len(lines) <= self._top + rows:  # a long page is wrapped only as far as it is read
            for line in more:
                lines.append(line)
                if len(lines) > self._top + rows:
                    break
        self._more = more
        self._top = top = max(0, min(self._top, len(lines) - rows))
        if self._score:
            self._draw_score(canvas, 14 if lines else 34)
            y = 33
        for row, line in enumerate(lines[top : top + rows]):
            pitch = row * 9 if self.count else row * 39 // 4
            canvas.text(("text", line), 1, y + pitch, _ROOM)
        for arrow, at, shown in (
            ("▲", y, top),
            ("▼", 55 - 12 * bool(self.count), len(lines) > top + rows),
        ):
            if shown:
                canvas.text(("text", arrow), WIDTH - 6, at, 5)
        self._draw_options(canvas)

    def _draw_score(self, canvas: "Canvas", height: int) -> None:
        labels = [canvas.number(str(number), 56, height) for number in self._score]
        y = 17 + (height - labels[0][2]) // 2
        if len(labels) == 1:
            canvas.put(labels[0], (WIDTH - labels[0][1]) // 2, y)
            return
        canvas.put(labels[0], WIDTH // 2 - 6 - labels[0][1], y)
        canvas.put(labels[1], WIDTH // 2 + 6, y)
        for dot in (3, 8):
            canvas.fill(WIDTH // 2 - 1, y + dot, 2, 2)

    def _draw_options(self, canvas: "Canvas") -> None:
        wanted = [canvas.label(option)[1] + 4 for option in self._options]
        x, spare = 0, WIDTH - sum(wanted)
        for at, option in enumerate(self._options):
            width = wanted[at] + spare // self.count if spare >= 0 else WIDTH // self.count
            ink = int(at == self.at)
            canvas.erase(x, 53, width, 11, ink)
            canvas.text(option, x + 1, 55, width - 2, CENTRE, 1 - ink)
            x += width

    def _wrap(self, canvas: "Canvas") -> "Iterator[str]":
        """As bytes, since each new string costs a board a search."""
        font = canvas.small
        space = font.width(" ") + 2 * font.gap
        for paragraph in self._paragraphs:
            line, used = b"", 0
            for word in canvas.words.say(paragraph).encode().split():
                width = font.measure(font.codes(word))
                if line and used + space + width > _ROOM:
                    yield line.decode()
                    line = b""
                line, used = (line + b" " + word, used + space + width) if line else (word, width)
            if line:
                yield line.decode()
