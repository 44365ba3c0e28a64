"""Boots the Unix port as a board boots, with its clock in step with the simulator."""

import io
import json
import os
import struct

from . import messages, modules
from .channel import Channel
from .chip import MASKED, RUNNING, VirtualChip
from .flash import Flash
from .recorder import TextRecorder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .lifelike import Lifelike

gc: "Any" = __import__("gc")
sys: "Any" = __import__("sys")

_NAMES = 2540 * 11  # bytes of the pools for a board's names, which it is charged from the start


class MeteredFlash(Flash):
    """Counts its operations, takes its time over an erase, and loses power when told to."""

    def __init__(self, board: "VirtualBoard", setup: "dict[str, Any]") -> None:
        super().__init__(*setup["flash"])
        self.reads = self.programs = self.erases = 0
        self.cut_at, self.torn = setup["cut"]
        self._board, self._erase_ms = board, setup["erase_ms"]

    def readblocks(self, block: int, data: "Any", offset: int) -> None:
        self.reads += 1
        if self._board.lifelike and not self._board.probing:
            self._board.lifelike.read(len(data))
        Flash.readblocks(self, block, data, offset)

    def writeblocks(self, block: int, data: "Any", offset: int) -> None:
        self.programs += 1
        if self.programs + self.erases == self.cut_at:
            if self.torn:  # some bytes are whole, and one has only some of its bits
                done = 1 + self.cut_at * 37 % (len(data) - 1)
                part = bytes(data[:done]) + bytes([data[done] | 0x55])
                Flash.writeblocks(self, block, part, offset)
            self._board.halt(messages.CUT)
        Flash.writeblocks(self, block, data, offset)
        if self._board.lifelike:
            self._board.lifelike.program(len(data))

    def erase(self, block: int, pieces: int = 4) -> None:
        self.erases += 1
        if self.programs + self.erases == self.cut_at:
            Flash.erase(self, block, 1 + self.cut_at % 3 if self.torn else 0)
            self._board.halt(messages.CUT)
        Flash.erase(self, block)
        if self._board.lifelike:
            self._board.lifelike.erase(self._erase_ms)
        elif self._erase_ms:
            self._board.chip.stall(MASKED)
            for _ in range(self._erase_ms):
                self._board.wait(1)
            self._board.chip.stall(RUNNING)


class BoardRecorder(TextRecorder):
    """With the probes that only this board has."""

    def __init__(self, board: "VirtualBoard", watching: bool) -> None:
        super().__init__()
        self._board, self._channel, self.watching = board, board.channel, watching

    def crash(self, traceback: str) -> None:
        self._channel.report(messages.CRASH, traceback.encode())

    def watch(self, on: bool) -> None:
        self.watching = on
        self.app.canvas._recorder = self if on else None
        if not on:
            self._texts = []

    def busy(self) -> bool:
        """Whether the picture is still behind the keys."""
        lifelike = self._board.lifelike
        return bool(lifelike and (lifelike.working or self.app.keys.waiting()))

    def skip(self, ms: int) -> None:
        """Put the tick counter forward, which spares the simulator a long wait."""
        sys.modules["time"]._ticks += ms

    def napped(self) -> int:
        """Milliseconds in light sleep."""
        return self._board.chip.napped

    def free_heap(self) -> int:
        gc.collect()
        return int(gc.mem_free())

    def cut(self, operations: int, torn: bool) -> None:
        flash = self._board.flash
        flash.cut_at, flash.torn = flash.programs + flash.erases + operations, torn

    def free_blocks(self) -> int:
        return self.app.board.free_blocks()


class VirtualBoard:
    def __init__(self, setup: "dict[str, Any]") -> None:
        self.channel = Channel(*setup["channel"])
        self.chip = VirtualChip(
            setup["board"], setup["wires"], b"", setup["seed"], lambda *_: False, self._driven
        )
        self.chip.wait = self.wait_exactly
        for key in setup["held"]:
            self.chip.set_key(key, True)
        self.lifelike: Lifelike | None = None
        self.flash = MeteredFlash(self, setup)
        self.block_device: Any = self.flash  # as MicroPython gives it to littlefs
        if setup["lifelike"]:
            from . import lifelike

            self.lifelike = lifelike.Lifelike(self.chip, setup["hand"], self.wait)
            if setup["board"] != "pico":
                self.block_device = lifelike.Partition(self.flash, self.lifelike, self.chip)
        self.recorder = BoardRecorder(self, setup["recorder"])
        self.until = 0  # the clock may run this far
        self.panel_at = setup["panel_at"]
        self.interrupted = False
        self.probing = False  # which takes no time
        self.ballast = b""
        self._counts = bytearray(struct.calcsize(messages.COUNTS))

    def wait(self, ms: int) -> None:
        """Let time pass, and take orders whenever it has run as far as it may."""
        self.chip.pass_time(ms)
        while self.chip.now >= self.until and not self.interrupted:
            self._report_asleep()
            while self._obey() not in (messages.RUN_UNTIL, messages.INTERRUPT):
                pass

    def wait_exactly(self, ms: int) -> None:
        """As wait(), but it never runs past an order, so keys change in its middle."""
        end = self.chip.now + ms
        while self.chip.now < end:
            self.wait(max(1, min(end, self.until) - self.chip.now))

    def take_interrupt(self) -> None:
        if self.interrupted:
            self.interrupted = False
            raise KeyboardInterrupt

    def _report_asleep(self) -> None:
        flash, counts, now = self.flash, self._counts, self.chip.now
        struct.pack_into(messages.COUNTS, counts, 0, now, flash.programs, flash.erases, flash.reads)
        self.channel.report(messages.ASLEEP, counts)

    def halt(self, why: int) -> None:
        """The simulator ends the process, so nothing is unwound or closed."""
        self.channel.report(why)
        while True:
            self.channel.order()

    def attach(self) -> None:
        """Give the recorder to the firmware, if it is this release's that runs."""
        device = sys.modules.get("tallybox_device.app")
        loop, board = getattr(device, "Loop", None), getattr(device, "MicroBoard", None)
        if loop and board and not board.recorder:
            recorder, run = self.recorder, loop.run

            def watched(running: "Any") -> None:
                recorder.app = running.app
                recorder.watch(recorder.watching)
                run(running)

            board.recorder, loop.run = recorder, watched

    def start(self, name: str) -> None:
        try:
            os.stat(name)
        except OSError:
            return
        try:
            __import__("builtins").execfile(name, __import__("__main__").__dict__)
        except (Exception, KeyboardInterrupt) as error:
            self.ballast = b""  # room to tell of a MemoryError
            text = io.StringIO()
            sys.print_exception(error, text)
            print(text.getvalue().replace("\n", "\r\n"), end="")
            if isinstance(error, Exception):
                self.recorder.crash(text.getvalue())

    def _obey(self) -> int:
        kind, number = self.channel.order(), self.channel.number
        if kind == messages.RUN_UNTIL:
            self.until = number
        elif kind == messages.PANEL_AT:
            self.panel_at = number
        elif kind == messages.INTERRUPT:
            self.interrupted = True
        elif kind == messages.PROBE:
            name, values = json.loads(self.channel.read(number))
            self.probing = True
            try:
                answer = json.dumps([getattr(self.recorder, name)(*values), ""])
            except Exception as error:
                answer = json.dumps([None, repr(error) if hasattr(self.recorder, "app") else ""])
            self.probing = False
            self.channel.report(messages.ANSWER, answer.encode())
        else:
            for key, gpio in self.chip.wires.items():
                if gpio == number:
                    (self.lifelike or self.chip).set_key(key, kind == messages.KEY_DOWN)
        return kind

    def _driven(self, gpio: int, level: int) -> None:
        self.channel.report(messages.DRIVEN, bytes((gpio, level)))
        while self._obey() != messages.PANEL_AT:  # a reset line decides whether the panel answers
            pass


def _finalise() -> None:
    """A soft reset closes the files that were left open."""
    __import__("__main__").__dict__.clear()
    gc.collect()


def _make_room_for_names() -> None:
    """MicroPython keeps all names in pools that double, and the emulator's must not fill the
    board's. So open the pool that holds as many as all of a board's earlier ones together."""
    for batch in range(100):
        gc.collect()  # or the names would end up scattered over the board's heap
        before = gc.mem_free()
        for number in range(batch * 64, batch * 64 + 64):
            hasattr(gc, str(number))
        if before - gc.mem_free() > _NAMES:
            return


def main() -> None:
    setup = json.loads(os.getenv("SETUP") or "")
    board, share, autostart = VirtualBoard(setup), setup["heap_share"], setup["autostart"]
    modules.install(board, setup)
    sys.path[:] = ["", ".frozen", "/lib"]
    sys.atexit(_finalise)
    setup.clear()
    _make_room_for_names()
    gc.collect()
    # The process has more heap than the board. What the emulator has not used of that is held.
    spare = gc.mem_free() - int((gc.mem_free() + gc.mem_alloc()) * share)
    assert spare >= 0, "the emulator has outgrown its part of the heap"
    board.ballast = bytes(spare + _NAMES)
    try:
        board.flash.mount(board.block_device)
    except OSError:
        board.halt(messages.DAMAGED)
    board.start("boot.py")
    if autostart:
        board.start("main.py")
    board.channel.report(messages.MAIN_ENDED)
