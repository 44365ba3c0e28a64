"""The PC's tools, at the other end of the emulated Pico's USB cable."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from tallybox_host.archive import open_archive
from tallybox_host.link.protocol import Link
from tallybox_host.link.sync import sync
from tallybox_host.sim.port import Port, open_port

from .emulator import Pico
from .fingers import BOOT_MS
from .playing import stored_files

_STEP_MS = 1  # USB's frame


def serve(pico: Pico, port: Port, done: Callable[[], bool]) -> None:
    while not done():
        pico.incoming += port.read()
        pico.run(_STEP_MS)
        port.write(bytes(pico.outgoing))
        pico.outgoing.clear()


def sync_faults(flash: bytes) -> list[str]:
    """Run `tallybox sync` as a user does. Every log must then be in the archive, byte for byte."""
    logs = [data for name, data in stored_files(flash).items() if name.endswith(".log")]
    with Pico(flash) as pico, closing(open_port()) as port, tempfile.TemporaryDirectory() as home:
        pico.run(BOOT_MS)
        command = [sys.executable, "-m", "tallybox_host", "sync", "--port", port.name]
        environment = os.environ | {"TALLYBOX_HOME": home}
        tool = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        serve(pico, port, lambda: tool.poll() is not None)
        with open_archive(Path(home)) as archive:
            fetched = [log for id in archive.logs.sums() for log in archive.logs.held(id)]
    if tool.returncode or sorted(fetched) != sorted(logs):
        return [f"`tallybox sync` fetched {len(set(fetched) & set(logs))} of {len(logs)} games"]
    return []


class _Line:
    """A serial port on the Pico's own clock, so that the PC takes no time."""

    def __init__(self, pico: Pico) -> None:
        self._pico = pico

    @property
    def in_waiting(self) -> int:
        return len(self._pico.outgoing)

    def read(self, size: int) -> bytes:
        if not self._pico.outgoing:
            self._pico.run(_STEP_MS)
        data = bytes(self._pico.outgoing[:size])
        del self._pico.outgoing[:size]
        return data

    def write(self, data: bytes) -> None:
        self._pico.incoming += data


def sync_seconds(flash: bytes) -> tuple[float, float]:
    """The Pico's time for a first sync, and for a second with nothing new."""
    with Pico(flash) as pico, tempfile.TemporaryDirectory() as home:
        pico.run(BOOT_MS)
        times = []
        with open_archive(Path(home)) as archive:
            for _ in range(2):
                start = pico.now
                link = Link(_Line(pico), "the emulator", clock=lambda: pico.now / 1000)
                assert not any(result.problem for result in sync(link, archive))
                times.append((pico.now - start) / 1000)
    return times[0], times[1]
