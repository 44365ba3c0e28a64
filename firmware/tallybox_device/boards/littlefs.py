"""Mounts the flash again, so that littlefs scans it seldom and quickly, and the keys are read."""

from ..input.contacts import CALLBACKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .micro import MicroBoard


class AttentiveFlash:
    """An ESP32's partition, with a turn for the keys after each read, as a Pico's flash gives.

    An ESP32's timers and pin interrupts wait while littlefs works, and all but eight are dropped.
    """

    def __init__(self, partition: "Any", board: "MicroBoard") -> None:
        self.writeblocks, self.ioctl = partition.writeblocks, partition.ioctl
        self._partition, self._board = partition, board

    def readblocks(self, block: int, data: bytearray, offset: int) -> None:
        self._partition.readblocks(block, data, offset)
        self._attend()  # apart, since a larger call would take heap each time

    def _attend(self) -> None:
        try:
            for _ in range(CALLBACKS):  # MicroPython runs one that waits at each jump
                pass
            return  # since the jump past `except` could raise
        except KeyboardInterrupt:  # littlefs must not be left half way
            self._board.interrupted = True


def remount(board: "MicroBoard") -> None:
    """Before any file is kept open. `progsize` is MicroPython's own for that port."""
    vfs: Any = __import__("vfs")
    flash: Any
    if board.name == "pico":
        flash, progsize = __import__("rp2").Flash(), 256
    else:
        flash, progsize = AttentiveFlash(__import__("flashbdev").bdev, board), 32
    lookahead = (flash.ioctl(4, 0) + 63) // 64 * 8  # a bit for each block, so one scan finds all
    try:
        mounted = vfs.VfsLfs2(flash, readsize=256, progsize=progsize, lookahead=lookahead)
    except OSError:  # it holds FAT
        return
    vfs.umount("/")
    vfs.mount(mounted, "/")
