"""The turn timer in large digits."""

from ...display.canvas import CENTRE, WIDTH
from .. import ALL, Screen, heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...clock import TurnTimer
    from ...display.canvas import Canvas


class Countdown(Screen):
    def __init__(self, timer: "TurnTimer") -> None:
        self._timer, self._shown = timer, -1

    def tick(self, now: int) -> int:
        return ALL if self._left() != self._shown else 0

    def draw(self, canvas: "Canvas") -> None:
        heading(canvas, "timer", ("seconds", self._timer.seconds))
        self._shown = self._left()
        label = canvas.number(str(self._shown), WIDTH, 32)
        canvas.put(label, (WIDTH - label[1]) // 2, 18)
        canvas.text("timer-keys", 1, 54, WIDTH - 2, CENTRE)

    def _left(self) -> int:
        return (self._timer.left_ms() + 999) // 1000
