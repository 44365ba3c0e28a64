"""The self-test of the panel and the buttons."""

from ...boards.pins import KEYS
from ...display.canvas import CENTRE, HEIGHT, WIDTH
from .. import ALL, Done, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...clock import Clock
    from ...display.canvas import Canvas

_SILENT_MS = 6000


class SelfTest(Screen):
    """A border on the outermost pixels, and each button in turn. Its answer is the silent ones."""

    name = "self-test"

    def __init__(self, clock: "Clock", pins: "list[int]") -> None:
        self._clock, self._pins, self._due = clock, pins, clock.now + _SILENT_MS
        self._heard = 0
        self._silent: list[int] = []

    def _wanted(self) -> int:
        for key in range(len(KEYS)):
            if not self._heard >> key & 1 and key not in self._silent:
                return key
        raise Done([key for key in self._silent if not self._heard >> key & 1])

    def press(self, key: int) -> int:
        self._heard, self._due = self._heard | 1 << key, self._clock.now + _SILENT_MS
        self._wanted()
        return ALL

    def tick(self, now: int) -> int:
        if now < self._due:
            return 0
        self._silent.append(self._wanted())
        self._due = now + _SILENT_MS
        self._wanted()
        return ALL

    def draw(self, canvas: "Canvas") -> None:
        canvas.outline(0, 0, WIDTH, HEIGHT)
        canvas.text("test-border", 2, 4, WIDTH - 4, CENTRE)
        wanted = self._wanted()
        ask = ("test-press", "key." + KEYS[wanted], self._pins[wanted])
        canvas.text(ask, 2, 18, WIDTH - 4, CENTRE)
        places = ((27, 29), (27, 51), (13, 40), (41, 40), (101, 35), (83, 45))
        for key, (x, y) in enumerate(places):
            heard = self._heard >> key & 1
            if heard:
                canvas.erase(x, y, 13, 11, 1)
            else:
                canvas.outline(x, y, 13, 11)
            sign = "?" if key in self._silent and not heard else "▲▼◀▶AB"[key]
            canvas.text(("text", sign), x + 1, y + 2, 11, CENTRE, 1 - heard)
