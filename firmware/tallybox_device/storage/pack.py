"""Reads fonts, words and pages from their one file. They stay on flash, found by a hash.

The file starts with 257 numbers of two bytes: how many entries come before each bucket. Then come
the entries, in the order of their names' CRC-32, whose first byte is the bucket. An entry holds the
other three bytes, an offset in three and a size in two. All are big-endian.
"""

from binascii import crc32

NAME = "tallybox.pack"


class Pack:
    def __init__(self, root: str) -> None:
        self.file = open(root + NAME, "rb")  # noqa: SIM115
        self._buckets = self.file.read(514)

    def read(self, name: str) -> bytes:
        """Empty if there is no such entry."""
        file, hashed = self.file, crc32(name.encode()).to_bytes(4, "big")
        a, b, c, d = self._buckets[2 * hashed[0] : 2 * hashed[0] + 4]
        first = a << 8 | b
        file.seek(514 + 8 * first)
        entries = file.read(8 * ((c << 8 | d) - first))
        at = entries.find(hashed[1:])
        if at % 8:  # -1 too
            return b""
        file.seek(int.from_bytes(entries[at + 3 : at + 6], "big"))
        return file.read(entries[at + 6] << 8 | entries[at + 7])
