"""Where the logs are kept, and which of them may make room for new ones.

A log's name is NUMBER.GAME.ID.log. Once the PC has it, it is NUMBER.GAME.ID.SIZE.CRC.log, and it
counts as synced while the file still has that size. Renaming is atomic and takes no free block.
"""

import os

from . import files
from .journal import Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ..boards import Board

# The running game has a folder to itself: beside 100 logs, some appends take 300 times the reads.
NOW, PAUSED, FINISHED = "now", "paused", "games"
WANTED_BLOCKS, FEW_BLOCKS = 16, 8
AMPLE_BLOCKS = 64  # with so many at the last count, a game need not wait 50 ms for the next


class StoredLog:
    def __init__(self, folder: str, name: str, size: int) -> None:
        parts = name.split(".")
        self.folder, self.name, self.size = folder, name, size
        self.number, self.game, self.id = int(parts[0]), parts[1], parts[2]
        self.synced = parts[4] if len(parts) == 6 and parts[3] == str(size) else ""  # its CRC


class Logs:
    def __init__(self, board: "Board") -> None:
        self.changes = 0  # of any log's name or place
        self.free = WANTED_BLOCKS  # as of the last count
        self.room_wanted = False  # make_room() should run at the next save
        self._board, self._root = board, board.root + "tallybox/"

    def stored(self, folders: "Sequence[str]" = (NOW, PAUSED, FINISHED)) -> "Iterator[StoredLog]":
        for folder in folders:
            for name, size in files.listing(self._root + folder):
                if name.endswith(".log") and name.count(".") >= 3:
                    try:
                        yield StoredLog(folder, name, size)
                    except ValueError:  # not one of ours
                        pass

    def open(self, log: StoredLog) -> Journal:
        return Journal(self._board, self._root + log.folder, log.name, log.size)

    def new(self, number: int, game: str, id: str) -> StoredLog:
        return StoredLog(NOW, f"{number:04d}.{game}.{id}.log", 0)

    def move(self, log: StoredLog, folder: str, name: str = "") -> None:
        old, name = self._root + log.folder + "/" + log.name, name or log.name
        files.make_folder(self._root + folder)
        path = self._root + folder + "/" + name
        files.rename(old, path)
        self._board.commit(path)
        log.folder, log.name = folder, name
        self.changes += 1

    def put_away(self, name: str, folder: str) -> None:
        """Take a log out of the running game's folder."""
        for log in [log for log in self.stored((NOW,)) if log.name == name]:
            if log.size:
                self.move(log, folder)
            else:
                self._remove(log)

    def mark_synced(self, log: StoredLog, crc: str) -> None:
        if log.synced != crc:
            name = f"{log.number:04d}.{log.game}.{log.id}.{log.size}.{crc}.log"
            self.move(log, log.folder, name)
            log.synced = crc

    def make_room(self) -> None:
        """Remove games that the PC has: finished ones, oldest first, and only then paused ones."""
        self.free, self.room_wanted = self._board.free_blocks(), False
        for folder in (FINISHED, PAUSED):
            while self.free < WANTED_BLOCKS:
                oldest = None
                for log in self.stored((folder,)):
                    if log.synced and (not oldest or log.number < oldest.number):
                        oldest = log
                if not oldest:
                    break
                self._remove(oldest)
                self.free = self._board.free_blocks()

    def _remove(self, log: StoredLog) -> None:
        os.remove(self._root + log.folder + "/" + log.name)
        self.changes += 1
