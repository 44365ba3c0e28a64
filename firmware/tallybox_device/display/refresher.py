"""Keeps the panel showing the canvas: sends only what changed, and outlasts a loose wire."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..boards import Display

_RETRY_MS = 100
_QUIET_MS = 3000
_PAGES, _COLUMNS = 8, 128
_STRIDE = 16  # columns compared at once, on the way to a change
# The steps of a fresh start: set the panel's modes, send pages 0 to 7, and light it.
_SET_MODES, _LIGHT, _FINISHED = -1, 8, 9


class Refresher:
    def __init__(self, display: "Display", pixels: bytearray) -> None:
        self.answers = False
        self._display = display
        self._pixels, self._sent = memoryview(pixels), memoryview(bytearray(len(pixels)))
        self._mode = ("", False)
        self._level = 0
        self._due = self._last = 0
        self._step = _FINISHED  # the next of a fresh start

    def configure(self, kind: str, turned: bool) -> None:
        if (kind, turned) != self._mode:
            self._mode, self.answers, self._due = (kind, turned), False, 0

    def update(self, now: int, level: int, pages: int) -> None:
        """`pages` has a bit for each page that may have changed."""
        try:
            if not self.answers:
                if now >= self._due:
                    self._level, self._last, self._step = level, now, _SET_MODES
                    while self._step != _FINISHED:
                        self._take_step()
                    self.answers = True
                return
            if pages and self._send_changes(pages):
                # A panel that lost power and came back takes writes but stays dark, and cannot be
                # asked. So the first change after a pause is followed by a fresh start.
                if now - self._last > _QUIET_MS:
                    self._step = _SET_MODES
                self._last = now
            elif self._step != _FINISHED:  # one at a time, so that no press waits for them all
                self._take_step()
            if level != self._level:
                self._display.light(level)
                self._level = level
        except OSError:
            self.answers, self._due = False, now + _RETRY_MS

    def _take_step(self) -> None:
        if self._step == _SET_MODES:
            self._display.start(*self._mode)
        elif self._step == _LIGHT:
            self._display.light(self._level)
        else:
            self._send(self._step * _COLUMNS, (self._step + 1) * _COLUMNS)
        self._step += 1

    def _send_changes(self, pages: int) -> bool:
        any_sent = False
        for page in range(_PAGES):
            if pages >> page & 1 and self._send_change(page * _COLUMNS, (page + 1) * _COLUMNS):
                any_sent = True
        return any_sent

    def _send_change(self, start: int, end: int) -> bool:
        """From the first column that differs to the last: comparing is quicker than sending."""
        new, old = self._pixels, self._sent
        if new[start:end] == old[start:end]:
            return False
        while new[start : start + _STRIDE] == old[start : start + _STRIDE]:
            start += _STRIDE
        while new[start] == old[start]:
            start += 1
        while new[end - _STRIDE : end] == old[end - _STRIDE : end]:
            end -= _STRIDE
        while new[end - 1] == old[end - 1]:
            end -= 1
        self._send(start, end)
        return True

    def _send(self, start: int, end: int) -> None:
        span = self._pixels[start:end]
        self._display.write(start // _COLUMNS, start % _COLUMNS, span)
        self._sent[start:end] = span
