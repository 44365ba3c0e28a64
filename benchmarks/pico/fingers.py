"""When a player's contacts close and open."""

import random
from collections.abc import Iterable
from typing import NamedTuple

from ..replay import Step
from .emulator import Edge

BOOT_MS = 1500  # that the player waits after a power-on
_TAP_MS = 300  # a longer press is a hold
# A rest for the device to save in: before a cut, and before a hold, which a save would slow.
_REST_MS = 600


class Pace(NamedTuple):
    gap_ms: tuple[int, int]  # the least and the most from a release to the next press
    chatter_ms: float


STEADY = Pace((140, 240), 0)  # about four presses a second
HURRIED = Pace((65, 65), 5)  # with the scripts' taps of 60 ms, eight a second


class Timed(NamedTuple):
    start: int
    end: int
    step: Step

    @property
    def is_press(self) -> bool:
        return self.step.action not in ("wait", "cut")


def schedule(steps: Iterable[Step], pace: Pace, dice: random.Random) -> list[Timed]:
    """The steps one after another, from a power-on at 0. A cut happens at its start."""
    timed = [Timed(0, BOOT_MS, Step("wait"))]
    for step in steps:
        if step.action == "cut" or (step.action != "wait" and step.ms > _TAP_MS):
            timed.append(Timed(timed[-1].end, timed[-1].end + _REST_MS, Step("wait")))
        now = timed[-1].end
        if step.action == "cut":
            timed.append(Timed(now, now + BOOT_MS, step))
        elif step.action == "wait":
            timed.append(Timed(now, now + step.ms, step))
        else:
            timed.append(Timed(now, now + step.ms + dice.randint(*pace.gap_ms), step))
    return timed


def edges(press: Timed, pace: Pace, dice: random.Random) -> list[Edge]:
    """Each contact bounces up to four times at either end of the press."""
    found = []
    for at, down in ((press.start, True), (press.start + press.step.ms, False)):
        bounces = 2 * dice.randint(1, 4) if pace.chatter_ms else 0
        times = [0.0, *sorted(dice.uniform(0, pace.chatter_ms) for _ in range(bounces))]
        for number, ms in enumerate(times):
            found.append(Edge(at + ms, press.step.action, down == (number % 2 == 0)))
    return found
