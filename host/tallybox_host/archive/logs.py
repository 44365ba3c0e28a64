"""The logs, verbatim. A log has several versions if they differ by more than their length."""

import hashlib
import re
import sqlite3
from binascii import crc32

from tallybox_engine.log import record

from . import playback

LARGEST_LOG = 32 * 2**20  # bytes, which is some 250,000 moves
ID = re.compile(r"[0-9a-f]{12}")


class StoredLogs:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def current(self, id: str) -> bytes:
        """The version that tells that game."""
        query = "SELECT data FROM games JOIN logs ON row = log WHERE id = ?"
        data: bytes = self._db.execute(query, (id,)).fetchone()[0]
        return data

    def versions(self, id: str) -> list[bytes]:
        """Every copy held of a game, oldest first. They differ only by damage."""
        return [data for _, game, data in self.rows(id.partition("-")[0]) if game == id]

    def held(self, log_id: str) -> list[bytes]:
        """The versions of that log, newest first."""
        return [data for _, _, data in reversed(self.rows(log_id))]

    def sums(self) -> dict[str, set[tuple[int, int]]]:
        """The size and CRC-32 of each version of each log."""
        sums: dict[str, set[tuple[int, int]]] = {}
        for log_id, size, crc in self._db.execute("SELECT log_id, size, crc FROM logs"):
            sums.setdefault(log_id, set()).add((size, crc))
        return sums

    def rows(self, log_id: str) -> list[tuple[int, str, bytes]]:
        """Each version's row, game and bytes, oldest first."""
        query = "SELECT row, game_id, data FROM logs WHERE log_id = ? ORDER BY row"
        return self._db.execute(query, (log_id,)).fetchall()

    def insert(self, log_id: str, id: str, data: bytes) -> int | None:
        return self._db.execute(
            "INSERT INTO logs (log_id, game_id, size, crc, data) VALUES (?, ?, ?, ?, ?)",
            (log_id, id, len(data), crc32(data), data),
        ).lastrowid

    def remove(self, rows: list[int]) -> None:
        self._db.executemany("DELETE FROM logs WHERE row = ?", [(row,) for row in rows])

    def game_for(self, log_id: str, data: bytes, ids: list[str]) -> str:
        """A copy that differs only by damage is the same game. One played otherwise is another."""
        ids = list(dict.fromkeys(ids))
        for id in ids:
            if data.startswith(self.current(id)) or "added" in playback.header_of(self.current(id)):
                return id
        for id in ids:
            ours, theirs = _numbered(self.current(id)), _numbered(data)
            if all(ours[number] == theirs[number] for number in ours.keys() & theirs.keys()):
                return id
        return f"{log_id}-{len(ids) + 1}" if ids else log_id


def valid_id(value: object) -> str:
    return value if isinstance(value, str) and ID.fullmatch(value) else ""


def salvaged_id(data: bytes) -> str:
    """What is left of a damaged header, or else a hash of what stays the same as a log grows."""
    if left := re.match(rb'.{0,8192}?"id": ?"([0-9a-f]{12})"', data):
        return left[1].decode()
    return hashlib.sha256(b"".join(data.split(b"\n", 3)[:3])).hexdigest()[:12]


def _numbered(data: bytes) -> dict[int, "record.Record"]:
    """The whole records by their sequence, with the header as 0."""
    whole = filter(None, playback.records(data))
    return {0 if one[0] == record.HEADER else one[1][record.SEQUENCE]: one for one in whole}


def reach(data: bytes) -> tuple[int, int]:
    """How far a log goes, then how much of it is whole."""
    numbered = _numbered(data)
    return max(numbered, default=-1), len(numbered)
