"""A Raspberry Pi's I2C bus, and the panel on it. It is not flashed."""

import contextlib
import time
from collections.abc import Sequence
from typing import Any

import adafruit_ssd1306
from Adafruit_PureIO.smbus import SMBus
from RPi import GPIO

from ..oled import Oled

_OFF, _ON = 0xAE, 0xAF


class Bus:
    """/dev/i2c-1, with the calls of CircuitPython's I2C and of MicroPython's."""

    def __init__(self) -> None:
        self._bus = SMBus(1)

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        """Only the main thread uses the bus."""

    def writeto(self, address: int, data: bytes, start: int = 0, end: int | None = None) -> None:
        self._bus.write_bytes(address, data[start:end])

    def writevto(self, address: int, parts: Sequence[bytes]) -> None:
        self.writeto(address, b"".join(parts))

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        buffer[:] = self._bus.read_bytes(address, len(buffer))

    def close(self) -> None:
        self._bus.close()


class _Driver(adafruit_ssd1306.SSD1306_I2C):
    """Adafruit's driver spends a transfer on each command, and sends only whole frames. Here
    its commands wait in `queue`, and the firmware chooses which pixels to send."""

    def __init__(self, bus: Any, address: int) -> None:
        self.queue = bytearray()
        super().__init__(128, 64, bus, addr=address)

    def write_cmd(self, cmd: int) -> None:
        self.queue.append(cmd)

    def fill(self, color: int) -> None:
        """The canvas holds the pixels."""

    def show(self) -> None:
        """See send()."""

    def send(self, pixels: bytes = b"") -> None:
        commands, self.queue = self.queue, bytearray()
        with self.i2c_device as device:
            device.write(b"\x00" + commands)
            if pixels:
                device.write(b"\x40" + pixels)


class Bonnet:
    """The panel. Adafruit's driver knows only the SSD1306, so the others get the boards' own."""

    def __init__(self, bus: Bus, reset: int | None) -> None:
        self._bus, self._reset = bus, reset
        self._driver: _Driver | None = None
        self._other: Oled | None = None
        self._level = 0
        if reset is not None:
            GPIO.setup(reset, GPIO.OUT, initial=GPIO.HIGH)
            self._pulse()

    def start(self, kind: str, turned: bool) -> None:
        self._driver = driver = self._find()
        self._other = None if kind == "ssd1306" else Oled(self._bus, None, time.sleep)
        if self._other:
            return self._other.start(kind, turned)
        # A running panel is started again after each pause, and must neither blink nor flash.
        driver.queue = bytearray(code for code in driver.queue if code not in (_OFF, _ON))
        driver.contrast(self._level)
        driver.rotate(not turned)
        driver.queue += b"\x20\x02"  # page addressing, for which the driver sends a wrong value
        return driver.send()

    def light(self, level: int) -> None:
        self._level = level
        if self._other:
            return self._other.light(level)
        assert self._driver
        if level:
            self._driver.contrast(level)
            self._driver.poweron()
        else:
            self._driver.poweroff()
        return self._driver.send()

    def write(self, page: int, column: int, data: memoryview) -> None:
        if self._other:
            return self._other.write(page, column, data)
        assert self._driver
        self._driver.queue += bytes((0xB0 | page, column & 15, 0x10 | column >> 4))
        return self._driver.send(bytes(data))

    def _find(self) -> _Driver:
        """A new driver, with the commands that set up a panel in its queue."""
        for address in (0x3C, 0x3D):
            with contextlib.suppress(ValueError):  # its word for no answer
                return _Driver(self._bus, address)
        self._pulse()
        raise OSError("no panel")

    def _pulse(self) -> None:
        if self._reset is not None:
            for level in (False, True):
                GPIO.output(self._reset, level)
                time.sleep(0.002)
