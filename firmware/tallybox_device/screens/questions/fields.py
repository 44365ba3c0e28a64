"""What the screens for entering numbers have in common."""

from ...display.canvas import CENTRE, WIDTH
from .. import Screen, stride

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.ask import Dial, Dials
    from tallybox_engine.words import Phrase

    from ...display.canvas import Canvas


def turned(dial: "Dial", value: "Any", by: int) -> "Any":
    if dial.values:
        return dial.values[(dial.values.index(value) + by) % len(dial.values)]
    value = (dial.low - 1 if value is None else value) + by
    return None if value < dial.low and dial.blank else max(dial.low, min(dial.high, value))


class Fields(Screen):
    """Its answer is a value for each dial."""

    def __init__(self, question: "Dials", values: "list[Any]") -> None:
        self.question, self.dials, self.values = question, question.dials, values

    @property
    def previews(self) -> bool:
        return bool(self.question.preview)

    def answer(self) -> object:
        return self.values

    def turn(self, at: int, by: int) -> bool:
        dial, before = self.dials[at], self.values[at]
        step = dial.step if dial.step > 1 or dial.values else stride(self.repeats, before or 0)
        self.values[at] = turned(dial, before, by * step)
        return bool(self.values[at] != before)

    def preview_lines(self) -> "list[Phrase]":
        return self.question.preview(*self.values) if self.question.preview else []

    def draw_preview(self, canvas: "Canvas") -> None:
        if self.previews:
            lines = self.preview_lines()
            canvas.erase(0, 46, WIDTH, 18)
            for row, line in enumerate(lines):
                canvas.text(line, 1, 46 + 9 * row if len(lines) > 1 else 52, WIDTH - 2, CENTRE)
