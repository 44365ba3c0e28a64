"""One game's log file. Short records wait in memory until the picture is on the panel."""

import os

from tallybox_engine.table import Refused

from .files import make_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import BinaryIO

    from ..boards import Board

_MOST_UNSAVED = 6000


class Journal:
    def __init__(self, board: "Board", folder: str, name: str, size: int) -> None:
        self.folder, self.name = folder, name
        self._board = board
        self._state = (size, b"")  # saved and unsaved, in one value so Ctrl-C cannot part them
        self._reader: BinaryIO | None = None

    @property
    def path(self) -> str:
        return self.folder + "/" + self.name

    @property
    def size(self) -> int:
        return self._state[0] + len(self._state[1])

    @property
    def unsaved(self) -> bool:
        return bool(self._state[1])

    def read(self, offset: int, count: int) -> bytes:
        saved, unsaved = self._state
        if offset >= saved:
            return unsaved[offset - saved : offset - saved + count]
        if not self._reader:
            self._reader = open(self.path, "rb")  # noqa: SIM115
        self._reader.seek(offset)
        data = self._reader.read(min(count, saved - offset))
        return data + unsaved[: count - len(data)] if offset + len(data) == saved else data

    def append(self, data: bytes) -> None:
        saved, unsaved = self._state
        if len(unsaved) > _MOST_UNSAVED:
            raise Refused("flash-full")
        self._state = (saved, unsaved + data)

    def stream(self, parts: "Iterable[bytes]") -> None:
        """Write a long record now, as it is made. On littlefs it is whole or absent."""
        try:
            if self.unsaved:
                self.save()
            try:
                with open(self.path, "ab") as file:
                    for part in parts:
                        file.write(part)
            finally:  # on a PC's disk, a part may be there after a failure
                self.close()
                self._state = (os.stat(self.path)[6], b"")
        except OSError:
            raise Refused("flash-full")
        self._board.commit(self.path)

    def save(self) -> None:
        saved, unsaved = self._state
        self.close()
        if not saved:
            make_folder(self.folder)
        with open(self.path, "ab") as file:
            # An attempt that failed or was interrupted may have left part of it there.
            file.write(memoryview(unsaved)[file.seek(0, 2) - saved :])
        self._board.commit(self.path)
        self._state = (saved + len(unsaved), b"")

    def close(self) -> None:
        if self._reader:
            reader, self._reader = self._reader, None
            reader.close()
