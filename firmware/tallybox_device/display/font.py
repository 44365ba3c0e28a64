"""A proportional bitmap font, as the PC packs it from the text art in fonts/.

Glyphs are found by the text's UTF-8 bytes, since on a board each character taken from a string
costs a search and some heap. A Cyrillic letter goes by its second byte, and its first has no
width. The few other glyphs beyond ASCII are first replaced by unused control codes.
"""

from array import array

_SHORT = 12  # characters
FIRST_SPECIAL = 11


class Font:
    def __init__(self, packed: bytes) -> None:
        self.height, self.gap, codes, at = packed[0], packed[1], packed[2] + 1, packed[3] + 4
        self._specials = packed[4:at].split()
        self._widths = packed[at : at + codes]
        self._starts = array("H", packed[at + codes : at + 3 * codes])
        at, length = at + 3 * codes, (len(packed) - at - 3 * codes) // ((self.height + 7) // 8)
        self._pages = [packed[start : start + length] for start in range(at, len(packed), length)]

    def width(self, text: str) -> int:
        return self._stride(self._codes(text)) - self.gap if text else 0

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

    def strip(self, text: str) -> "tuple[bytearray, int]":
        """The text's pixels in pages of 8 rows, and the length of a page."""
        starts, widths = self._starts, self._widths
        codes = self._codes(text).replace(b"\xd0", b"").replace(b"\xd1", b"")
        pages = self._pages
        if len(codes) > _SHORT:  # a few at a time, since all the slices at once take up to 6 kB
            parts = [
                b"".join([page[starts[c] : starts[c] + widths[c]] for c in codes[at : at + _SHORT]])
                for page in pages
                for at in range(0, len(codes), _SHORT)
            ]
        else:
            parts = [page[starts[c] : starts[c] + widths[c]] for page in pages for c in codes]
        pixels = bytearray().join(parts)
        return pixels, len(pixels) // len(pages)

    def _stride(self, codes: bytes) -> int:
        widths, total = self._widths, 0
        for code in codes:
            total += widths[code]
        return total

    def _codes(self, text: str) -> bytes:
        data = text.encode()
        if len(data) != len(text) and (
            b"\xe2" in data or b"\xc2" in data or "ё" in text or "Ё" in text
        ):
            for at, special in enumerate(self._specials):
                if special in data:
                    data = data.replace(special, bytes((FIRST_SPECIAL + at,)))
        return data
