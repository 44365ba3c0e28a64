"""Turns six chattering contacts into a queue of presses, whatever the loop is doing.

A board calls sample() from a timer, and the Pi from a thread. It leaves no garbage.
"""

from collections import deque

from ..clock import TICKS

SAMPLE_MS = 4
CALLBACKS = 8  # of timers and soft interrupts can wait in MicroPython's queue
_CHATTER_MS = 12  # a contact counts at its first edge, and is then ignored this long
_BLIND_MS = 20  # a longer gap between samples may hide an edge
_QUEUED = 64


class Contacts:
    def __init__(self, down: int) -> None:
        self.down = down  # a bit for each key. One that is down at power-on is no press
        self.presses: deque[int] = deque((), _QUEUED)
        self._flipped = [-_CHATTER_MS] * 6
        self._sampled = self._blind_from = self._catching_up = 0

    def sample(self, now: int, down: int, fell: int = 0) -> None:
        """`fell` has the pins on which an interrupt has seen a falling edge since the last call.

        Nothing is sampled during a collection or an erase. An edge from such a gap flips its key
        just as a changed level does, unless it may be chatter. Any other edge is only a spike.
        """
        if now - self._sampled & TICKS > _BLIND_MS:
            self._blind_from, self._catching_up = self._sampled, CALLBACKS
        self._sampled = now
        if self._catching_up:  # an interrupt from the gap may be queued behind so many samples
            self._catching_up -= 1
        else:
            fell = 0
        if down != self.down or fell:  # apart, since a call with so many variables is slow
            self._flip(now, down ^ self.down, fell)

    def _flip(self, now: int, changed: int, fell: int) -> None:
        for key in range(6):
            bit, still = 1 << key, now - self._flipped[key] & TICKS
            if not changed & bit:
                still = still - (now - self._blind_from & TICKS) if fell & bit else 0
            if still >= _CHATTER_MS:
                self.down ^= bit
                self._flipped[key] = now
                if self.down & bit:
                    self.presses.append(key)
