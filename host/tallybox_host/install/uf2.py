"""The UF2 files that a Pico's boot loader takes, and what the program in one says of itself."""

import struct
from collections.abc import Iterator

MAGIC, SECTOR = b"UF2\nWQ]\x9e", 4096
_BLOCK = struct.Struct("<8s6I476sI")  # magic; flags, address, size, number, count, family; data
_PAGE, _HAS_FAMILY, _END = 256, 0x2000, 0x0AB16F30
_CHIPS = {0xE48BFF56: "RP2040", 0xE48BFF59: "RP2350", 0xE48BFF5A: "RP2350"}

# The Pico SDK's "binary info": a header near the start of flash points to a list of entries.
_FLASH, _INFO_START, _INFO_END = 0x10000000, 0x7188EBF2, 0xE71AA390
_TEXT, _DRIVE = 6, 7
VERSION, BOARD = 0x11A9BC3A, 0xB63CFFBB  # the ids of two texts


class Uf2:
    def __init__(self, data: bytes) -> None:
        self.chip = ""  # stays empty if it is for no Pico
        self._family, self._pages, self._others, count = 0, {}, b"", 0
        for at in range(0, len(data) - _BLOCK.size + 1, _BLOCK.size):
            _, _, address, size, _, blocks, family, page, _ = _BLOCK.unpack_from(data, at)
            if family in _CHIPS:
                self.chip, self._family, count = _CHIPS[family], family, count + 1
                self._pages[address], self._stated = page[:size], blocks
            else:  # such as the block that leads an RP2350's image, for its erratum E10
                self._others += data[at : at + _BLOCK.size]
        self.whole = bool(count) and count >= self._stated and not len(data) % _BLOCK.size

    def text(self, id: int) -> str:
        """Empty if the program has none of that id."""
        for kind, at in self._entries():
            if kind == _TEXT and self._word(at + 4) == id:
                return self._string(self._word(at + 8))
        return ""

    def storage(self) -> range:
        """The addresses at which MicroPython keeps its files. Empty for any other program."""
        for kind, at in self._entries():
            if kind == _DRIVE and self._string(self._word(at + 4)) == "MicroPython":
                start = self._word(at + 8)
                return range(start, start + self._word(at + 12))
        return range(0)

    def fills_storage(self) -> bool:
        return self.storage().start in self._pages

    def with_storage(self, contents: bytes) -> bytes:
        """A new file. It holds whole sectors only, since an RP2040 erases one sector for each
        16 blocks of a file, wherever those belong (erratum E14)."""
        start = self.storage().start
        pages = self._pages | {
            start + at: contents[at : at + _PAGE] for at in range(0, len(contents), _PAGE)
        }
        sectors = sorted({address - address % SECTOR for address in pages})
        addresses = [at for sector in sectors for at in range(sector, sector + SECTOR, _PAGE)]
        ending = len(addresses), self._family
        return self._others + b"".join(
            _BLOCK.pack(MAGIC, _HAS_FAMILY, at, _PAGE, number, *ending, pages.get(at, b""), _END)
            for number, at in enumerate(addresses)
        )

    def _entries(self) -> Iterator[tuple[int, int]]:
        """Each one's kind and address."""
        for header in range(_FLASH, _FLASH + SECTOR, 4):
            if (self._word(header), self._word(header + 16)) == (_INFO_START, _INFO_END):
                for pointer in range(self._word(header + 4), self._word(header + 8), 4)[:SECTOR]:
                    entry = self._word(pointer)
                    yield int.from_bytes(self._read(entry, 2), "little"), entry
                return

    def _read(self, address: int, size: int) -> bytes:
        """At most a page."""
        page, at = address - address % _PAGE, address % _PAGE
        both: bytes = self._pages.get(page, b"") + self._pages.get(page + _PAGE, b"")
        return both[at : at + size]

    def _word(self, address: int) -> int:
        return int.from_bytes(self._read(address, 4), "little")

    def _string(self, address: int) -> str:
        return self._read(address, _PAGE).partition(b"\0")[0].decode(errors="replace")
