"""The mode in which contacts chatter and work takes time, about as long as on a Pico."""

from .chip import IN_C, MASKED, RUNNING, Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .chip import Chip

_CHATTER_MS = 5
_I2C_BYTE_US, _READ_US, _PAGE_US, _ERASE_US = 23, 150, 400, 45_000


class Lifelike:
    """`wait` lets that many milliseconds pass, in which keys may change."""

    def __init__(self, chip: "Chip", seed: int, wait: "Callable[[int], None]") -> None:
        self.working = False
        self._chip, self._random, self._wait = chip, Random(seed), wait
        self._chattering: dict[str, tuple[int, bool]] = {}  # until when, and how it then rests
        self._owed_us = 0

    def set_key(self, key: str, down: bool) -> None:
        self._chip.set_key(key, down)
        self._chattering[key] = (self._chip.now + 1 + self._random.randrange(_CHATTER_MS), down)

    def sleep(self, ms: int) -> None:
        self._chip.stall(RUNNING)
        for _ in range(ms):
            self._millisecond()

    def i2c(self, count: int) -> None:
        """Drawing those bytes took about as long again."""
        self._work(self._random.randrange(1 + 2 * count * _I2C_BYTE_US), RUNNING)
        self._work(count * _I2C_BYTE_US, IN_C)

    def read(self) -> None:
        """Reads come with imports and look-ups, where the heap may also collect by itself."""
        self._work(_READ_US, IN_C)
        if not self._random.randrange(400):
            self.collect()

    def collect(self) -> None:
        self._work(15_000 + self._random.randrange(18_000), IN_C)

    def program(self, count: int) -> None:
        self._work((count + 255) // 256 * _PAGE_US, MASKED)

    def erase(self) -> None:
        self._work(_ERASE_US, MASKED)

    def _work(self, us: int, stall: int) -> None:
        self._owed_us += us
        self.working = True
        self._chip.stall(stall)
        while self._owed_us >= 1000:
            self._owed_us -= 1000
            self._millisecond()
        self._chip.stall(RUNNING)
        self.working = False

    def _millisecond(self) -> None:
        self._wait(1)
        for key in tuple(self._chattering):
            until, down = self._chattering[key]
            if self._chip.now >= until:
                del self._chattering[key]
            else:
                self._chip.set_key(key, bool(self._random.randrange(2)))
                down = bool(self._random.randrange(2))
            self._chip.set_key(key, down)
