"""The 128x64 picture, and drawing phrases and boxes on it."""

import sys

from .font import Font

if sys.implementation.name == "micropython":
    from framebuf import MONO_VLSB, FrameBuffer
else:
    from .cpython.frame import MONO_VLSB, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from tallybox_engine.words import Phrase, Words

    from ..boards import Recorder
    from ..storage.pack import Pack

    Label: TypeAlias = tuple[FrameBuffer, int, int, str, bool]  # pixels, width, height, text, whole

WIDTH, HEIGHT = 128, 64
START, CENTRE, END = 0, 1, 2
_INVERSE = FrameBuffer(bytearray(b"\x01\x00"), 2, 1, MONO_VLSB)
_NIBBLES = b"\x00\x08\x04\x0c\x02\x0a\x06\x0e\x01\x09\x05\x0d\x03\x0b\x07\x0f"  # each bit-reversed


class Canvas:
    words: "Words"

    def __init__(self, pack: "Pack", recorder: "Recorder | None") -> None:
        self.pixels = bytearray(WIDTH * HEIGHT // 8)
        self.small = Font(pack.read("small"))
        self.digits = [Font(pack.read(f"digits{size}")) for size in (32, 26, 20, 12)]
        self.turn = 0  # if set, drawing is turned by 180 degrees about the column turn / 2
        self.touched = 0  # a bit for each page of 8 rows that has been erased since it was sent
        self._frame = FrameBuffer(self.pixels, WIDTH, HEIGHT, MONO_VLSB)
        self._recorder = recorder
        # Making a label is the slow part of drawing, so each frame's are kept for the next.
        self._labels: dict[object, Label] = {}
        self._older: dict[object, Label] = {}

    def speak(self, words: "Words") -> None:
        self.words = words
        self.forget()

    def forget(self) -> None:
        self._labels, self._older = {}, {}

    def clear(self) -> None:
        self._labels, self._older = {}, self._labels
        self._frame.fill_rect(0, 0, WIDTH, HEIGHT, 0)
        self.touched = 255
        if self._recorder:
            self._recorder.clear(0, 0, WIDTH, HEIGHT)

    def finish(self) -> None:
        """The frame is drawn, so labels that it did not use can go."""
        self._older = {}
        if len(self._labels) > 30:  # partial redraws never clear
            self._labels = {}

    def erase(self, x: int, y: int, width: int, height: int, ink: int = 0) -> None:
        """Cover whatever was there, as every partial redraw must. In ink, it is a round box."""
        if self.turn:
            x, y = self.turn - x - width, HEIGHT - y - height
        self.touched |= (1 << (y + height + 7 >> 3)) - (1 << (y >> 3))
        self._frame.fill_rect(x, y, width, height, 0)
        if ink:
            self._frame.fill_rect(x + 1, y, width - 2, height, 1)
            self._frame.fill_rect(x, y + 1, width, height - 2, 1)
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
        key = (text, (width << 6 | height) << 8 | self.turn)
        label = self._labels.get(key) or self._older.get(key)
        if not label:
            for font in self.digits:
                if font.height <= height and font.width(text) <= width:
                    break
            else:
                return self.label(("text", text), width)
            label = self._render(text, font, True)
        self._labels[key] = label
        return label

    def label(self, phrase: "Phrase", room: int = WIDTH) -> "Label":
        key: Any = (phrase, -(room << 8 | self.turn))
        try:
            label = self._labels.get(key) or self._older.get(key) or self._fit(phrase, room)
            self._labels[key] = label
            return label
        except TypeError:  # a phrase read from a log is a list, which is no key
            return self._fit(phrase, room)

    def _fit(self, phrase: "Phrase", room: int) -> "Label":
        """The phrase's long form if it fits, else its short one, else as much as fits of that."""
        font, text = self.small, self.words.say(phrase)
        if len(text) * 3 < room + 6:  # a longer one cannot fit
            label = self._render(text, font, True)
            if label[1] <= room:
                return label
        text = self.words.say(phrase, True)
        if len(text) * 2 <= room + 1 and font.width(text) <= room:
            return self._render(text, font, True)
        return self._render(font.cut(text, room), font, False)

    def put(self, label: "Label", x: int, y: int, ink: int = 1, reads: str = "") -> None:
        """`reads` is what the label means, where its glyphs are a picture of that."""
        pixels, width, height, text, whole = label
        if not text:
            return
        top = y
        if self.turn:
            x, top, y = self.turn - x - width, HEIGHT - y - height, HEIGHT - y - (height + 7 & ~7)
        if ink:
            self._frame.blit(pixels, x, y, 0)
        else:
            self._frame.blit(pixels, x, y, 1, _INVERSE)
        if self._recorder:
            self._recorder.text(x, top, width, height, reads or text, whole)

    def _render(self, text: str, font: Font, whole: bool) -> "Label":
        pixels, stride = font.strip(text or " ")
        width, height = stride - font.gap if text else 0, font.height
        if self.turn:
            pixels = bytearray([_NIBBLES[b & 15] << 4 | _NIBBLES[b >> 4] for b in reversed(pixels)])
            pixels, height = pixels[font.gap :] + bytes(font.gap), height + 7 & ~7
        return FrameBuffer(pixels, stride, height, MONO_VLSB), width, font.height, text, whole
