"""Entering numbers: one or two large dials, or a form of many fields."""

from ..display.canvas import CENTRE, END, START, WIDTH
from ..keys import DOWN, LEFT, RIGHT, UP
from . import PART, Screen, heading, scroll_bar, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from tallybox_engine.ask import Dial, Dials
    from tallybox_engine.words import Phrase

    from ..display.canvas import Canvas

_HURRY = 25  # repeats after which a held key goes by tens, in the hundreds
_TYPED_FROM = 999  # a lone dial that goes this far has a keypad too
_ARROWS = (  # beside each large dial: whether on its right, and how far down
    ((("text", "▲"), False, -9), (("text", "▼"), False, 1)),
    ((("text", "◀"), False, -4), (("text", "▶"), True, -4)),
)


def stride(repeats: int, value: int) -> int:
    return 10 if repeats > _HURRY and abs(value) >= 100 else 1


def turned(dial: "Dial", value: "Any", by: int) -> "Any":
    if dial.values:
        return dial.values[(dial.values.index(value) + by) % len(dial.values)]
    value = (dial.low - 1 if value is None else value) + by
    return None if value < dial.low and dial.blank else max(dial.low, min(dial.high, value))


def screen_for(question: "Dials", before: "Sequence[Any]" = ()) -> "Fields":
    """`before` holds the answers that Back has dropped, so that they need not be entered again."""
    dials = question.dials
    values = list(before[: len(dials)]) or [dial.start for dial in dials]
    if len(dials) == 1 and max(dials[0].high, -dials[0].low) >= _TYPED_FROM and not dials[0].blank:
        from .on_demand.keypad import Amount

        return Amount(question, values)
    large = len(dials) <= 2 and not any(dial.values for dial in dials)
    return (LargeDials if large else Form)(question, values)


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


class LargeDials(Fields):
    """Up and down turn the first, and left and right the second or the tens of a lone one."""

    _moved = 0  # a bit for each dial that has turned since it was drawn
    _margin = 22  # on each side of a lone one

    def arrow(self, key: int) -> int:
        at, by = 0, 1 if key in (UP, RIGHT) else -1
        if key in (LEFT, RIGHT):
            at = len(self.dials) - 1
            by *= 10 if self._has_tens() else 1
        self._moved |= 1 << at
        return PART if self.turn(at, by) else 0

    def draw(self, canvas: "Canvas") -> None:
        heading(canvas, self.question.title)
        width = WIDTH // len(self.dials)
        for at, dial in enumerate(self.dials):
            label = ("with-bonus", dial.label, dial.bonus) if dial.bonus else dial.label
            canvas.text(label, at * width + 1, 16, width - 2, CENTRE)
        if self._has_tens():
            tens = str(10 * self.dials[0].step)
            self._margin = max(22, 10 + 6 * len(tens))
            canvas.text(("text", "◀" + tens), 1, 28, self._margin - 2)
            canvas.text(("text", tens + "▶"), WIDTH + 1 - self._margin, 28, self._margin - 2, END)
        self._moved = 3
        self.update(canvas)

    def _has_tens(self) -> bool:
        dial = self.dials[0]
        return len(self.dials) == 1 and dial.high - dial.low > 30 * dial.step

    def update(self, canvas: "Canvas") -> bool:
        for at in range(len(self.dials)):
            if self._moved >> at & 1:
                self._draw_dial(canvas, at)
        self._moved = 0
        self.draw_preview(canvas)
        return True

    def _draw_dial(self, canvas: "Canvas", at: int) -> None:
        dial, value = self.dials[at], self.values[at]
        margin = self._margin
        x, width = (margin, WIDTH - 2 * margin) if len(self.dials) == 1 else (at * 64, 64)
        top = 25 if dial.label else 17
        height = (45 if self.previews else 63) - top
        canvas.erase(x, top, width, height)
        if value is None:
            label = canvas.label(dial.blank, width - 16)
        else:
            label = canvas.number(str(value), width - 16, height)
        x, y, reach = x + width // 2, top + height // 2, max(label[1], 20) // 2 + 3
        canvas.put(label, x - label[1] // 2, y - label[2] // 2)
        for arrow, right, down in _ARROWS[at]:
            canvas.put(canvas.label(arrow), x + (reach + 2 if right else -reach - 5), y + down)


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
