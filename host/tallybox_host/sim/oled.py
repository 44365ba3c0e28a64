"""An I2C OLED module, after its controller's datasheet: command bytes in, lit pixels out."""

import random
from collections.abc import Iterator

from PIL import Image

# How many argument bytes follow each command that has any.
_COMMON = {0x81: 1, 0xA8: 1, 0xAD: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
_SSD = _COMMON | {0x20: 1, 0x21: 2, 0x22: 2, 0x26: 6, 0x27: 6, 0x29: 5, 0x2A: 5, 0xA3: 2}
_ARGUMENTS = {"ssd1306": _SSD | {0x8D: 1}, "ssd1309": _SSD | {0xFD: 1}, "sh1106": _COMMON}
_HORIZONTAL, _VERTICAL, _PAGE = 0, 1, 2


class EmulatedOled:
    def __init__(self, kind: str = "ssd1306", address: int = 0x3C, reset_pin: bool = False) -> None:
        self.kind, self.address = kind, address
        self.plugged = True
        self.bytes_heard = 0  # with the address bytes
        self._reset_pin = reset_pin
        self._columns = 132 if kind == "sh1106" else 128
        self.power_on()

    def power_on(self) -> None:
        self._memory = bytearray(random.Random(0).randbytes(8 * self._columns))
        self._reset()
        self._held = self._reset_pin  # such a module is silent until its pin is pulsed
        self._pulsed = False

    def drive_reset(self, level: int) -> None:
        self._pulsed |= not level
        self._held = not (level and (self._pulsed or not self._reset_pin))
        if not level:
            self._reset()

    def _reset(self) -> None:
        self.contrast, self._on = 0x7F, False
        self._pump = self.kind != "ssd1306"  # an SH1106's starts on, and an SSD1309 needs none
        self._mode, self._page, self._column = _PAGE, 0, 0
        self._window = [0, 127, 0, 7]
        self._remapped = self._reversed = self._inverse = self._all_on = False
        self._start = self._offset = 0
        self._rows, self._alternate = 64, True
        self._command: list[int] = []

    @property
    def lit(self) -> bool:
        return self.plugged and self._on and self._pump

    @property
    def answers(self) -> bool:
        return self.plugged and not self._held

    def write(self, address: int, data: bytes) -> bool:
        """One I2C write. False if it is not acknowledged."""
        self.bytes_heard += 1
        if address != self.address or not self.answers:
            return False
        at = 0
        while at < len(data):
            control = data[at]
            end = at + 2 if control & 0x80 else len(data)  # with Co set, one byte follows
            part = data[at + 1 : end]
            self.bytes_heard += 1 + len(part)
            if control & 0x40:
                self._store_all(part)
            else:
                for byte in part:
                    self._command.append(byte)
                    if len(self._command) > _ARGUMENTS[self.kind].get(self._command[0], 0):
                        self._obey(*self._command)
                        self._command = []
            at = end
        return True

    def _store_all(self, data: bytes) -> None:
        """Within one page it is done at once, which makes the simulator a quarter faster."""
        end = self._column + len(data)
        if self._mode != _PAGE or end > 128:
            for byte in data:
                self._store(byte)
            return
        at = self._page * self._columns + (self._columns - end if self._remapped else self._column)
        self._memory[at : at + len(data)] = data[::-1] if self._remapped else data
        self._column = end % (256 if self.kind == "sh1106" else 128)

    def _store(self, byte: int) -> None:
        if self._column < self._columns:
            # The remap acts on data as it is written, not on what is there already.
            segment = self._columns - 1 - self._column if self._remapped else self._column
            self._memory[self._page * self._columns + segment] = byte
        left, right, top, bottom = self._window
        if self._mode == _PAGE:
            self._column = (self._column + 1) % (256 if self.kind == "sh1106" else 128)
            return
        next_column = self._mode == _HORIZONTAL or self._page == bottom
        if self._mode == _VERTICAL or self._column == right:
            self._page = top if self._page == bottom else (self._page + 1) % 8
        if next_column:
            self._column = left if self._column == right else (self._column + 1) % 128

    def _obey(self, code: int, *values: int) -> None:
        paged = self._mode == _PAGE
        if code < 0x10 and paged:
            self._column = self._column & 0xF0 | code
        elif 0x10 <= code < 0x20 and paged:
            self._column = self._column & 0x0F | (code & 15) << 4
        elif 0xB0 <= code <= 0xB7 and paged:
            self._page = code & 7
        elif code == 0x20 and values and values[0] & 3 != 3:
            self._mode = values[0] & 3
        elif code == 0x21 and values and not paged:
            self._column, self._window[:2] = values[0] & 127, [value & 127 for value in values]
        elif code == 0x22 and values and not paged:
            self._page, self._window[2:] = values[0] & 7, [value & 7 for value in values]
        elif 0x40 <= code <= 0x7F:
            self._start = code & 63
        elif code == 0x81:
            self.contrast = values[0]
        elif code == 0x8D and values:
            self._pump = bool(values[0] & 4)
        elif code == 0xAD and self.kind == "sh1106":
            self._pump = bool(values[0] & 1)
        elif code in (0xA0, 0xA1):
            self._remapped = code == 0xA1
        elif code in (0xA4, 0xA5):
            self._all_on = code == 0xA5
        elif code in (0xA6, 0xA7):
            self._inverse = code == 0xA7
        elif code == 0xA8:
            self._rows = (values[0] & 63) + 1
        elif code in (0xAE, 0xAF):
            self._on = code == 0xAF
        elif 0xC0 <= code <= 0xCF:
            self._reversed = bool(code & 8)
        elif code == 0xD3:
            self._offset = values[0] & 63
        elif code == 0xDA:
            self._alternate = bool(values[0] & 0x10)

    def rows(self) -> Iterator[bytes]:
        """Each row of the glass from the top, as 0 or 255 for each pixel from the left.

        Modules mount the glass so that the last segment is on the left and the last COM on top.
        """
        margin = (self._columns - 128) // 2
        for y in range(64):
            com = 63 - y if self._alternate else (63 - y) // 2 + (63 - y) % 2 * 32
            line = self._rows - 1 - com if self._reversed else com
            if not self.lit or not 0 <= line < self._rows:
                yield bytes(128)
                continue
            row = (line + self._start + self._offset) % 64
            start = row // 8 * self._columns + margin
            pixels = self._memory[start : start + 128][::-1]
            yield (
                b"\xff" * 128
                if self._all_on
                else bytes(pixels.translate(_BIT[self._inverse][row % 8]))
            )

    def picture(self) -> Image.Image:
        return Image.frombytes("L", (128, 64), b"".join(self.rows())).convert("1")


_BIT = [
    [bytes(255 * (byte >> bit & 1 ^ inverse) for byte in range(256)) for bit in range(8)]
    for inverse in (0, 1)
]
