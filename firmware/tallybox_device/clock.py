"""The time since power-on, and the turn timer that runs on it."""

TICKS = 0x3FFFFFFF  # a board's millisecond counter wraps here


class Clock:
    def __init__(self, ticks: int, entropy: bytes) -> None:
        self.now = 0  # in milliseconds, as of this turn of the loop. It never wraps
        self.power_up = int.from_bytes(entropy[:3], "big") * 32 + 1
        self._ticks = ticks

    def follow(self, ticks: int) -> int:
        self.now += ticks - self._ticks & TICKS
        self._ticks = ticks
        return self.now

    def stamp(self) -> "tuple[int, int]":
        """As a log records it."""
        return self.power_up, self.now // 1000


class TurnTimer:
    def __init__(self, clock: Clock) -> None:
        self.seconds = 0  # of a turn, or 0 while the timer is off
        self.due = 0  # when the turn is up, or 0 once that has been said
        self._clock = clock

    def set(self, seconds: int) -> None:
        self.seconds = seconds
        self.restart()

    def restart(self) -> None:
        self.due = self._clock.now + self.seconds * 1000 if self.seconds else 0

    def left_ms(self) -> int:
        return max(0, self.due - self._clock.now)
