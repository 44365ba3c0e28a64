"""NOR flash in an image file, as a block device for littlefs."""

import os

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BLOCK = 4096
_BLOCK_COUNT, _BLOCK_SIZE, _ERASE = 4, 5, 6
_PIECE = 1024  # the most that littlefs programs at once


class Flash:
    def __init__(self, descriptor: int, blocks: int, progsize: int) -> None:
        self._file: Any = open(descriptor, "r+b")  # noqa: SIM115
        self._blocks, self._progsize = blocks, progsize
        self._erased, self._old = b"\xff" * _PIECE, bytearray(_PIECE)

    def mount(self, through: "Any" = None) -> None:
        """As the root. A flash that was never used is formatted, and a damaged one raises."""
        vfs.umount("/")  # first, so that the PC's own files are never the board's
        self.readblocks(0, self._old, 0)
        blank = self._old == self._erased
        self.readblocks(1, self._old, 0)
        if blank and self._old == self._erased:
            vfs.VfsLfs2.mkfs(self, progsize=self._progsize)
        vfs.mount(vfs.VfsLfs2(through or self, progsize=self._progsize), "/")
        os.chdir("/")

    def readblocks(self, block: int, data: "Any", offset: int) -> None:
        self._file.seek(block * BLOCK + offset)
        self._file.readinto(data)

    def writeblocks(self, block: int, data: "Any", offset: int) -> None:
        """Programming only clears bits."""
        file, old, count = self._file, self._old, len(data)
        old[:] = self._erased
        file.seek(block * BLOCK + offset)
        file.readinto(old, count)
        if old != self._erased:
            data = bytes([data[at] & old[at] for at in range(count)])
        file.seek(block * BLOCK + offset)
        file.write(data)

    def erase(self, block: int, pieces: int = BLOCK // _PIECE) -> None:
        self._file.seek(block * BLOCK)
        for _ in range(pieces):
            self._file.write(self._erased)

    def ioctl(self, operation: int, block: int) -> int:
        if operation == _ERASE:
            self.erase(block)
        return self._blocks if operation == _BLOCK_COUNT else BLOCK * (operation == _BLOCK_SIZE)
