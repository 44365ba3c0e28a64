"""A port that stays open for hours, and that any other program may take.

To open it anew for each request would restart some boards. So it stays open, but without the lock
that mpremote and esptool ask for, and no byte is read or written while another holds that lock.
Windows has no such lock, and lets only one program open a port.
"""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator

import serial

from . import turns
from .ports import open_serial
from .protocol import Lost

_LOOK_S = 0.1
_MUTE_S = 1.0  # mpremote may have come and gone unseen. It drops DTR, which silences a Pico
QUIET_S = 3.0  # after another program has left the port, in case a script runs it again


class GivenUp(Lost):
    """Another program has the port, or has asked for it."""


@contextlib.contextmanager
def open_shared(port: str, leave: Callable[[], bool]) -> Iterator["SharedLine"]:
    """The line raises GivenUp when another program comes, or when `leave` says so."""
    with turns.holding():
        if turns.wanted():
            raise GivenUp
        with open_serial(port) as opened:
            line = SharedLine(opened, lambda: leave() or turns.wanted())
            try:
                yield line
            finally:
                if line.taken():
                    opened.close()  # now, so that DTR and RTS stay as the other has set them


class SharedLine:
    def __init__(self, line: serial.Serial, leave: Callable[[], bool]) -> None:
        self._line, self._leave = line, leave
        self.heard_at = self._looked_at = time.monotonic()
        self.taken()  # which lets go of the lock that opening took

    @property
    def in_waiting(self) -> int:
        if time.monotonic() > self._looked_at + _LOOK_S:
            self._looked_at = time.monotonic()
            if self._leave():
                raise GivenUp
        return self._line.in_waiting

    def read(self, size: int, /) -> bytes:
        if not self.in_waiting:  # a read that waited could get another program's answer
            time.sleep(0.005)
            return b""
        self._make_way()
        self.heard_at = time.monotonic()
        return self._line.read(size)

    def write(self, data: bytes, /) -> int | None:
        self._make_way()
        if time.monotonic() > self.heard_at + _MUTE_S:
            with contextlib.suppress(OSError):  # a pty has no such lines
                self._line.dtr = True
                self._line.rts = True
        return self._line.write(data)

    def taken(self) -> bool:
        if sys.platform == "win32" or not isinstance(self._line, serial.Serial):  # or a URL
            return False
        import fcntl

        try:
            fcntl.flock(self._line, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        fcntl.flock(self._line, fcntl.LOCK_UN)
        return False

    def wait_until_free(self) -> None:
        """With the port still open, since each opening would move DTR and RTS under the other."""
        since = time.monotonic()
        while time.monotonic() < since + QUIET_S and not self._leave():
            self._line.in_waiting  # noqa: B018  # raises once the board is unplugged
            since = time.monotonic() if self.taken() else since
            time.sleep(_LOOK_S)

    def _make_way(self) -> None:
        if self.taken():
            raise GivenUp
