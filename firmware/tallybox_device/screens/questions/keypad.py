"""A lone dial for amounts too large to tap out, with a keypad that a held key brings up."""

from ...display.canvas import CENTRE, WIDTH
from ...input.keys import DOWN, LEFT, RIGHT, UP, A, B
from .. import ALL, heading
from .large_dials import LargeDials

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.ask import Dials
    from tallybox_engine.words import Phrase

    from ...display.canvas import Canvas

_PAD = "123456789-0✓"
_MIDDLE, _SIGN, _ACCEPT = 4, 9, 11
_PAD_X, _KEY_WIDTH, _KEY_HEIGHT = 77, 17, 12


class Amount(LargeDials):
    """Left or right, held past 100, opens the keypad. It has the cursor while `count` is set,
    and for a `typed` dial always."""

    _typed = ""  # the first digit replaces the number that the held key ran to
    _sign = 1
    _running = False  # the key that opened the keypad is still down, and still turns the dial
    previews = True

    def __init__(self, question: "Dials", values: "list[Any]") -> None:
        super().__init__(question, values)
        if self.dials[0].typed:
            self.count, self.at = len(_PAD), _ACCEPT if values[0] else _MIDDLE

    def preview_lines(self) -> "list[Phrase]":
        return (super().preview_lines() + ["hold-to-type"])[:2]

    def label(self, at: int) -> "tuple[str, str]":
        """An amount that cannot be negative has 00 in place of the sign."""
        return ("text", _PAD[at] if at != _SIGN else "+/-" if self.dials[0].low < 0 else "00")

    def step(self, at: int, key: int) -> int:
        if key in (UP, DOWN):
            return (at + (3 if key == DOWN else -3)) % len(_PAD)
        return at - at % 3 + (at + (1 if key == RIGHT else -1)) % 3

    def press(self, key: int) -> int:
        self._running &= self.repeats > 0
        if self._running or not self.count:
            redraw = super().press(key)
            self._sign = -1 if self.values[0] < 0 else 1
            held = self.repeats and key in (LEFT, RIGHT)
            if self.count or not held or abs(self.values[0]) < 100:
                return redraw
            self.count, self.at, self._typed, self._running = len(_PAD), _ACCEPT, "", True
        elif (key == A and self.at == _ACCEPT) or (
            key == B and self.dials[0].typed and not self._typed
        ):
            return super().press(key)
        elif key == B and not self._typed:
            self.count = 0
        elif key in (A, B):
            self._type(key)
        else:
            self.at = self.step(self.at, key)
        return ALL

    def _type(self, key: int) -> None:
        dial = self.dials[0]
        longest = len(str(max(dial.high, -dial.low)))
        if key == B:
            self._typed = self._typed[:-1]
        elif self.at == _SIGN and dial.low < 0:
            self._sign = -self._sign
        else:
            self._typed = (self._typed.lstrip("0") + self.label(self.at)[1])[:longest]
            if len(self._typed.lstrip("0")) == longest:
                self.at = _ACCEPT
        signed_only = key == A and self.at == _SIGN and not self._typed
        size = abs(self.values[0]) if signed_only else int(self._typed or 0)
        self.values[0] = max(dial.low, min(dial.high, self._sign * size))

    def update(self, canvas: "Canvas") -> bool:
        return not self.count and super().update(canvas)

    def draw(self, canvas: "Canvas") -> None:
        if not self.count:
            super().draw(canvas)
            return
        heading(canvas, self.question.title)
        lines, room = super().preview_lines(), _PAD_X - 4
        number = str(self.values[0] or "-0"[self._sign > 0 :])
        label = canvas.number(number, room, 26)
        canvas.put(label, 1 + (room - label[1]) // 2, 30 - label[2] // 2)
        for row, line in enumerate(lines):
            canvas.text(line, 1, 46 + 9 * row if lines[1:] else 52, room, CENTRE)
        canvas.fill(_PAD_X - 2, 16, 1, 48)
        for at in range(len(_PAD)):
            x, y = WIDTH - (3 - at % 3) * _KEY_WIDTH, 16 + at // 3 * _KEY_HEIGHT
            canvas.erase(x, y, _KEY_WIDTH, _KEY_HEIGHT, at == self.at)
            canvas.text(self.label(at), x, y + 2, _KEY_WIDTH, CENTRE, at != self.at)
