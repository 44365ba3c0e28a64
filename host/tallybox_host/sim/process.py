"""One run of the MicroPython process, from a reset to the next: its pipes and its side channel."""

import array
import contextlib
import os
import select
import signal
import struct
import subprocess
from collections.abc import Iterator

from . import interpreter
from .guest import messages
from .image import FlashImage

_EMULATOR_HEAP = 128 * 1024
ENDED = -1  # a report of our own: the process has gone, as it does at a soft reset


class Process:
    def __init__(self, image: FlashImage, heap: int, setup: dict[str, object]) -> None:
        self.printed = bytearray()
        self._heard = bytearray()
        self._stdin, self._typed = os.pipe()
        orders, self._orders = os.pipe()
        self._reports, reports = os.pipe()
        self._stdout, stdout = os.pipe()
        flash = os.open(image.path, os.O_RDWR)
        size = heap + _EMULATOR_HEAP
        setup = setup | {
            "channel": [orders, reports],
            "flash": [flash, image.blocks, image.progsize],
            "heap_share": heap / size,
        }
        arguments, environment = interpreter.command("board", setup, "-X", f"heapsize={size}", "-i")
        self._child = subprocess.Popen(
            arguments,
            env=environment,
            stdin=self._stdin,
            stdout=stdout,
            stderr=stdout,
            pass_fds=[orders, reports, flash],
            start_new_session=True,  # a Ctrl-C in the terminal is for the simulator
        )
        for theirs in (orders, reports, stdout, flash):
            os.close(theirs)
        os.set_blocking(self._stdout, False)

    def kill(self) -> None:
        self._child.kill()
        self._child.wait()
        for ours in (self._stdin, self._typed, self._orders, self._reports, self._stdout):
            os.close(ours)

    def interrupt(self) -> None:
        self._child.send_signal(signal.SIGINT)

    def type(self, data: bytes) -> None:
        os.write(self._typed, data)

    def unread(self) -> int:
        """How many of the typed bytes still wait."""
        import fcntl
        import termios

        count = array.array("i", [0])
        fcntl.ioctl(self._stdin, termios.FIONREAD, count)
        return count[0]

    def order(self, kind: int, number: int = 0, data: bytes = b"") -> None:
        with contextlib.suppress(BrokenPipeError):  # reports() will tell
            os.write(self._orders, struct.pack(messages.ORDER, kind, number) + data)

    def reports(self, timeout: float) -> Iterator[tuple[int, bytes]]:
        """Wait for anything to come. Each one's kind and its data."""
        ready = select.select([self._reports, self._stdout], [], [], timeout)[0]
        heard = os.read(self._reports, 65536) if self._reports in ready else None
        with contextlib.suppress(BlockingIOError):
            self.printed += os.read(self._stdout, 65536)
        self._heard += heard or b""
        while len(self._heard) >= messages.REPORT_SIZE:
            kind, length = struct.unpack_from(messages.REPORT, self._heard)
            end = messages.REPORT_SIZE + length
            if len(self._heard) < end:
                break
            data, self._heard[:end] = bytes(self._heard[messages.REPORT_SIZE : end]), b""
            yield kind, data
        if heard == b"":
            yield ENDED, b""
