"""`tallybox open` at the other end of a virtual device's cable, on that device's own clock."""

import contextlib
import re
import tempfile
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from typing import Protocol, Self

from tallybox_host.archive import open_archive
from tallybox_host.link.protocol import Link, Lost, NoAnswer
from tallybox_host.link.running_log import EVERY_S, RunningLog
from tallybox_host.link.sync import sync

_STEP_MS = 8


class Plugged(Protocol):
    incoming: bytearray
    outgoing: bytearray


class _Ended(Exception):
    pass


class FollowingPC:
    """It follows the game, and syncs at first and when a game ends. It acts only in run()."""

    def __init__(self, device: Plugged, files: Mapping[str, bytes]) -> None:
        """`files` are the device's. The archive has those logs that are marked as synced."""
        self.log = RunningLog(self._seconds)
        self._held = [files[name] for name in files if name.count(".") == 5]
        self.heard = bytearray()  # all that the device has sent
        self.looks: list[int] = []  # when the device was asked for its running game
        self._device, self._ms, self._unread = device, 0, bytearray()
        self._turns, self._waiting = SimpleQueue[bool](), threading.Semaphore(0)
        self._pool = ThreadPoolExecutor(1)

    def __enter__(self) -> Self:
        self._work = self._pool.submit(self._run)
        self._work.add_done_callback(lambda _: self._waiting.release())
        self._waiting.acquire()
        return self

    def __exit__(self, *_: object) -> None:
        self._turns.put(False)
        self._pool.shutdown()

    def run(self, ms: int, advance: Callable[[int], object]) -> None:
        """Let the device run for so long, a little at a time."""
        for at in range(0, ms, _STEP_MS):
            advance(step := min(_STEP_MS, ms - at))
            self._turn(step)

    def faults(self) -> list[str]:
        """The refusals that it has heard, as for want of memory, and any Python error."""
        return re.findall(
            r"(?<=\d )no (?!game|changed)\w+|\w+Error.*", self.heard.decode("latin-1")
        )

    def _turn(self, ms: int) -> None:
        """Returns when the PC waits for the device again."""
        self._ms += ms
        self._unread += self._device.outgoing
        self.heard += self._device.outgoing
        self._device.outgoing.clear()
        self._turns.put(True)
        self._waiting.acquire()
        if self._work.done():
            self._work.result()

    @property
    def in_waiting(self) -> int:
        return len(self._unread)

    def read(self, size: int) -> bytes:
        if not self._unread:
            self._waiting.release()
            if not self._turns.get():
                raise _Ended
        data, self._unread[:size] = bytes(self._unread[:size]), b""
        return data

    def write(self, data: bytes) -> None:
        self._device.incoming += data
        self.looks += [self._ms] * (b" now " in data)

    def _run(self) -> None:
        with tempfile.TemporaryDirectory() as home, open_archive(Path(home)) as archive:
            for log in self._held:
                archive.store(log)
            while True:
                with contextlib.suppress(NoAnswer, Lost):  # while it restarts
                    link, synced = self._greet(), -1
                    while True:
                        if synced != self.log.endings:
                            synced = self.log.endings
                            list(sync(self._greet(), archive))
                        link.pause(EVERY_S)
                        self.log.look(link)

    def _greet(self) -> Link:
        return self.log.follow(Link(self, "the virtual device", wake=False, clock=self._seconds))

    def _seconds(self) -> float:
        return self._ms / 1000
