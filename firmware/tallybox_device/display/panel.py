"""Keeps the panel showing the canvas: sends only what changed, and outlasts a loose wire."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..boards import Display

_RETRY_MS = 100
_QUIET_MS = 3000
_STEP = 16  # columns compared at a time


class Panel:
    def __init__(self, display: "Display", pixels: bytearray) -> None:
        self.answers = False
        self._display = display
        self._pixels, self._sent = memoryview(pixels), memoryview(bytearray(len(pixels)))
        self._mode = ("", False)
        self._level = 0
        self._due = self._last = 0
        self._resend = 0  # steps left of sending everything again

    def configure(self, kind: str, turned: bool) -> None:
        if (kind, turned) != self._mode:
            self._mode, self.answers, self._due = (kind, turned), False, 0

    def update(self, now: int, level: int, pages: int) -> None:
        """`pages` has a bit for each page that may have changed."""
        try:
            if not self.answers:
                if now >= self._due:
                    self._level, self._last, self._resend = level, now, 10
                    while self._resend:
                        self._resend_step()
                    self.answers = True
                return
            if pages and self._send_changes(pages):
                # A panel that lost power and came back takes writes but stays dark, and cannot be
                # asked. So the first change after a pause is followed by a fresh start.
                if now - self._last > _QUIET_MS:
                    self._resend = 10
                self._last = now
            elif self._resend:
                self._resend_step()
            if level != self._level:
                self._display.light(level)
                self._level = level
        except OSError:
            self.answers, self._due = False, now + _RETRY_MS

    def _resend_step(self) -> None:
        self._resend -= 1
        if self._resend == 9:
            self._display.start(*self._mode)
        elif self._resend:
            self._send(1024 - 128 * self._resend, 1152 - 128 * self._resend)
        else:
            self._display.light(self._level)

    def _send_changes(self, pages: int) -> bool:
        new, old, any_sent = self._pixels, self._sent, False
        for start in range(0, 1024, 128):
            end = start + 128
            if pages >> (start >> 7) & 1 and new[start:end] != old[start:end]:
                while new[start : start + _STEP] == old[start : start + _STEP]:
                    start += _STEP
                while new[end - _STEP : end] == old[end - _STEP : end]:
                    end -= _STEP
                self._send(start, end)
                any_sent = True
        return any_sent

    def _send(self, start: int, end: int) -> None:
        span = self._pixels[start:end]
        self._display.write(start >> 7, start & 127, span)
        self._sent[start:end] = span
