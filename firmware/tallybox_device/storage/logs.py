"""Where the logs are kept, and how much room is left for more.

A log's name is NUMBER.GAME.ID.log. Once the PC has it, it is NUMBER.GAME.ID.SIZE.CRC.log, and it
counts as synced while the file still has that size. Renaming is atomic and takes no free block.
"""

from . import files
from .journal import Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ..boards import Board

# The running game has a folder to itself: beside 100 logs, some appends take 300 times the reads.
NOW, PAUSED, FINISHED = "now", "paused", "games"
WANTED_BLOCKS, FEW_BLOCKS = 16, 8
_NOT_INLINE = 513  # bytes. littlefs keeps a smaller file in its folder's own block


class StoredLog:
    def __init__(self, folder: str, name: str, size: int) -> None:
        parts = name.split(".")
        self.folder, self.name, self.size = folder, name, size
        self.number, self.game, self.id = int(parts[0]), parts[1], parts[2]
        self.synced = parts[4] if len(parts) == 6 and parts[3] == str(size) else ""  # its CRC


class Logs:
    def __init__(self, board: "Board") -> None:
        self.changes = 0  # of any log's name or place
        self.free = WANTED_BLOCKS  # counted at power-on, and then followed as logs grow and go
        self.room_wanted = False  # if `free` is below WANTED_BLOCKS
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
                self.remove(log)

    def mark_synced(self, log: StoredLog, crc: str) -> None:
        if log.synced != crc:
            name = f"{log.number:04d}.{log.game}.{log.id}.{log.size}.{crc}.log"
            self.move(log, log.folder, name)
            log.synced = crc

    def remove(self, log: StoredLog) -> None:
        files.remove(self._root + log.folder + "/" + log.name)
        self.resized(log.size, 0)
        self.changes += 1

    def resized(self, before: int, after: int) -> None:
        """A log has gone from one size to another."""
        self.free = max(0, self.free + (before + 4095) // 4096 - (after + 4095) // 4096)

    def count(self) -> None:
        """It scans the whole flash, so play goes by `free` until a write fails."""
        self.free = self._board.free_blocks()

    def getting_ready(self) -> "Iterator[None]":
        """For power-on, in steps: what would otherwise hold up a game."""
        self.count()
        for folder in (NOW, PAUSED, FINISHED):
            yield
            files.make_folder(self._root + folder)
        yield
        # littlefs scans the whole flash for free blocks when it first needs one.
        with open(self._root + "draft", "wb") as file:
            file.write(bytes(_NOT_INLINE))
        yield
        files.remove(self._root + "draft")
