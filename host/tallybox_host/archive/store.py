"""Taking logs into the archive. Nothing that was ever stored is lost."""

import hashlib
import json
import re
import time
from binascii import crc32
from dataclasses import dataclass
from typing import Literal

from tallybox_engine import __version__, record

from . import dating, playback
from .catalogue import Catalogue
from .entry import Entry
from .summary import summarise

LARGEST_LOG = 32 * 2**20  # bytes, which is some 250,000 moves
ID = re.compile(r"[0-9a-f]{12}")


@dataclass(frozen=True)
class Receipt:
    """What became of a log that was handed to the archive."""

    entry: Entry
    status: Literal["new", "grown", "same"]
    new_moves: int

    @property
    def id(self) -> str:
        return self.entry.id


class Archive(Catalogue):
    def held(self, game_id: str) -> list[bytes]:
        """The verbatim versions of that log, newest first."""
        query = "SELECT data FROM logs WHERE log_id = ? ORDER BY row DESC"
        return [data for (data,) in self.db.execute(query, (game_id,))]

    def sums(self) -> dict[str, set[tuple[int, int]]]:
        """The size and CRC-32 of each version of each log."""
        sums: dict[str, set[tuple[int, int]]] = {}
        for log_id, size, crc in self.db.execute("SELECT log_id, size, crc FROM logs"):
            sums.setdefault(log_id, set()).add((size, crc))
        return sums

    def saw_power_up(self, device: str, power_up: int, seconds: int) -> None:
        """The device has been on for `seconds` now, which dates the games of this power-up."""
        self.adopt_power_up(device, power_up, int(time.time()) - playback.whole_number(seconds))

    def adopt_power_up(self, device: str, power_up: int, booted: int) -> None:
        with self.transaction():
            dating.meet(self.db, device, power_up, booted)

    def adopt_timing(self, id: str, started: int, estimated: bool) -> None:
        """Take another archive's time for a game, if it is true or an earlier estimate."""
        self.db.execute(
            """UPDATE games SET started = :started, estimated = :estimated
               WHERE id = :id AND estimated AND (NOT :estimated OR :started < started)""",
            {"id": id, "started": started, "estimated": estimated},
        )

    def store(self, data: bytes, game_id: str = "", game: str = "", device: str = "") -> Receipt:
        """Commit a log. It is filed under `game_id`, or else under the id in its header.

        `game` and `device` stand in for a damaged header.
        """
        data, header = bytes(data), playback.header_of(data)
        log_id = _id(game_id) or _id(header.get("id")) or _salvaged_id(data)
        with self.transaction():
            held = self.db.execute(
                "SELECT row, game_id, data FROM logs WHERE log_id = ? ORDER BY row", (log_id,)
            ).fetchall()
            for _, id, other in held:
                if other.startswith(data):
                    return Receipt(self.entry(id), "same", 0)
            shorter = [(row,) for row, _, other in held if data.startswith(other)]
            id = self._game_for(log_id, data, held)
            current = self.log(id) if any(id == other for _, other, _ in held) else None
            row = self.db.execute(
                "INSERT INTO logs (log_id, game_id, size, crc, data) VALUES (?, ?, ?, ?, ?)",
                (log_id, id, len(data), crc32(data), data),
            ).lastrowid
            new_moves = 0
            if current is None or data.startswith(current) or _reach(data) > _reach(current):
                read = playback.read(data, game)
                self._make_current(id, row, read, _id(header.get("device")) or _id(device))
                before = len(playback.read(current).history) if current else 0
                new_moves = max(0, len(read.history) - before)
            self.db.executemany("DELETE FROM logs WHERE row = ?", shorter)
            return Receipt(self.entry(id), "new" if current is None else "grown", new_moves)

    def refresh(self) -> None:
        """Summarise again what another release has summarised, since it may count otherwise."""
        stale = "SELECT id FROM games WHERE release < ? OR release > ? LIMIT 200"
        while ids := self.db.execute(stale, (__version__, __version__)).fetchall():
            with self.transaction():
                for (id,) in ids:
                    (summary,) = self.db.execute(
                        "SELECT summary FROM games WHERE id = ?", (id,)
                    ).fetchone()
                    read = playback.read(self.log(id), json.loads(summary)["game"])
                    self.db.execute(
                        "UPDATE games SET release = ?, summary = ? WHERE id = ?",
                        (__version__, _summary(read), id),
                    )
                    dating.settle(self.db, id)

    def _game_for(self, log_id: str, data: bytes, held: list[tuple[int, str, bytes]]) -> str:
        """A copy that differs only by damage is the same game. One played otherwise is another."""
        ids = list(dict.fromkeys(id for _, id, _ in held))
        for id in ids:
            if data.startswith(self.log(id)):
                return id
        for id in ids:
            ours, theirs = _numbered(self.log(id)), _numbered(data)
            if all(ours[number] == theirs[number] for number in ours.keys() & theirs.keys()):
                return id
        return f"{log_id}-{len(ids) + 1}" if ids else log_id

    def _make_current(self, id: str, row: int | None, read: playback.Playback, device: str) -> None:
        number = playback.whole_number(read.header.get("number"))
        self.db.execute(
            """INSERT INTO games (id, log, device, number, started, estimated, release, summary)
               VALUES (?, ?, ?, ?, ?, 1, ?, ?)
               ON CONFLICT (id) DO UPDATE SET
                   log = excluded.log, release = excluded.release, summary = excluded.summary,
                   device = max(device, excluded.device), number = max(number, excluded.number)""",
            (id, row, device, number, int(time.time()), __version__, _summary(read)),
        )
        dating.settle(self.db, id)


def _id(value: object) -> str:
    return value if isinstance(value, str) and ID.fullmatch(value) else ""


def _salvaged_id(data: bytes) -> str:
    """What is left of a damaged header, or else a hash of what stays the same as a log grows."""
    if left := re.match(rb'.{0,8192}?"id": ?"([0-9a-f]{12})"', data):
        return left[1].decode()
    return hashlib.sha256(b"".join(data.split(b"\n", 3)[:3])).hexdigest()[:12]


def _summary(read: playback.Playback) -> str:
    return json.dumps(summarise(read), separators=(",", ":"))


def _numbered(data: bytes) -> dict[int, "record.Record"]:
    """The whole records by their sequence, with the header as 0."""
    whole = filter(None, playback.records(data))
    return {0 if one[0] == record.HEADER else one[1][record.SEQUENCE]: one for one in whole}


def _reach(data: bytes) -> tuple[int, int]:
    """How far a log goes, then how much of it is whole."""
    numbered = _numbered(data)
    return max(numbered, default=-1), len(numbered)
