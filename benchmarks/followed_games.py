"""Plays on the lifelike ESP32 while a PC follows, and prints a Markdown table.

It plays the examples and the workouts of the fullest tables, or those named, as `inis` or
`full-berserk`.
"""

import sys
import tempfile
from functools import partial
from itertools import pairwise
from pathlib import Path

from tallybox_host.problem import Problem
from tallybox_host.sim import examples
from tallybox_host.sim.device import Build
from tallybox_host.sim.micropython import MicroPythonDevice
from tallybox_host.sim.player import Player

from .following import FollowingPC
from .full_tables import as_running_game, full_table
from .replay import example, flashed_with, perform
from .size import moves_in
from .workout import workout

FULL = ("full-counters", "full-commander", "full-foes", "full-berserk")


def followed(name: str) -> list[str]:
    """How long the PC waited between two looks at worst, and what went wrong."""
    full = name.removeprefix("full-") if name.startswith("full-") else ""
    wanted = workout(full) if full else example(name)
    with tempfile.TemporaryDirectory() as folder:
        board = MicroPythonDevice(Path(folder), 1, Build("esp32"), recorder=False, lifelike=True)
        board.image.put((as_running_game(full_table(full)) if full else {}) | flashed_with("ru"))
        with FollowingPC(board, {}) as pc:
            board.advance = partial(pc.run, advance=board.advance)  # type: ignore[method-assign]
            try:
                with board:
                    for step in wanted.steps:
                        board.catch_up()
                        perform(Player(board), step)
            except Problem as problem:
                return ["", " ".join(str(problem).split())]
        logs = {path.split("/")[-1]: data for path, data in board.image.files("tallybox").items()}
    first = logs[min(name for name in logs if name.endswith(".log"))]
    faults = pc.faults() + ["miscounted"] * (moves_in(first) != moves_in(wanted.log))
    longest = max((later - look for look, later in pairwise(pc.looks)), default=0)
    return [f"{longest / 1000:.1f} s", ", ".join(sorted(set(faults))) or "none"]


def main() -> None:
    print("| Followed | Longest wait between two looks | Faults |\n|---|---|---|")
    for name in sys.argv[1:] or (*examples(), *FULL):
        print("| " + " | ".join([name, *followed(name)]) + " |", flush=True)


if __name__ == "__main__":
    main()
