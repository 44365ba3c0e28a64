"""What the simulator shows and stores for the same presses, with no chatter and no delays."""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from tallybox_host.sim.cpython import CPythonDevice

from ..replay import write_files
from .emulator import Frame
from .fingers import Timed


class Reference(NamedTuple):
    frames: list[Frame]  # each finished picture
    logs: dict[str, bytes]
    rolls: list[list[int]]  # what `random.randrange` gave in each power-up


class _FilmedDevice(CPythonDevice):
    """Notes the picture after each turn of the firmware's loop that changes it, and each roll."""

    def __init__(self, data: Path) -> None:
        super().__init__(data, seed=1)
        self.frames = [Frame(0, b"")]
        self.began = 0  # the latest power-on
        self.rolls: list[list[int]] = []
        self._heard = 0

    def power_on(self) -> None:
        super().power_on()
        self.rolls.append([])
        randrange = self.chip.random.randrange

        def noted(stop: int) -> int:
            self.rolls[-1].append(randrange(stop))
            return self.rolls[-1][-1]

        self.chip.random.randrange = noted  # type: ignore[method-assign]

    def advance(self, ms: int) -> None:
        tick = self.loop.tick

        def filmed() -> int:
            rest = tick()
            if self.oled.bytes_heard != self._heard:
                self._heard, picture = self.oled.bytes_heard, b"".join(self.oled.rows())
                if picture != self.frames[-1].picture:
                    self.frames.append(Frame(self.began + self.chip.now, picture))
            return rest

        self.loop.tick = filmed  # type: ignore[method-assign]
        super().advance(ms)
        del self.loop.tick

    def run_until(self, ms: int) -> None:
        self.advance(ms - self.began - self.chip.now)


def simulate(timed: list[Timed], files: Mapping[str, bytes]) -> Reference:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_files(folder, files)
        with _FilmedDevice(folder) as device:
            for one in timed:
                if one.step.action == "cut":
                    device.power_off()
                    device.began = one.start
                    device.frames.append(Frame(one.start, b""))
                    device.power_on()
                elif one.is_press:
                    device.set_key(one.step.action, True)
                    device.run_until(one.start + one.step.ms)
                    device.set_key(one.step.action, False)
                device.run_until(one.end)
        logs = {
            path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.log")
        }
        return Reference(device.frames, logs, device.rolls)
