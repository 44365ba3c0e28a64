"""Taking logs into the archive. Nothing that was ever stored is lost."""

import hashlib
import json
import re
import sys
import time
from binascii import crc32
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from tallybox_engine.log import record

from . import dating, playback
from .added_play import AddedPlay
from .catalogue import Catalogue
from .entry import Entry
from .ranking import NOBODY
from .summary import summarise, summariser
from .timeline import Start

LARGEST_LOG = 32 * 2**20  # bytes, which is some 250,000 moves
REFRESHED_AT_ONCE = 200  # games, so that an interrupted upgrade keeps most of its work
ID = re.compile(r"[0-9a-f]{12}")

Status = Literal["new", "grown", "same"]


@dataclass(frozen=True)
class Receipt:
    """What became of a log that was handed to the archive."""

    entry: Entry  # but for its date, which other games may yet correct
    status: Status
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

    def saw_listing(self, device: str, listed: Collection[str], wiped: bool) -> int:
        """These games are on the device together. Returns how many earlier ones never came."""
        with self.transaction():
            numbers = dating.note_listing(self.db, device, listed, wiped)
        return max(numbers, default=0) - len(numbers)

    def newly_missing(self, device: str, missing: int) -> bool:
        """Whether that is more games than the sync before found to be gone."""
        with self.transaction():
            query = "SELECT coalesce(max(missing), 0) FROM devices WHERE device = ?"
            before: int = self.db.execute(query, (device,)).fetchone()[0]
            self.db.execute(
                """INSERT INTO devices VALUES (?, ?, ?)
                   ON CONFLICT (device) DO UPDATE SET missing = excluded.missing""",
                (device, int(time.time()), missing),
            )
        return missing > before

    def adopt_numbering(self, id: str, numbering: int) -> None:
        self.db.execute("UPDATE games SET numbering = ? WHERE id = ?", (numbering, id))

    def adopt_power_up(self, device: str, power_up: int, booted: int) -> None:
        with self.transaction():
            dating.note_power_up(self.db, device, power_up, booted)

    def adopt_timing(self, id: str, started: int, estimated: bool) -> None:
        """Take another archive's time for a game, if it is true or an earlier estimate."""
        self.db.execute(
            """UPDATE games SET started = :started, estimated = :estimated
               WHERE id = :id AND estimated AND (NOT :estimated OR :started < started)""",
            {"id": id, "started": started, "estimated": estimated},
        )

    def add(self, play: AddedPlay, id: str, backdated: bool = False) -> Receipt:
        """Commit a play that has no log. Unless `backdated`, it is the `last` game."""
        with self.transaction():
            if self.holds(id):
                return self.receipt(id)
            self.store(play.log(id))
            typed = {"date": "" if play.estimated else play.date}
            typed |= {"place": play.place, "note": play.note}
            self.edit(id, {key: value for key, value in typed.items() if value})
            if backdated and play.date:
                began = play.date if "T" in play.date else play.date + "T12:00"
                self.adopt_timing(id, int(datetime.fromisoformat(began).timestamp()), True)
            return self.receipt(id, "new")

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
                if other.startswith(data) or "added" in header:
                    return self.receipt(id)
            shorter = [(row,) for row, _, other in held if data.startswith(other)]
            id = self._game_for(log_id, data, held)
            current = self.log(id) if any(id == other for _, other, _ in held) else None
            row = self.db.execute(
                "INSERT INTO logs (log_id, game_id, size, crc, data) VALUES (?, ?, ?, ?, ?)",
                (log_id, id, len(data), crc32(data), data),
            ).lastrowid
            before = self.receipt(id).entry if current is not None else None
            stand_in = before if before and before.added else None
            new_moves = 0
            if (
                not current
                or stand_in
                or data.startswith(current)
                or _reach(data) > _reach(current)
            ):
                read = playback.read(data, game)
                self._make_current(id, row, read, _id(header.get("device")) or _id(device))
                known = len(playback.read(current).history) if current else 0
                new_moves = max(0, len(read.history) - known)
            if stand_in:
                shorter += [(row,) for row, other, _ in held if other == id]
                self._keep_result(stand_in)
            self.db.executemany("DELETE FROM logs WHERE row = ?", shorter)
            return self.receipt(id, "grown" if before else "new", new_moves)

    def refresh(self) -> None:
        """Summarise again what other code has summarised, since it may count otherwise."""
        query = "SELECT rowid, id FROM games WHERE release < :ours OR release > :ours"
        stale = [id for _, id in sorted(self.db.execute(query, {"ours": summariser()}))]
        if len(stale) > REFRESHED_AT_ONCE:
            print(f"Reading {len(stale)} games again after an upgrade, once.", file=sys.stderr)
        for at in range(0, len(stale), REFRESHED_AT_ONCE):
            with self.transaction():
                for id in stale[at : at + REFRESHED_AT_ONCE]:
                    row, device, summary = self.db.execute(
                        "SELECT log, device, summary FROM games WHERE id = ?", (id,)
                    ).fetchone()
                    read = playback.read(self.log(id), json.loads(summary)["game"])
                    self._make_current(id, row, read, device)

    def receipt(self, id: str, status: Status = "same", new_moves: int = 0) -> Receipt:
        query = "SELECT started, estimated FROM games WHERE id = ?"
        started, estimated = self.db.execute(query, (id,)).fetchone()
        return Receipt(self.entry(id, Start(started, bool(estimated))), status, new_moves)

    def _keep_result(self, stand_in: Entry) -> None:
        """A row of our own CSV stood in for this log. Where the two differ, it was corrected."""

        def facts(entry: Entry) -> dict[str, Any]:
            return {
                "title": entry.title,
                "players": [player.name for player in entry.players],
                "scores": [player.score for player in entry.players],
                "winners": [player.seat for player in entry.winners] or NOBODY,
            }

        for key, value in facts(stand_in).items():
            if value and value != facts(self.receipt(stand_in.id).entry)[key]:
                self.edit(stand_in.id, {key: value})

    def _game_for(self, log_id: str, data: bytes, held: list[tuple[int, str, bytes]]) -> str:
        """A copy that differs only by damage is the same game. One played otherwise is another."""
        ids = list(dict.fromkeys(id for _, id, _ in held))
        for id in ids:
            if data.startswith(self.log(id)) or "added" in playback.header_of(self.log(id)):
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
            (id, row, device, number, int(time.time()), summariser(), _summary(read)),
        )
        dating.note_numbering(self.db, id)
        dating.note_start(self.db, id)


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
