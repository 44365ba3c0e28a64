"""The speed of a sync, by the real client against the compiled firmware on real MicroPython.

Each exchange counts its bytes at 115200 baud, the firmware's time estimated for a Pico, the wait
for its loop to wake, and this PC's own time, with no overlap between them.
"""

import shutil
import tempfile
import time
from pathlib import Path

from tallybox_host.archive import open_archive
from tallybox_host.device.link import Link
from tallybox_host.device.sync import sync
from tallybox_host.sim.micropython import MicroPythonDevice

from .logs import stored_games
from .pico import POLL_MS, REPLAYS, Moment

BYTES_PER_S = 11520


def line_share(stored: int = 20, moves: int = 100) -> float:
    """Log bytes as a share of what the line carries in the time of a first sync."""
    logs = stored_games(stored, moves)
    return sum(map(len, logs.values())) / BYTES_PER_S / _seconds(logs, synced=False)


def idle_seconds(stored: int = 100, moves: int = 15) -> float:
    """A sync with nothing new, from its first request, on a device that has just started."""
    return _seconds(stored_games(stored, moves), synced=True)


class TimedLine:
    """Answers each request in full as it is written, and notes what that would take."""

    def __init__(self, device: MicroPythonDevice) -> None:
        self.seconds: list[float] = []
        self._device, self._left = device, time.perf_counter()

    @property
    def in_waiting(self) -> int:
        return len(self._device.outgoing)

    def read(self, size: int) -> bytes:
        assert self._device.outgoing, "the reply was damaged"
        data = bytes(self._device.outgoing[:size])
        del self._device.outgoing[:size]
        return data

    def write(self, data: bytes) -> None:
        device, on_the_pc, before = self._device, time.perf_counter() - self._left, self._used()
        device.incoming += data
        for _ in range(1000):
            device.advance(POLL_MS)
            if device.outgoing[1:].endswith(b"\n"):
                break
        assert device.outgoing[1:].endswith(b"\n"), (data, device.probe("crashes"))
        on_the_wire = (len(data) + len(device.outgoing)) / BYTES_PER_S
        on_the_device = (self._used().ms_since(before) + POLL_MS) / 1000
        self.seconds.append(on_the_pc + on_the_wire + on_the_device)
        self._left = time.perf_counter()

    def _used(self) -> Moment:
        used = self._device.counters()
        return Moment(used.cpu_us, 0, used.reads, used.programs, used.erases)


def _seconds(logs: dict[str, bytes], synced: bool) -> float:
    """Each exchange counts with its least time in several identical runs."""
    with tempfile.TemporaryDirectory() as name:
        start = Path(name, "start")
        MicroPythonDevice(start / "device").image.put(logs)
        if synced:
            _sync(start, len(logs))
        copies = [shutil.copytree(start, Path(name, str(run))) for run in range(REPLAYS)]
        runs = [_sync(copy, len(logs)) for copy in copies]
    return sum(min(times) for times in zip(*runs, strict=True))


def _sync(folder: Path, count: int) -> list[float]:
    device = MicroPythonDevice(folder / "device", seed=1, recorder=False)
    with device, open_archive(folder) as archive:
        device.advance(500)
        line = TimedLine(device)
        results = list(sync(Link(line, "bench", clock=lambda: device.now / 1000), archive))
        assert len(results) == len(archive.sums()) == count
    return line.seconds
