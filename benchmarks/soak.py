"""Random presses and power cuts on real MicroPython.

    python -m benchmarks.soak [PRESSES [SEED [KB]]]

It plays every game, the score pad and the presets, both new and from their fullest tables, with
named players, and for most of the time while a PC follows. It fails if the firmware raises, if a
stored game loses a byte, or if the heap grows from lap to lap.
"""

import random
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tallybox_device.boards.pins import KEYS
from tallybox_device.serial import frames
from tallybox_engine import games
from tallybox_engine.log import record
from tallybox_host.link.protocol import document
from tallybox_host.own_games import presets
from tallybox_host.sim.micropython import MicroPythonDevice
from tallybox_host.sim.player import Player

from .full_tables import TABLES, as_running_game, full_table
from .workout import SERVER_GOES_MS

HEAP_KB = 224
TOLERANCE = 2048  # bytes. The collector is conservative, so a stale pointer may hold a few objects
_FIRST_FULL = 5000  # past the device's own numbers, since the newest log is the running one
_KEYS = (*KEYS, "a", "a", "down")
_PEOPLE = ["Anna", "Boris", "Eve", "Maximilian", "Вера", "Глеб", "Дарья Петрова", "Жанна"]
_DOCUMENTS = {"people": [[name, name] for name in _PEOPLE], "settings": {"group": _PEOPLE[:2]}}
_LOOK = frames.encode(frames.REQUEST, 1, b"now 0 512")


@dataclass
class Tallies:
    presses: int = 0
    cuts: int = 0
    games: int = 0
    full_tables: int = 0
    growth: int = 0
    free: tuple[int, ...] = ()  # at home after each lap with no cut


class FollowedPlayer(Player):
    """A PC asks for the running game at two presses in three, and pauses after each 200."""

    device: MicroPythonDevice

    def hold(self, key: str, ms: int) -> None:
        if self.presses % 3 and self.presses % 300 < 200:
            self.device.incoming += _LOOK
        super().hold(key, ms)
        self.device.outgoing.clear()


class Soak:
    def __init__(self, device: MicroPythonDevice, seed: int) -> None:
        self.device, self.player, self.rng = device, FollowedPlayer(device), random.Random(seed)
        self.result = Tallies()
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

    def cut(self, added: dict[str, bytes] | None = None) -> None:
        self.device.power_off()
        if added:
            self.device.image.put(added)
        logs = self._stored()
        if self._logs.keys() - logs.keys():
            # After a cut in mid-rename, littlefs may hide that file's neighbour until a write.
            self.device.image.put({"written": b""})
            logs = self._stored()
        for id, data in self._logs.items():
            now = logs.get(id, b"")
            assert now.startswith(data), f"{id} had {len(data)} bytes, and now has {len(now)}"
        self._logs = logs
        self.result.cuts, self.result.games = self.result.cuts + 1, len(logs)
        self.player.cut()

    def _stored(self) -> dict[str, bytes]:
        files = self.device.image.files("tallybox").items()
        return {name.split(".")[2]: data for name, data in files if name.endswith(".log")}

    def new_games(self, count: int, cuts: bool) -> None:
        names = [*games.IDS, "scores", self.rng.choice(presets.names())]
        for name in names:
            self.device.cut_at(0)  # which is never
            self.player.start(name)
            self.press(-(-count // len(names)), cuts)

    def full_tables(self, count: int) -> None:
        for name in TABLES:
            self.result.full_tables += 1
            number = _FIRST_FULL + self.result.full_tables
            self.cut(as_running_game(full_table(name, number, worn=False)))
            self.press(-(-count // len(TABLES)), cuts=True)

    def free_at_home(self) -> int:
        self.player.start("counters")
        self.player.go_home()
        self.player.wait(SERVER_GOES_MS)
        return self.device.free_heap()


def run(presses: int = 100_000, seed: int = 1, heap_kb: int = HEAP_KB) -> Tallies:
    """A third of the presses each: new games with cuts, full tables, and one long power-up."""
    with (
        tempfile.TemporaryDirectory() as folder,
        MicroPythonDevice(
            Path(folder), seed, heap=heap_kb * 1024, blocks=768, recorder=False
        ) as device,
    ):
        soak = Soak(device, seed)
        soak.cut({f"tallybox/{n}": record.seal(document(value)) for n, value in _DOCUMENTS.items()})
        laps = max(2, presses // 12_500)
        count = -(-presses // 3 // laps)
        for _ in range(laps):
            soak.new_games(count, cuts=True)
            soak.full_tables(count)
        soak.cut()
        free = []
        for _ in range(laps):
            soak.new_games(count, cuts=False)
            free.append(soak.free_at_home())
        soak.cut()
    soak.result.free, soak.result.growth = tuple(free), free[laps // 2 - 1] - free[-1]
    return soak.result


if __name__ == "__main__":
    result = run(*map(int, sys.argv[1:4]))
    print(f"{result.presses} presses, {result.cuts} power cuts, {result.games} games, no exception")
    print("Free heap at home after each lap of the last power-up:", *result.free)
    sys.exit(f"The heap grew by {result.growth} bytes." if result.growth > TOLERANCE else 0)
