"""Taking games into the archive. Nothing that was ever stored is lost."""

import json
import sys
import time
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from tallybox_engine.result import DRAW, NOBODY

from . import playback
from .added_play import AddedPlay, log_of
from .catalogue import Catalogue
from .corrected_result import OUTCOME
from .corrections import GAME, UNDATED, CorrectedField
from .entry import Entry
from .logs import reach, salvaged_id, valid_id
from .summary import summarise, summariser
from .timeline import start_alone

REFRESHED_AT_ONCE = 200  # games, so that an interrupted upgrade keeps most of its work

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
    def add(self, play: AddedPlay, id: str, backdated: bool = False) -> Receipt:
        """Commit a play that has no log. Unless `backdated`, it is the `last` game."""
        with self.transaction():
            if self.holds(id):
                return self.receipt(id)
            read = play.playback(id)
            self._make_current(id, self.logs.insert(id, id, log_of(read)), read, "")
            typed = {"date": "" if play.estimated else play.date}
            typed |= {"place": play.place, "note": play.note}
            self.corrections.adopt(
                CorrectedField(GAME, id, key, value, UNDATED)
                for key, value in typed.items()
                if value
            )
            if backdated and play.date:
                began = play.date if "T" in play.date else play.date + "T12:00"
                self.dates.begun_by(id, int(datetime.fromisoformat(began).timestamp()))
            return self.receipt(id, "new")

    def store(self, data: bytes, game_id: str = "", game: str = "", device: str = "") -> Receipt:
        """Commit a log. It is filed under `game_id`, or else under the id in its header.

        `game` and `device` stand in for a damaged header.
        """
        data, header = bytes(data), playback.header_of(data)
        log_id = valid_id(game_id) or valid_id(header.get("id")) or salvaged_id(data)
        device = valid_id(header.get("device")) or valid_id(device)
        with self.transaction():
            held = self.logs.rows(log_id)
            for _, id, other in held:
                if other.startswith(data) or "added" in header:
                    return self.receipt(id)
            shorter = [row for row, _, other in held if data.startswith(other)]
            id = self.logs.game_for(log_id, data, [id for _, id, _ in held])
            before = self.receipt(id).entry if self.holds(id) else None
            current = self.logs.current(id) if before else b""
            row = self.logs.insert(log_id, id, data)
            stand_in = before if before and before.added else None
            new_moves = 0
            if stand_in or data.startswith(current) or reach(data) > reach(current):
                read = playback.read(data, game)
                self._make_current(id, row, read, device)
                known = len(playback.read(current).history) if current else 0
                new_moves = max(0, len(read.history) - known)
            if stand_in:
                shorter += [row for row, other, _ in held if other == id]
                self._keep_result(stand_in)
            elif before and any(map(self.edits(id).get, OUTCOME)):
                self._note_basis(before)
            self.logs.remove(shorter)
            return self.receipt(id, "grown" if before else "new", new_moves)

    def refresh(self) -> None:
        """Summarise again what other code has summarised, since it may count otherwise."""
        query = "SELECT arrival, id FROM games WHERE release < :ours OR release > :ours"
        stale = [id for _, id in sorted(self.db.execute(query, {"ours": summariser()}))]
        if len(stale) > REFRESHED_AT_ONCE:
            print(f"Reading {len(stale)} games again after an upgrade, once.", file=sys.stderr)
        for at in range(0, len(stale), REFRESHED_AT_ONCE):
            with self.transaction():
                for id in stale[at : at + REFRESHED_AT_ONCE]:
                    row, device, summary = self.db.execute(
                        "SELECT log, device, summary FROM games WHERE id = ?", (id,)
                    ).fetchone()
                    read = playback.read(self.logs.current(id), json.loads(summary)["game"])
                    self._make_current(id, row, read, device)

    def receipt(self, id: str, status: Status = "same", new_moves: int = 0) -> Receipt:
        return Receipt(self.entry(id, start_alone(self.dates, id)), status, new_moves)

    def _note_basis(self, before: Entry) -> None:
        """A correction from format 2 does not say what it corrected: the log as it was so far."""
        if self.receipt(before.id).entry.basis != before.basis:
            self.corrections.adopt(
                [CorrectedField(GAME, before.id, "basis", before.basis, UNDATED)]
            )

    def _keep_result(self, stand_in: Entry) -> None:
        """A row of our own CSV stood in for this log. Where the two differ, it was corrected."""

        def facts(entry: Entry) -> dict[str, Any]:
            return {
                "title": entry.title,
                "players": [player.name for player in entry.players],
                "scores": [player.score for player in entry.players],
                "winners": DRAW if entry.draw else entry.result.winners or NOBODY,
                "ranks": entry.result.ranks if entry.winners else [],
                "kind": entry.kind,
            }

        for key, value in facts(stand_in).items():
            entry = self.receipt(stand_in.id).entry
            if value and value != facts(entry)[key]:
                self.edit(entry.id, {key: value, "basis": entry.basis})

    def _make_current(self, id: str, row: int | None, read: playback.Playback, device: str) -> None:
        number = playback.whole_number(read.header.get("number"))
        summary = json.dumps(summarise(read), separators=(",", ":"))
        self.db.execute(
            """INSERT INTO games (id, log, device, number, started, release, summary)
               VALUES (?, ?, ?, ?, ?, ?, ?)
               ON CONFLICT (id) DO UPDATE SET
                   log = excluded.log, release = excluded.release, summary = excluded.summary,
                   device = max(device, excluded.device), number = max(number, excluded.number)""",
            (id, row, device, number, int(time.time()), summariser(), summary),
        )
        self.dates.give_numbering(id)
