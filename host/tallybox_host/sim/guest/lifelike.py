"""The mode in which contacts chatter and work takes time, as measured on the emulated chips."""

from .chip import IN_C, MASKED, RUNNING, Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .chip import VirtualChip
    from .flash import Flash

_CHATTER_MS = 5
_ERASE_MS, _RTOS_TICK_US = 45, 10_000


class PicoCosts:
    """In microseconds."""

    i2c_byte, read, kilobyte_read, kilobyte_programmed = 23, 20, 100, 1600
    collection = (15_000, 33_000)


class Esp32Costs(PicoCosts):
    i2c_byte, read, kilobyte_read, kilobyte_programmed = 33, 50, 150, 3000
    collection = (14_000, 21_000)


class Lifelike:
    """`wait` lets that many milliseconds pass, in which keys may change."""

    def __init__(self, chip: "VirtualChip", seed: int, wait: "Callable[[int], None]") -> None:
        self.working = False
        self.between_works = RUNNING  # or IN_C, while an ESP32 is in littlefs
        self._chip, self._random, self._wait = chip, Random(seed), wait
        self._costs = PicoCosts if chip.board == "pico" else Esp32Costs
        self._chattering: dict[str, tuple[int, bool]] = {}  # until when, and how it then rests
        self._owed_us = 0

    def set_key(self, key: str, down: bool) -> None:
        self._chip.set_key(key, down)
        self._chattering[key] = (self._chip.now + 1 + self._random.randrange(_CHATTER_MS), down)

    def sleep(self, ms: int) -> None:
        for _ in range(ms):
            self._chip.stall(RUNNING)
            self._millisecond()

    def i2c(self, count: int) -> None:
        """Drawing those bytes took about as long again, and may have filled the heap."""
        us = count * self._costs.i2c_byte
        self._work(self._random.randrange(1 + 2 * us), RUNNING)
        if not self._random.randrange(50):
            self.collect()
        self._work(us, IN_C)

    def read(self, count: int) -> None:
        self._work(self._costs.read + count * self._costs.kilobyte_read // 1024, IN_C)

    def collect(self) -> None:
        least, most = self._costs.collection
        self._work(least + self._random.randrange(most - least), IN_C)

    def program(self, count: int) -> None:
        """littlefs first gathers the bytes one by one, which takes about as long."""
        for stall in (IN_C, MASKED):
            self._work(count * self._costs.kilobyte_programmed // 1024, stall)

    def erase(self, ms: int) -> None:
        self._work(1000 * (ms or _ERASE_MS), MASKED)
        if self._chip.board != "pico":  # ESP-IDF then lets other tasks run until the next tick
            self._work(self._random.randrange(_RTOS_TICK_US), IN_C)

    def _work(self, us: int, stall: int) -> None:
        self._owed_us += us
        self.working = True
        self._chip.stall(stall)
        while self._owed_us >= 1000:
            self._owed_us -= 1000
            self._millisecond()
        self._chip.stall(self.between_works)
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


class Partition:
    """An ESP32's flash is all C, so callbacks wait for the firmware's own bytecode, which runs one
    at each jump.

    This interpreter's scheduler tells of those jumps. So this class makes none of its own between
    two calls from littlefs, except while `_inside` is true.
    """

    def __init__(self, flash: "Flash", lifelike: Lifelike, chip: "VirtualChip") -> None:
        self._flash, self._lifelike, self._chip = flash, lifelike, chip
        self._inside = False
        self._schedule, self._callback = __import__("micropython").schedule, self._at_a_jump

    def readblocks(self, block: int, data: "Any", offset: int) -> None:
        self._enter()
        self._flash.readblocks(block, data, offset)
        self._leave()

    def writeblocks(self, block: int, data: "Any", offset: int) -> None:
        self._enter()
        self._flash.writeblocks(block, data, offset)
        self._leave()

    def ioctl(self, operation: int, block: int) -> int:
        self._enter()
        result = self._flash.ioctl(operation, block)
        self._leave()
        return result

    def _enter(self) -> None:
        self._inside, self._lifelike.between_works = True, IN_C

    def _leave(self) -> None:
        self._inside = False
        self._schedule(self._callback, None)

    def _at_a_jump(self, _: None) -> None:
        if self._inside:
            return
        if self._chip.run_a_callback():
            self._schedule(self._callback, None)
        else:
            self._lifelike.between_works = RUNNING
            self._chip.stall(RUNNING)
