"""One or two numbers to enter, in large digits."""

from ...display.canvas import CENTRE, END, WIDTH
from ...input.keys import LEFT, RIGHT, UP
from .. import PART, heading
from .fields import Fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...display.canvas import Canvas

_ARROWS = (  # beside each large dial: whether on its right, and how far down
    ((("text", "▲"), False, -9), (("text", "▼"), False, 1)),
    ((("text", "◀"), False, -4), (("text", "▶"), True, -4)),
)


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
