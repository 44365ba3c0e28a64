"""Random presses and power cuts on real MicroPython.

    python -m benchmarks.soak [PRESSES [SEED [KB]]]

It fails if the firmware raises, if a stored game loses a byte, or if the heap grows. Names that
MicroPython interns stay for good, so the heap is compared between two laps of one power-up that
each open every game: once the first lap has met them, a second may take no more.
"""

import random
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tallybox_device.boards.pins import KEYS
from tallybox_engine import games
from tallybox_host.sim.micropython import MicroPythonDevice
from tallybox_host.sim.player import Player

# All six games in one power-up make MicroPython add 14 kB to its table of names.
HEAP_KB = 208
TOLERANCE = 2048  # bytes. The collector is conservative, so a stale pointer may hold a few objects
_KEYS = (*KEYS, "a", "a", "down")


@dataclass
class Result:
    presses: int = 0
    cuts: int = 0
    games: int = 0
    growth: int = 0
    free: tuple[int, ...] = ()  # at home after each lap with no cut


class Soak:
    def __init__(self, device: MicroPythonDevice, seed: int) -> None:
        self.device, self.player, self.rng = device, Player(device), random.Random(seed)
        self.result = Result()
        self._logs: dict[str, bytes] = {}

    def press(self, count: int, cuts: bool) -> None:
        device, player, rng = self.device, self.player, self.rng
        for _ in range(count):
            chance = rng.random()
            if chance < 0.01:
                player.hold(rng.choice(KEYS), rng.randrange(400, 2000))
            else:
                player.press(rng.choice(_KEYS))
            if 0.01 < chance < 0.04:
                player.settle()
            if cuts and chance > 0.996 and device.on:
                device.cut_at(rng.randrange(1, 12), torn=rng.random() < 0.5)
            if not device.on or (cuts and 0.04 < chance < 0.042):
                self.cut()
        self.result.presses += count

    def cut(self) -> None:
        self.device.power_off()
        files = self.device.image.files("tallybox").items()
        logs = {name.split(".")[2]: data for name, data in files if name.endswith(".log")}
        assert all(logs.get(id, b"").startswith(data) for id, data in self._logs.items())
        self._logs = logs
        self.result.cuts, self.result.games = self.result.cuts + 1, len(logs)
        self.player.cut()

    def lap(self, count: int, cuts: bool) -> None:
        for game in games.IDS:
            self.device.cut_at(0)  # which is never
            self.player.start(game)
            self.press(count // len(games.IDS), cuts)

    def free_at_home(self) -> int:
        self.player.start("counters")
        self.player.go_home()
        self.player.settle()
        return self.device.free_heap()


def run(presses: int = 100_000, seed: int = 1, heap_kb: int = HEAP_KB) -> Result:
    """Three fifths of the presses come with power cuts, and the rest in one long power-up."""
    with (
        tempfile.TemporaryDirectory() as folder,
        MicroPythonDevice(
            Path(folder), seed, heap=heap_kb * 1024, blocks=768, recorder=False
        ) as device,
    ):
        soak = Soak(device, seed)
        laps = max(2, presses // 12_500)
        for _ in range(laps):
            soak.lap(-(-presses * 3 // 5 // laps // 6) * 6, cuts=True)
        soak.cut()
        free = []
        for _ in range(laps):
            soak.lap(-(-presses * 2 // 5 // laps // 6) * 6, cuts=False)
            free.append(soak.free_at_home())
        soak.cut()
    soak.result.free, soak.result.growth = tuple(free), free[laps // 2 - 1] - free[-1]
    return soak.result


if __name__ == "__main__":
    result = run(*map(int, sys.argv[1:4]))
    print(f"{result.presses} presses, {result.cuts} power cuts, {result.games} games, no exception")
    print("Free heap at home after each lap of the last power-up:", *result.free)
    sys.exit(f"The heap grew by {result.growth} bytes." if result.growth > TOLERANCE else 0)
