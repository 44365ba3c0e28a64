"""Reads fonts, words and pages from their one file. They stay on flash, found by a hash.

The file starts with 257 numbers of two bytes: how many entries come before each bucket. Then come
the entries, in the order of their names' CRC-32, whose first byte is the bucket. An entry holds the
other three bytes, an offset in three and a size in two. All are big-endian.
"""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

NAME = "tallybox.pack"


class Pack:
    def __init__(self, root: str) -> None:
        self.file = open(root + NAME, "rb")  # noqa: SIM115
        self._buckets = self.file.read(514)

    def read(self, name: str) -> bytes:
        """Empty if there is no such entry."""
        return self._entry(crc32(name.encode()))

    def words(self, language: str, game: str) -> "Callable[[str], str]":
        """The look-up for a game's words, and after them everybody's.

        A word's name is `LANGUAGE GAME KEY`. The hash goes on from that of the name's start,
        because joining the name would take longer than reading the entry.
        """
        own, common = crc32(f"{language} {game} ".encode()), crc32(f"{language}  ".encode())

        def find(key: str) -> str:
            end = key.encode()
            return (
                (game and self._entry(crc32(end, own))) or self._entry(crc32(end, common))
            ).decode()

        return find

    def _entry(self, crc: int) -> bytes:
        file, hashed = self.file, crc.to_bytes(4, "big")
        a, b, c, d = self._buckets[2 * hashed[0] : 2 * hashed[0] + 4]
        first = a << 8 | b
        file.seek(514 + 8 * first)
        entries = file.read(8 * ((c << 8 | d) - first))
        at = entries.find(hashed[1:])
        if at % 8:  # -1 too
            return b""
        file.seek(int.from_bytes(entries[at + 3 : at + 6], "big"))
        return file.read(entries[at + 6] << 8 | entries[at + 7])
