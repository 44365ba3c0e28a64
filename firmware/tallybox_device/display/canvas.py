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

    Label: TypeAlias = tuple[FrameBuffer, int, int, str, bool]  # pixels, width, height, text, whole

WIDTH, HEIGHT = 128, 64
START, CENTRE, END = 0, 1, 2
DIGIT_HEIGHTS = (32, 26, 20, 12)
_FRAME_LABELS = 24  # the most on a small heap. Few frames have so many, but partial redraws add up
_ROOMY_LABELS = 48  # so many to twice as many are kept between screens, at some 300 bytes each
_TURNED = -1  # in a key, where a number has its width
_BLANK_PAGE = bytes(WIDTH)
_INVERSE = FrameBuffer(bytearray(b"\x01\x00"), 2, 1, MONO_VLSB)
_NIBBLES = b"\x00\x08\x04\x0c\x02\x0a\x06\x0e\x01\x09\x05\x0d\x03\x0b\x07\x0f"  # each bit-reversed


class Canvas:
    words: "Words"

    def __init__(self, pack: "Pack", recorder: "Recorder | None") -> None:
        self.pixels = bytearray(WIDTH * HEIGHT // 8)
        self.small = Font(pack.read("small"))
        self.turn = 0  # if set, drawing is turned by 180 degrees about the column turn / 2
        self.touched = 0  # a bit for each page of 8 rows that has been erased since it was sent
        self._frame = FrameBuffer(self.pixels, WIDTH, HEIGHT, MONO_VLSB)
        self._pack, self._recorder = pack, recorder
        self._digits: dict[int, Font] = {}
        # A label takes several times longer to make than to draw. Those of this frame and the one
        # before are kept, more while `roomy` and none while `cramped`. A key is a phrase, if the
        # label is its long form, or else starts with a number, which no phrase does.
        self._labels: dict[object, Label] = {}
        self._older: dict[object, Label] = {}
        self.roomy = self.cramped = False

    def speak(self, words: "Words") -> None:
        self.words = words
        self.forget()

    def forget(self) -> None:
        """Give back the memory of every label, word and font of digits."""
        self._labels, self._older, self._digits = {}, {}, {}
        self.words.forget()

    def digits(self, height: int) -> Font:
        """One of DIGIT_HEIGHTS. Few screens need more than two, so each is read when wanted."""
        if height not in self._digits:
            self._digits[height] = Font(self._pack.read(f"digits{height}"))
        return self._digits[height]

    def clear(self) -> None:
        if not self.roomy:
            self._labels, self._older = {}, self._labels
        for start in range(0, len(self.pixels), WIDTH):  # fill_rect() goes pixel by pixel
            self.pixels[start : start + WIDTH] = _BLANK_PAGE
        self.touched = 255
        if self._recorder:
            self._recorder.clear(0, 0, WIDTH, HEIGHT)

    def finish(self) -> None:
        """The frame is drawn, so what it did not use can go."""
        self.words.roomy = self.roomy
        if not self.roomy:
            self._older = {}
            self.words.forget()
        if len(self._labels) > (_ROOMY_LABELS if self.roomy else _FRAME_LABELS):
            self._labels, self._older = {}, self._labels if self.roomy else {}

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
        key = (width, height, text)
        label = self._labels.get(key) or self._older.get(key)
        if not label:
            for size in DIGIT_HEIGHTS:
                if size <= height and self.digits(size).width(text) <= width:
                    break
            else:
                return self.label(("text", text), width)
            label = self._render(text, self.digits(size), True)
        return self._kept(key, label)

    def label(self, phrase: "Phrase", room: int = WIDTH) -> "Label":
        key: object = phrase
        try:
            hash(key)  # MicroPython does not ask for it when it looks in an empty dict
        except TypeError:  # a phrase read from a log is a list, which is no key
            return self._long(phrase, room) or self._short(phrase, room)
        label = self._labels.get(key) or self._older.get(key)
        if not label or label[1] > room:
            key = (room, phrase)
            if not (label := self._labels.get(key) or self._older.get(key)):
                label = self._long(phrase, room)
                if label:
                    key = phrase
                else:
                    label = self._short(phrase, room)
        return self._kept(key, label)

    def _kept(self, key: object, label: "Label") -> "Label":
        # The phrase of a label that was cut may take kilobytes.
        if self.roomy or (label[4] and not self.cramped and len(self._labels) <= _FRAME_LABELS):
            self._labels[key] = label
        return label

    def _long(self, phrase: "Phrase", room: int) -> "Label | None":
        """The phrase's long form, if it fits."""
        text = self.words.say(phrase)
        if len(text) * 3 < room + 6:  # a longer one cannot fit
            label = self._render(text, self.small, True)
            if label[1] <= room:
                return label
        return None

    def _short(self, phrase: "Phrase", room: int) -> "Label":
        """Its short form, or as much as fits of that."""
        font, text = self.small, self.words.say(phrase, True)
        if len(text) * 2 <= room + 1:
            label = self._render(text, font, True)
            if label[1] <= room:
                return label
        return self._render(font.cut(text, room), font, False)

    def put(self, label: "Label", x: int, y: int, ink: int = 1, reads: str = "") -> None:
        """`reads` is what the label means, where its glyphs are a picture of that."""
        pixels, width, height, text, whole = label
        if not text:
            return
        top = y
        if self.turn:
            x, top, y = self.turn - x - width, HEIGHT - y - height, HEIGHT - y - (height + 7 & ~7)
            pixels = self._turned(text, height)
        if ink:
            self._frame.blit(pixels, x, y, 0)
        else:
            self._frame.blit(pixels, x, y, 1, _INVERSE)
        if self._recorder:
            self._recorder.text(x, top, width, height, reads or text, whole)

    def _render(self, text: str, font: Font, whole: bool) -> "Label":
        pixels, stride = font.strip(text or " ")
        frame = FrameBuffer(pixels, stride, font.height, MONO_VLSB)
        return frame, stride - font.gap if text else 0, font.height, text, whole

    def _turned(self, text: str, height: int) -> FrameBuffer:
        """A label's pixels upside down, at the bottom of their pages."""
        key = (_TURNED, height, text)
        label = self._labels.get(key) or self._older.get(key)
        if not label:
            font = self.digits(height) if height in DIGIT_HEIGHTS else self.small
            pixels, stride = font.strip(text)
            pixels = bytearray([_NIBBLES[b & 15] << 4 | _NIBBLES[b >> 4] for b in reversed(pixels)])
            pixels = pixels[font.gap :] + bytes(font.gap)
            frame = FrameBuffer(pixels, stride, height + 7 & ~7, MONO_VLSB)
            label = frame, stride - font.gap, height, text, True
        self._labels[key] = label
        return label[0]
