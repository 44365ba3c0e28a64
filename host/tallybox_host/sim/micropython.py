"""The compiled firmware on MicroPython's Unix port, with littlefs on an image for its flash."""

import hashlib
import json
import struct
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..build.board_files import PACKAGES, firmware
from ..problem import Problem
from . import interpreter
from .console import CTRL_C, Console
from .device import Build, Device
from .guest import messages
from .guest.chip import MACHINES
from .image import FlashImage
from .port import Port
from .process import ENDED, Process

HEAP = 224 * 1024
PICO_W = {"machine": "Raspberry Pi Pico W with RP2040", "blocks": 212}
_PATIENCE = 60.0  # seconds, for a turn of the firmware's loop on a busy PC
_SIGNAL_AFTER = 2.0  # seconds that code may ignore a Ctrl-C by never sleeping
_OPTIONS = 8
_STEP_MS = 2  # while bytes are on the wire
_WHILE_STOPPED: dict[str, Any] = {"texts": [], "options": [], "screen": "", "missing": ""}


@dataclass(frozen=True)
class Counters:
    """Of the flash, since the last reset."""

    programs: int = 0
    erases: int = 0
    reads: int = 0


class MicroPythonDevice(Device):
    def __init__(
        self,
        data: Path,
        seed: int | None = None,
        build: Build | None = None,
        *,
        heap: int = HEAP,  # as in -X heapsize; the emulator's own needs come on top
        blocks: int = 0,  # of a new flash; by default the board's
        machine: str = "",  # what os.uname() says, and its release
        release: str = "",
        blank: bool = False,  # MicroPython and nothing else
        recorder: bool = True,
        lifelike: bool = False,  # contacts chatter, and work takes time
        erase_ms: int = 0,  # how long a flash erase stalls the firmware
        cut_at: int = 0,  # the first power-up ends at that program or erase after a reset
        torn: bool = False,  # and in the middle of it
    ) -> None:
        interpreter.find()
        super().__init__(data, seed, build)
        pico = self.build.board == "pico"
        self.image = FlashImage(
            data / "flash.img", blocks or (352 if pico else 512), 256 if pico else 32
        )
        self.console = Console(uart=not pico)
        self.incoming, self.outgoing = self.console.incoming, self.console.outgoing
        self.lifelike = lifelike
        self.hand = seed or 0  # seeds the chatter and the times of work, apart from the rolls
        self.now = 0  # milliseconds since the last reset
        self.at_prompt = False  # main.py has ended, or there is none
        self._heap, self._cut = heap, (cut_at, torn)
        self._setup: dict[str, object] = {
            "machine": machine or MACHINES[self.build.board],
            "release": release,
            "recorder": recorder,
            "erase_ms": erase_ms,
            "lifelike": lifelike,
        }
        self._process: Process | None = None
        self._counters = Counters()
        self._asleep = False  # it waits for orders
        self._held: set[str] = set()
        self._crashes: list[str] = []
        self._answers: list[Any] = []
        self._interrupted = 0.0  # when a Ctrl-C came that has not yet been taken
        self._clock = 0  # how far the wire has come, in milliseconds since the last reset
        self._real = 0.0
        self._ticks = 0  # the board's counter at the last reset, which a soft one leaves running
        if not blank:
            self._install()

    @property
    def on(self) -> bool:
        return self._process is not None

    def power_on(self) -> None:
        self.power_off()
        self.console.power_on()
        self.reset()
        self._listen(lambda: self._asleep or self.at_prompt, _SIGNAL_AFTER * 5)
        if self._asleep:
            self.advance(20)
            self.catch_up()
        self._real = time.monotonic()

    def power_off(self) -> None:
        if self._process:
            self._cut = (0, False)
        self._stop()
        self.oled.power_on()  # which leaves it dark

    def reset(self) -> None:
        """As the reset pin does, or opening the port of some ESP32s. The panel keeps its power."""
        self.console.reset()
        self._start(autostart=True)

    def set_key(self, key: str, down: bool) -> None:
        (self._held.add if down else self._held.discard)(key)
        if self._process and (self._asleep or not self.at_prompt):
            kind = messages.KEY_DOWN if down else messages.KEY_UP
            self._process.order(kind, self.build.wires[key])

    def advance(self, ms: int) -> None:
        self._wait_for_firmware()
        self._clock = self.now  # where the last sleep overshot
        self._run(ms, self._wait_for_firmware)

    def run_live(self, port: Port) -> None:
        self.incoming += port.read(max(0, 4096 - len(self.incoming)))
        ms = int((time.monotonic() - self._real) * 1000)
        self._real += ms / 1000
        self._run(min(ms, 1000), self._wait_a_little)  # more, and the PC was asleep
        port.write(bytes(self.outgoing))
        self.outgoing.clear()

    def probe(self, name: str, *values: object) -> Any:
        if name == "crashes":
            crashes, self._crashes = self._crashes, []
            return crashes
        if name == "options" and not values:  # a few at a time, since they take the board's heap
            options: list[Any] = []
            while len(more := self.probe(name, len(options), _OPTIONS)) == _OPTIONS:
                options += more
            return options + more
        if name != "busy":
            self.catch_up()
        self._wait_for_firmware()
        if not (self._process and self._asleep):
            if self._crashes and name == "options":  # better than "there is no such item"
                raise Problem(f"the firmware has stopped: {self._crashes[-1].splitlines()[-1]}")
            return _WHILE_STOPPED.get(name)
        call = json.dumps([name, values]).encode()
        self._process.order(messages.PROBE, len(call), call)
        self._listen(lambda: bool(self._answers), _PATIENCE)
        value, error = self._answers.pop() if self._answers else (None, "no answer")
        if error:
            raise Problem(f"the virtual board cannot tell its {name}: {error}")
        return _WHILE_STOPPED.get(name) if value is None else value

    def catch_up(self) -> None:
        while self.lifelike and self.probe("busy"):
            self.advance(4)

    def counters(self) -> Counters:
        """As of the end of the latest advance(). It asks the board nothing."""
        return self._counters

    def free_heap(self) -> int:
        """In bytes, after a collection."""
        return int(self.probe("free_heap"))

    def watch(self, on: bool) -> None:
        """Switch the recorder. Without it texts() is empty, but choose and start still work."""
        self._setup["recorder"] = on
        self.probe("watch", on)

    def cut_at(self, operations: int, torn: bool = False) -> None:
        """Lose power at that program or erase from now, counted from 1."""
        self.probe("cut", operations, torn)

    def _install(self) -> None:
        """Bring the firmware up to date, as flashing would."""
        digest = hashlib.sha256(repr(firmware()).encode()).hexdigest()
        note = self.data / "installed"
        if self.image.new or not note.is_file() or note.read_text(errors="replace") != digest:
            self.image.put(firmware(), remove=tuple(package.name for package in PACKAGES))
            note.write_text(digest)

    def _start(self, autostart: bool, soft: bool = False) -> None:
        self._stop()
        self._ticks = self._ticks + max(self.now, self._clock) if soft else self.build.ticks
        build = self.build
        setup = self._setup | {
            "board": build.board,
            "wires": build.wires,
            "ticks": self._ticks,
            "id": list(self.unique_id),
            "seed": self.next_seed(),
            "hand": self.hand,
            "held": sorted(self._held),
            "panel_at": self._panel_at(),
            "cut": self._cut,
            "autostart": autostart,
        }
        self._process = Process(self.image, self._heap, setup)
        self._counters = Counters()
        self.now = self._clock = 0

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
        self._process, self._interrupted = None, 0.0
        self._asleep = self.at_prompt = False

    def _panel_at(self) -> int:
        return self.oled.address if self.oled.answers else 0

    def _run(self, ms: int, wait: Callable[[], None]) -> None:
        while ms > 0 and self._process:
            step = min(ms, _STEP_MS) if self.console.busy else ms
            ms -= step
            self.console.pass_time(step)
            self._receive(self._process)
            self._clock = self._clock + step if self._asleep else self.now
            if self._asleep and self._clock > self.now:
                self._process.order(messages.PANEL_AT, self._panel_at())
                self._process.order(messages.RUN_UNTIL, self._clock)
                self._asleep = False
            wait()
        self.console.pass_time(0)

    def _receive(self, process: Process) -> None:
        """Pass on what has come down the wire.

        The Unix port acts on SIGINT anywhere, even inside littlefs, which no board does. So a
        Ctrl-C is raised in the code's next sleep, and only code that never sleeps gets the signal.
        """
        if self.incoming and not self._interrupted:
            data, interrupt = self.console.take(process.unread())
            process.type(data)
            if interrupt:
                self._interrupted = time.monotonic()
        if not self._interrupted:
            return
        if self._asleep:
            process.order(messages.INTERRUPT)
            self._asleep = False
        elif self.at_prompt and not process.unread():
            process.type(CTRL_C)  # the REPL is reading, and takes it as a key
        elif time.monotonic() - self._interrupted > _SIGNAL_AFTER:
            process.interrupt()
        else:
            return
        self._interrupted = 0.0

    def _wait_for_firmware(self) -> None:
        if not self._listen(lambda: self._asleep or self.at_prompt, _PATIENCE):
            raise Problem("the firmware hangs: its loop has not come round for a minute")
        if self.at_prompt and not self._asleep:  # the REPL runs in real time
            self._hear(_STEP_MS / 1000)

    def _wait_a_little(self) -> None:
        self._hear(0.001 if self.at_prompt and self.console.busy else 0)
        self._listen(lambda: self._asleep or self.at_prompt, 0.01)

    def _listen(self, done: Callable[[], bool], seconds: float) -> bool:
        end = time.monotonic() + seconds
        while self._process and not done():
            if time.monotonic() > end:
                return False
            self._hear(min(seconds, 1))
        return True

    def _hear(self, timeout: float) -> None:
        process = self._process
        if not process:
            return
        reports = list(process.reports(timeout))
        if process.printed:
            self.console.print(bytes(process.printed), self.at_prompt)
            process.printed.clear()
        for kind, data in reports:
            if process is self._process:
                self._take_report(process, kind, data)

    def _take_report(self, process: Process, kind: int, data: bytes) -> None:
        match kind:
            case messages.I2C:
                self.oled.write(data[0], data[1:])
            case messages.ASLEEP:
                self._asleep = True
                self.now, *counts = struct.unpack(messages.COUNTS, data)
                self._counters = Counters(*counts)
            case messages.DRIVEN:
                if data[0] == self.build.pins.get("reset"):
                    self.oled.drive_reset(data[1])
                process.order(messages.PANEL_AT, self._panel_at())
            case messages.ANSWER:
                self._answers.append(json.loads(data))
            case messages.CRASH:
                self._crashes.append(data.decode(errors="replace"))
            case messages.MAIN_ENDED:
                self.at_prompt = True
            case messages.RESET if not data:
                self.reset()
            case messages.DAMAGED:
                self.power_off()
                raise Problem(f"{self.image.path} is damaged.\nDelete it to get a new device.")
            case messages.CUT:
                self.power_off()
            case _:
                assert kind in (ENDED, messages.RESET)  # a soft reset
                self.console.soft_reset()
                self._start(autostart=not self.console.raw, soft=True)
                if self.console.raw and self._process:
                    self._process.type(b"\x01")
