"""The modules of a Pico or an ESP32, in place of the Unix port's."""

import collections
import os
import sys

from . import messages
from .chip import Machine, Time
from .i2c import I2c

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from .board import VirtualBoard
    from .chip import VirtualPin


class ReportedI2c(I2c):
    """Does not wait for the panel: the simulator has said at which address it answers."""

    board: "VirtualBoard"
    _transfer = bytearray(1 + 144)

    def writeto(self, address: int, data: "Any") -> None:
        self.writevto(address, (data,))

    def writevto(self, address: int, parts: "Sequence[Any]") -> None:
        board, transfer, end = self.board, self._transfer, 1
        transfer[0] = address
        for part in parts:
            if end + len(part) > len(transfer):
                transfer = transfer + bytes(len(part))
            transfer[end : end + len(part)] = part
            end += len(part)
        if not self.carries(end - 1):
            return
        if board.lifelike:
            board.lifelike.i2c(end)
        if self._wired:
            board.channel.report(messages.I2C, transfer, end)
        if not self._wired or address != board.panel_at:
            raise self.silence()


class BoardMachine(Machine):
    bus_class = ReportedI2c

    def __init__(self, board: "VirtualBoard", unique_id: bytes) -> None:
        super().__init__(board.chip, unique_id)
        self._board = ReportedI2c.board = board

    def I2C(  # noqa: N802
        self, bus: int, sda: "VirtualPin", scl: "VirtualPin", freq: int, timeout: int = 50_000
    ) -> I2c:
        self._board.attach()  # by now main.py has imported the firmware, and not yet run it
        return Machine.I2C(self, bus, sda, scl, freq, timeout)

    def lightsleep(self, ms: int) -> None:
        Machine.lightsleep(self, ms)
        self._board.take_interrupt()

    def reset(self) -> None:
        self._board.halt(messages.RESET)

    def soft_reset(self) -> None:
        self._board.channel.report(messages.RESET, b"soft")
        self.reset()  # which waits for the end of this process


class BoardTime(Time):
    def __init__(self, board: "VirtualBoard", ticks: int) -> None:
        super().__init__(board.chip, ticks)
        self._board = board

    def sleep_ms(self, ms: int) -> None:
        board = self._board
        if board.lifelike:
            board.lifelike.sleep(ms)
        elif board.chip.now + ms < board.until:
            board.chip.pass_time(ms)
        else:
            board.wait(ms)
        board.take_interrupt()

    def sleep(self, seconds: float) -> None:
        self.sleep_ms(int(seconds * 1000))

    def ticks_diff(self, later: int, earlier: int) -> int:
        return (later - earlier + (1 << 29)) % (1 << 30) - (1 << 29)


class FlashModule:
    """Where the flash is found: `flashbdev.bdev` on an ESP32, and `rp2.Flash()` on a Pico."""

    def __init__(self, block_device: object) -> None:
        self.bdev, self.Flash = block_device, lambda: block_device


class SlowGc:
    def __init__(self, take_time: "Callable[[], None]") -> None:
        self._gc, self._take_time = __import__("gc"), take_time

    def collect(self) -> None:
        self._gc.collect()
        self._take_time()

    def __getattr__(self, name: str) -> "Any":
        return getattr(self._gc, name)


def install(board: "VirtualBoard", setup: "dict[str, Any]") -> None:
    class Os:
        pass

    for name in dir(os):
        if name[0] != "_" and name not in ("system", "getenv", "putenv", "unsetenv", "errno"):
            setattr(Os, name, getattr(os, name))
    uname = collections.namedtuple("uname", "sysname nodename release version machine")
    port = "rp2" if setup["board"] == "pico" else "esp32"
    release = setup["release"] or "{}.{}.{}".format(*sys.implementation.version)
    facts = uname(port, port, release, "v" + release, setup["machine"])
    setattr(Os, "uname", lambda: facts)  # noqa: B010
    modules: Any = sys.modules
    modules["os"], modules["random"] = Os, board.chip.random
    modules["machine"] = BoardMachine(board, bytes(setup["id"]))
    modules["time"] = BoardTime(board, setup["ticks"])
    modules["rp2" if port == "rp2" else "flashbdev"] = FlashModule(board.block_device)
    if board.lifelike:
        modules["gc"] = SlowGc(board.lifelike.collect)
