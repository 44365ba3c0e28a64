"""The rows of docs/figures.md that come from the emulated Pico, in parts that run separately."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from tallybox_engine.log import record
from tallybox_host.build.board_files import firmware

from ..logs import stored_games
from ..replay import Step, example, flashed_with
from . import usb
from .emulator import with_files
from .fingers import HURRIED, STEADY
from .playing import Answer, Played, play

STORED, SHORT = 100, 15  # games on the flash, and the moves of each
COUNTER_SCREENS = ("TableScreen", "LargeDials")
_STACK = "7,936 bytes"  # where MicroPython raises RuntimeError


class Measured(NamedTuple):
    name: str
    target: str
    result: str


class Bench:
    """Each part yields its rows, and adds whatever went wrong to `faults`."""

    def __init__(self, image: bytes, games: Sequence[str], jobs: int) -> None:
        self.faults: list[str] = []
        self._image, self._games, self._jobs = image, games, jobs

    def presses(self) -> Iterator[Measured]:
        flash = self._in_russian(stored_games(STORED, SHORT))
        runs = self._each_game(partial(_steady, flash))
        answers = [one for run in runs for one in run.answers if one.step.screen]
        arrows = [one for one in answers if one.step.action in ("up", "down")]
        numbers = [one for one in arrows if one.step.screen in COUNTER_SCREENS]
        others = [one for one in answers if one.step.action not in ("up", "down")]
        starts = [one.ms for one in answers if one.step.starts_game]
        yield Measured("Up or down on a counter or a dial", "15 ms", _spread(numbers))
        yield Measured("Up or down anywhere, with lists that scroll", "", _spread(arrows))
        yield Measured("Any other press to its picture", "50 ms, 99%: 120 ms", _spread(others))
        yield Measured("The last setup answer to the table, at worst", "", f"{max(starts):.0f} ms")
        for name, target, count in (
            ("a collection", "", sum(one.met_collection for one in answers)),
            ("a write to the flash", "", sum(one.met_write for one in answers)),
        ):
            yield Measured(f"Presses that meet {name}", target, f"{count} of {len(answers)}")
        free, stack = min(min(run.free) for run in runs), max(run.stack for run in runs)
        yield Measured("Least free heap after a collection", "", f"{free:,} bytes")
        yield Measured("Deepest C stack", _STACK, f"{stack:,} bytes")

    def resume(self) -> Iterator[Measured]:
        # The most records that can follow a checkpoint, 48, are the slowest to resume.
        for moves, target in ((200, "600 ms"), (244, "600 ms"), (2008, "600 ms")):
            running = stored_games(1, moves, "now", STORED + 1)
            settings = {"tallybox/settings": record.seal(b'{"number":%d}' % (STORED + 1))}
            flash = self._in_russian(stored_games(STORED, SHORT) | running | settings)
            played = play(flash, [Step("b", 60), Step("a", 60), Step("wait", 2500)], STEADY)
            self.faults += played.faults
            reset, _, undo = played.answers
            yield Measured(
                f"Reset to the resumed game, at {moves:,} moves", target, f"{reset.ms:.0f} ms"
            )
            yield Measured(f"Undo to its picture, at {moves:,} moves", "", f"{undo.ms:.0f} ms")

    def counts(self) -> Iterator[Measured]:
        runs = self._each_game(partial(_hurried, with_files(self._image, firmware())))
        right, presses = sum(not run.faults for run in runs), sum(run.presses for run in runs)
        yield Measured(
            "Examples counted right under chatter, and fetched by `tallybox sync`",
            "all",
            f"{right} of {len(runs)} ({presses:,} presses)",
        )
        yield Measured(
            "Deepest C stack under chatter", _STACK, f"{max(run.stack for run in runs):,} bytes"
        )

    def sync(self) -> Iterator[Measured]:
        first, again = usb.sync_seconds(self._in_russian(stored_games(STORED, SHORT)))
        yield Measured(f"A first sync of {STORED} games", "", f"{first:.1f} s")
        yield Measured("The next, with nothing new", "1 s", f"{again:.2f} s")

    def _in_russian(self, logs: dict[str, bytes]) -> bytes:
        return with_files(self._image, firmware() | logs | flashed_with("ru"))

    def _each_game(self, work: Callable[[str], Played]) -> list[Played]:
        with ProcessPoolExecutor(self._jobs) as pool:
            runs = list(pool.map(work, self._games))
        for id, run in zip(self._games, runs, strict=True):
            self.faults += [f"{id}: {fault}" for fault in run.faults]
        return runs


PARTS = {part.__name__: part for part in (Bench.presses, Bench.resume, Bench.counts, Bench.sync)}


def _steady(flash: bytes, id: str) -> Played:
    return play(flash, example(id, beside_games=True).steps, STEADY)


def _hurried(flash: bytes, id: str) -> Played:
    played = play(flash, example(id).steps, HURRIED)
    played.faults += usb.sync_faults(played.flash)
    return played


def _spread(answers: Iterable[Answer]) -> str:
    times = sorted(one.ms for one in answers)
    if not times:
        return "none"
    slow = times[int(len(times) * 0.99)]
    return f"{median(times):.0f} ms, 99%: {slow:.0f} ms, worst {times[-1]:.0f} ms (of {len(times)})"
