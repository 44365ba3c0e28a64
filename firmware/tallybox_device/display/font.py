"""A proportional bitmap font, as the PC packs it from the text art in fonts/.

Glyphs are found by the text's UTF-8 bytes, since on a board each character taken from a string
costs a search and some heap. A Cyrillic letter goes by its second byte.
The few other glyphs beyond ASCII are first replaced by unused control codes.
"""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SHORT = 12  # glyphs
FIRST_SPECIAL = 11


class Font:
    def __init__(self, name: str, read: "Callable[[str], bytes]") -> None:
        packed = read(name)
        self.height, self.gap, codes, at = packed[0], packed[1], packed[2] + 1, packed[3] + 4
        self._specials = packed[4:at].split()
        self._widths, self._starts = packed[at : at + codes], array("H", packed[at + codes :])
        self._name, self._read = name, read
        self._loaded: list[bytes] = []

    def width(self, text: str) -> int:
        return self.measure(self.codes(text.encode()))

    def codes(self, text: bytes) -> bytes:
        """A byte for each glyph of a text in UTF-8."""
        if b"\xe2" in text or b"\xc2" in text or b"\xd1\x91" in text or b"\xd0\x81" in text:
            for at, special in enumerate(self._specials):
                if special in text:
                    text = text.replace(special, bytes((FIRST_SPECIAL + at,)))
        return text.replace(b"\xd0", b"").replace(b"\xd1", b"")

    def measure(self, codes: bytes) -> int:
        widths, total = self._widths, 0
        for code in codes:
            total += widths[code]
        return total and total - self.gap

    def cut(self, text: str, room: int) -> str:
        """The text's start, and its last word if that is short, as in "Cm. 4" and "Arth. (2)"."""
        end = "…" if room > 40 else "."  # in a narrow place it is an abbreviation
        start, _, last = text.rpartition(" ")
        if start and self.width(last) <= min(30, room - 11):
            text, end = start, end + " " + last
        text = text[: room // 2]
        over = self.width(text + end) - room
        while text and over > 0:
            text, over = text[:-1], over - self.width(text[-1]) - self.gap
        return text.rstrip(" .,:") + end

    def strip(self, codes: bytes) -> bytearray:
        """The glyphs side by side, in pages of 8 rows."""
        return bytearray().join(
            [  # a few at a time, since all the slices at once take up to 6 kB
                b"".join(self._slices(page, codes[at : at + _SHORT]))
                for page in self._pages()
                for at in range(0, len(codes), _SHORT)
            ]
        )

    def _pages(self) -> "list[bytes]":
        """Each is read alone, since a small heap may have no kilobyte in one piece."""
        if not self._loaded:
            pages = range((self.height + 7) // 8)
            self._loaded = [self._read(f"{self._name} {page}") for page in pages]
        return self._loaded

    def _slices(self, page: bytes, codes: bytes) -> "list[bytes]":
        starts, widths = self._starts, self._widths
        return [page[starts[code] : starts[code] + widths[code]] for code in codes]
