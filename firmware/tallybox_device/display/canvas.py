"""The 128x64 picture, and drawing phrases and boxes on it."""

import sys

from .font import Font

if sys.implementation.name == "micropython":
    from framebuf import MONO_VLSB, FrameBuffer
else:
    from .cpython.frame import MONO_VLSB, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from tallybox_engine.words import Phrase, Words

    from ..boards import Recorder
    from ..storage.pack import Pack

    Label: TypeAlias = tuple[bytes, int, int, str, bool]  # glyphs, width, height, text, whole

WIDTH, HEIGHT = 128, 64
START, CENTRE, END = 0, 1, 2
DIGIT_HEIGHTS = (32, 26, 20, 12)
_BLANK_PAGE = bytes(WIDTH)
_INVERSE = FrameBuffer(bytearray(b"\x01\x00"), 2, 1, MONO_VLSB)
_NIBBLES = b"\x00\x08\x04\x0c\x02\x0a\x06\x0e\x01\x09\x05\x0d\x03\x0b\x07\x0f"  # each bit-reversed


class Canvas:
    words: "Words"

    def __init__(self, pack: "Pack", recorder: "Recorder | None") -> None:
        self.pixels = bytearray(WIDTH * HEIGHT // 8)
        self.small = Font("small", pack.read)
        self.turn = 0  # if set, drawing is turned by 180 degrees about the column turn / 2
        self.touched = 0  # a bit for each page of 8 rows that has been erased since it was sent
        self._frame = FrameBuffer(self.pixels, WIDTH, HEIGHT, MONO_VLSB)
        self._pack, self._recorder = pack, recorder
        self._digits: dict[int, Font] = {}

    def forget(self) -> None:
        """Empty the caches of words and of fonts of digits."""
        self._digits = {}
        self.words.forget()

    def digits(self, height: int) -> Font:
        """One of DIGIT_HEIGHTS."""
        if height not in self._digits:
            self._digits[height] = Font(f"digits{height}", self._pack.read)
        return self._digits[height]

    def clear(self) -> None:
        for start in range(0, len(self.pixels), WIDTH):  # fill_rect() goes pixel by pixel
            self.pixels[start : start + WIDTH] = _BLANK_PAGE
        self.touched, self.turn = 255, 0
        if self._recorder:
            self._recorder.clear(0, 0, WIDTH, HEIGHT)

    def erase(self, x: int, y: int, width: int, height: int, ink: int = 0) -> None:
        """Cover whatever was there, as every partial redraw must. In ink, it is a round box."""
        if self.turn:
            x, y = self.turn - x - width, HEIGHT - y - height
        self.touched |= (1 << (y + height + 7 >> 3)) - (1 << (y >> 3))
        self._frame.fill_rect(x, y, width, height, ink)
        if ink:
            for corner in range(4):
                right, down = corner % 2 * (width - 1), corner // 2 * (height - 1)
                self._frame.fill_rect(x + right, y + down, 1, 1, 0)
        if self._recorder:
            self._recorder.clear(x, y, width, height)

    def fill(self, x: int, y: int, width: int, height: int, ink: int = 1) -> None:
        if self.turn:
            x, y = self.turn - x - width, HEIGHT - y - height
        self._frame.fill_rect(x, y, width, height, ink)

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        self.fill(x + 1, y, width - 2, 1)
        self.fill(x + 1, y + height - 1, width - 2, 1)
        self.fill(x, y + 1, 1, height - 2)
        self.fill(x + width - 1, y + 1, 1, height - 2)

    def shift(self, right: int, down: int) -> None:
        before = FrameBuffer(bytearray(self.pixels), WIDTH, HEIGHT, MONO_VLSB)
        self._frame.fill_rect(0, 0, WIDTH, HEIGHT, 0)
        self._frame.blit(before, right, down, 0)

    def text(
        self, phrase: "Phrase", x: int, y: int, room: int, align: int = START, ink: int = 1
    ) -> int:
        """Draw a phrase within `room` pixels from x, and return its width."""
        label = self.label(phrase, room)
        self.put(label, x + (room - label[1]) * align // 2, y, ink)
        return label[1]

    def number(self, text: str, width: int, height: int) -> "Label":
        """In the largest digits that fit."""
        for size in DIGIT_HEIGHTS:
            if size <= height and (label := _label(self.digits(size), text))[1] <= width:
                return label
        return self.label(("text", text), width)

    def label(self, phrase: "Phrase", room: int = WIDTH) -> "Label":
        """The phrase's long form, or else its short one, or as much as fits of that."""
        label = _label(self.small, self.words.say(phrase))
        if label[1] > room:
            label = _label(self.small, self.words.say(phrase, True))
        if label[1] > room:
            label = _label(self.small, self.small.cut(label[3], room), False)
        return label

    def put(self, label: "Label", x: int, y: int, ink: int = 1, reads: str = "") -> None:
        """`reads` is what the label means, where its glyphs are a picture of that."""
        codes, width, height, text, whole = label
        if not text:
            return
        font = self.small if height == self.small.height else self.digits(height)
        pixels, top, rows = font.strip(codes), y, height
        if self.turn:
            pixels, rows = _turned(pixels, font.gap), height + 7 & ~7
            x, top, y = self.turn - x - width, HEIGHT - y - height, HEIGHT - y - rows
        strip = FrameBuffer(pixels, width + font.gap, rows, MONO_VLSB)
        if ink:
            self._frame.blit(strip, x, y, 0)
        else:
            self._frame.blit(strip, x, y, 1, _INVERSE)
        if self._recorder:
            self._recorder.text(x, top, width, height, reads or text, whole)


def _label(font: Font, text: str, whole: bool = True) -> "Label":
    codes = font.codes(text.encode())
    return codes, font.measure(codes), font.height, text, whole


def _turned(pixels: bytearray, gap: int) -> bytearray:
    """A strip upside down, at the bottom of its pages, and still with its gap on the right."""
    pixels = bytearray([_NIBBLES[b & 15] << 4 | _NIBBLES[b >> 4] for b in reversed(pixels)])
    return pixels[gap:] + bytes(gap)
