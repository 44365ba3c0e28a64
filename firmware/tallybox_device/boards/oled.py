"""SSD1306, SH1106 and SSD1309 panels on I2C, in the page addressing that all three share."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_ADDRESSES = (0x3C, 0x3D)
# A four-pin module is not reset with the board, so every mode is set: the clock, 64 rows, no
# offset, start line 0, alternate row pins, pixels from memory, and not inverted.
_COMMON = b"\xd5\x80\xa8\x3f\xd3\x00\x40\xda\x12\xa4\xa6"
_OWN = {  # scrolling off and page mode where they exist, the pump, precharge, and the VCOM level
    "ssd1306": b"\x2e\x20\x02\x8d\x14\xad\x30\xd9\xf1\xdb\x30",
    "sh1106": b"\xad\x8b\xd9\x22\xdb\x35",
    "ssd1309": b"\x2e\x20\x02\xd9\x22\xdb\x34",
}


class Oled:
    def __init__(self, i2c: "Any", reset: "Any", sleep: "Callable[[int], None]") -> None:
        self._i2c, self._reset, self._sleep = i2c, reset, sleep
        self._address = self._margin = 0
        self._head = bytearray(b"\x80\xb0\x80\x00\x80\x10\x40")  # page, column, then pixels

    def start(self, kind: str, turned: bool) -> None:
        self._margin = 2 if kind == "sh1106" else 0  # it has 132 columns of memory
        commands = b"\x00" + _COMMON + _OWN[kind] + (b"\xa0\xc0" if turned else b"\xa1\xc8")
        if self._reset and not self._address:
            for level in (0, 1):
                self._reset.value(level)
                self._sleep(2)
        for address in (self._address,) if self._address else _ADDRESSES:
            try:
                self._i2c.writeto(address, commands)
                self._address = address
                return
            except OSError:
                self._address = 0
        raise OSError("no panel")

    def light(self, level: int) -> None:
        self._i2c.writeto(self._address, bytes((0, 0x81, level, 0xAF)) if level else b"\x00\xae")

    def write(self, page: int, column: int, data: memoryview) -> None:
        """At most a page a transfer, so that the keys are sampled in between."""
        head, column = self._head, column + self._margin
        head[1], head[3], head[5] = 0xB0 | page, column & 15, 0x10 | column >> 4
        self._i2c.writevto(self._address, (head, data))
