"""A Raspberry Pi's USB serial port. It is not flashed."""

import contextlib
import os
import termios
import time
import tty

_REOPEN_SECONDS = 0.25


class Gadget:
    """The kernel hangs it up at each unplug, and it may not exist yet."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._file: int | None = None
        self._due = 0.0

    def open(self) -> None:
        self._due = time.monotonic() + _REOPEN_SECONDS
        self._file = os.open(self._path, os.O_RDWR | os.O_NOCTTY | os.O_NONBLOCK)
        try:
            tty.setraw(self._file, termios.TCSANOW)  # it starts as a terminal, which echoes
            modes = termios.tcgetattr(self._file)
            modes[tty.ISPEED] = modes[tty.OSPEED] = termios.B115200  # in case it is a real UART
            termios.tcsetattr(self._file, termios.TCSANOW, modes)
        except termios.error as error:
            self.close()
            raise OSError(error.args[0], "Not a serial port") from error

    def read(self) -> bytes:
        try:
            if self._file is None:
                if time.monotonic() >= self._due:
                    self.open()
                return b""
            if data := os.read(self._file, 256):
                return data
        except BlockingIOError:
            return b""
        except OSError:
            pass
        self.close()
        return b""

    def write(self, data: bytes) -> None:
        """What does not fit is dropped, and the PC asks again."""
        if self._file is not None:
            with contextlib.suppress(OSError):
                os.write(self._file, data)

    def close(self) -> None:
        if self._file is not None:
            file, self._file = self._file, None
            os.close(file)
