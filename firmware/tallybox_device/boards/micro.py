"""A Pico or an ESP32 under MicroPython."""

import io
import json
import os
import random
import select
import sys
import time
from binascii import hexlify

import machine

from ..input.contacts import SAMPLE_MS, Contacts
from .oled import Oled
from .pins import KEYS, SIGNALS, recognise, wiring
from .supply import Supply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from . import Display, Recorder


_I2C_TIMEOUT_US = 8000  # a page takes 3 ms, and the keys are not sampled meanwhile


class MicroBoard:
    interrupted = False  # Ctrl-C came where it could not be raised, and sleep() will raise it
    recorder: "Recorder | None" = None
    shut_down: "Callable[[], None] | None" = None

    def __init__(self, root: str = "/") -> None:
        self.root = root
        try:
            with open(root + "tallybox.json") as file:
                self.options: dict[str, Any] = json.load(file)
        except (OSError, ValueError):
            self.options = {}
        chip = os.uname().machine
        self.name: str = self.options.get("board") or recognise(chip)
        if not self.name:
            raise OSError("Tallybox has no pin table for " + chip)
        self.id = hexlify(machine.unique_id()[-6:]).decode()
        self.pins = pins = wiring(self.name, self.options.get("pins", {}))
        self._lines = [
            machine.Pin(pins[line], machine.Pin.IN, machine.Pin.PULL_UP) for line in SIGNALS[:2]
        ]
        reset = machine.Pin(pins["reset"], machine.Pin.OUT, value=1) if "reset" in pins else None
        self.display: Display = Oled(self._bus(), reset, time.sleep_ms)
        self._fell, self._sampling = 0, False
        self._buttons = [self._button(key) for key in range(len(KEYS))]
        self._buttons.reverse()
        self._supply = Supply(self.name == "pico", chip, pins)
        self._input = select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        time.sleep_ms(1)  # for the pull-ups to lift the lines
        self.contacts = Contacts(self.buttons())
        self._timer = machine.Timer(-1 if self.name == "pico" else 0)
        self._start_sampling()

    def _bus(self) -> "Any":
        sda, scl = self._lines
        if self.name == "pico":
            bus = self.pins["sda"] // 2 % 2  # its pins fix the bus
            return machine.I2C(bus, sda=sda, scl=scl, freq=400_000, timeout=_I2C_TIMEOUT_US)
        # On a stuck bus an ESP32's hardware driver blocks for seconds, whatever its timeout.
        return machine.SoftI2C(sda=sda, scl=scl, freq=400_000, timeout=_I2C_TIMEOUT_US)

    def bus_stuck(self) -> bool:
        return not (self._lines[0].value() and self._lines[1].value())

    def _start_sampling(self) -> None:
        self._timer.init(period=SAMPLE_MS, callback=self._sample)

    def _button(self, key: int) -> "Callable[[], int]":
        def fell(_: object) -> None:
            self._fell |= 1 << key

        pin = machine.Pin(self.pins[KEYS[key]], machine.Pin.IN, machine.Pin.PULL_UP)
        if self.name == "pico":  # after an erase its timer catches up, and fills the soft queue
            pin.irq(fell, machine.Pin.IRQ_FALLING, hard=True)  # type: ignore
        else:
            pin.irq(fell, machine.Pin.IRQ_FALLING)
        return pin.value

    def _sample(self, timer: object) -> None:
        try:
            if not (timer and self._sampling):
                self._read_keys()  # apart, since a larger call would take heap each time
        except KeyboardInterrupt:  # MicroPython would swallow it here, and lock mpremote out
            self.interrupted = True

    def _read_keys(self) -> None:
        fell, self._fell = self._fell, 0
        self.contacts.sample(self.ms(), self.buttons(), fell)

    def stop(self) -> None:
        self._timer.deinit()

    def restart(self) -> None:
        machine.soft_reset()

    def ms(self) -> int:
        return time.ticks_ms()  # type: ignore

    def sleep(self, ms: int) -> None:
        step = 1 if ms <= SAMPLE_MS else ms  # an ESP32 saves current only in a longer sleep
        for _ in range(ms // step):
            if self._fell:  # the timer's next turn may be 4 ms off
                self._sampling = True  # or that turn could come in the middle of this one
                self._sample(None)
                self._sampling = False
            if self.contacts.presses:
                break
            time.sleep_ms(step)
        if self.interrupted:
            self.interrupted = False
            raise KeyboardInterrupt

    def nap(self, ms: int) -> None:
        if not self._supply.unplugged():
            return
        self.stop()  # on a Pico, the timer's next tick would end each sleep
        self._supply.nap(ms, lambda: self.buttons() != self.contacts.down or self._waiting())
        self._fell = 0  # a sleeping ESP32 may let its pins float
        self._sample(None)
        self._start_sampling()

    def buttons(self) -> int:
        high = 0
        for value in self._buttons:
            high = high << 1 | value()
        return high ^ 63

    def receive(self) -> bytes:
        data = b""
        for _ in range(64):  # a poll promises one byte only, and a longer read would wait
            if not self._waiting():
                break
            data += sys.stdin.buffer.read(1)
        return data

    def _waiting(self) -> bool:
        for _ in self._input.ipoll(0):  # unlike poll(), this makes no garbage
            return True
        return False

    def send(self, data: memoryview) -> None:
        sys.stdout.buffer.write(data)

    def roll(self, sides: int) -> int:
        # With its radio off an ESP32 has little true noise, so the moment of the press adds some.
        random.seed(random.getrandbits(30) ^ time.ticks_us())  # type: ignore
        return random.randrange(sides) + 1

    def entropy(self) -> bytes:
        moment: int = time.ticks_us()  # type: ignore
        return bytes(byte ^ moment >> 4 * at & 255 for at, byte in enumerate(os.urandom(6)))

    def millivolts(self) -> int:
        return self._supply.millivolts()

    def free_blocks(self) -> int:
        sizes = os.statvfs(self.root)
        # littlefs counts each folder's blocks twice, so near the end this goes below 0, or wraps.
        return int(sizes[0] * sizes[4] // 4096) if 0 < sizes[4] <= sizes[2] else 0

    def commit(self, path: str) -> None:
        """On littlefs, closing or renaming has done that."""

    def traceback(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue())
