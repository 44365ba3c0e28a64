"""How long a player waits: for a press, a save, a power-on and an undo. All are estimates."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeVar

from tallybox_host.sim import examples
from tallybox_host.sim.player import UP_MS, Player

from .logs import stored_games
from .pico import POLL_MS, REPLAYS, Moment, TimedDevice
from .replay import Step, example, flashed_with

STORED, SHORT = 100, 15
PICO_HEAP = 320 * 1024  # a Pico's 220 kB, at 1.45 bytes here for each of its
T = TypeVar("T")


class Press(NamedTuple):
    ms: float  # from the contact to the last pixel
    save_ms: float  # of the save that it led to, or 0
    game: str
    step: Step


def percentile(values: list[float], share: float = 0.99) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


@cache
def presses() -> list[Press]:
    """Every press of every example, in Russian, beside 100 stored games."""
    found = []
    for id in examples():
        steps = example(id).steps
        runs = _replays(lambda device: list(_timed(device, steps)))  # noqa: B023
        for step, *times in zip(steps, *runs, strict=True):
            found.append(Press(min(ms for ms, _ in times), min(ms for _, ms in times), id, step))
    return found


def resuming(moves: int) -> tuple[float, float]:
    """Milliseconds from power-on to the game's picture, and from a press of Undo to its."""

    def run(device: TimedDevice) -> tuple[float, float]:
        lit = next(turn.drawn for turn in device.boot if turn.pixel)
        Player(device).settle()
        undo = list(_timed(device, [Step("b", 60), Step("a", 60)]))[-1][0]
        assert device.probe("screen") == "table"
        return lit.ms_since(Moment()), undo

    # The most records that can follow a checkpoint are the slowest to resume.
    runs = _replays(run, stored_games(1, moves - moves % 49 + 48, "now", STORED + 1))
    return min(boot for boot, _ in runs), min(undo for _, undo in runs)


def _replays(run: Callable[[TimedDevice], T], more: dict[str, bytes] | None = None) -> list[T]:
    with tempfile.TemporaryDirectory() as name:
        files = stored_games(STORED, SHORT) | flashed_with("ru") | (more or {})
        TimedDevice(Path(name, "start")).image.put(files)
        results = []
        for replay in range(REPLAYS):
            copy = shutil.copytree(Path(name, "start"), Path(name, str(replay)))
            with TimedDevice(copy, seed=1, heap=PICO_HEAP, recorder=False) as device:
                results.append(run(device))
        return results


def _timed(device: TimedDevice, steps: list[Step]) -> Iterator[tuple[float, float]]:
    """For each step, the time to its picture and the time of its save."""
    for cut, group in groupby(steps, lambda step: step.action == "cut"):
        if cut:
            for _ in group:
                Player(device).cut()
                yield 0, 0
            continue
        holds = [("", UP_MS)]
        for step in group:
            holds += [(step.action.replace("wait", ""), max(step.ms, 20)), ("", UP_MS)]
        parts = device.run_through(holds)
        for before, held, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            ms, first, resting = 0.0, held[0], before[-1]
            if first.pixel:  # the contact may come just as a resting turn begins
                ms = (
                    resting.end.ms_since(resting.start)
                    + POLL_MS
                    + first.pixel.ms_since(first.start)
                )
            saves = [one for one in held + after if one.end.programs > one.drawn.programs]
            yield ms, max((one.end.ms_since(one.drawn) for one in saves), default=0)
