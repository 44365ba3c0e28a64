"""Finding games in the archive, and correcting what it says of them."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from typing import Any

from ..problem import Problem
from .device_documents import Backups
from .entry import COLUMNS, Entry, entry_of
from .playback import Playback, read
from .schema import transaction
from .timeline import Start, timeline

EMPTY = (
    "The archive has no games yet. "
    "Run `tallybox sync`, `tallybox add` or `tallybox import`, or see `tallybox demo`."
)


class Catalogue:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db, self.backups = db, Backups(db)

    def transaction(self) -> AbstractContextManager[None]:
        return transaction(self.db)

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Whatever is stored in here is taken back."""
        self.db.execute("BEGIN IMMEDIATE")
        try:
            yield
        finally:
            self.db.rollback()

    def entries(self) -> list[Entry]:
        """Every game, hidden ones too, oldest first."""
        rows = {row[0]: row for row in self.db.execute(f"SELECT {COLUMNS} FROM games")}
        spellings, dated = self.spellings(), []
        for id, start in timeline(self.db).items():
            if id in rows:  # another program may have stored it a moment ago
                entry = entry_of(rows[id], start, spellings)
                noted = entry.date if entry.timed else datetime.fromtimestamp(start.time)
                dated.append((noted if noted.date() == entry.date.date() else entry.date, entry))
        return [entry for _, entry in sorted(dated, key=lambda pair: pair[0])]

    def entry(self, id: str, start: Start | None = None) -> Entry:
        row = self.db.execute(f"SELECT {COLUMNS} FROM games WHERE id = ?", (id,)).fetchone()
        return entry_of(row, start or timeline(self.db)[id], self.spellings())

    def holds(self, id: str) -> bool:
        return bool(self.db.execute("SELECT 1 FROM games WHERE id = ?", (id,)).fetchone())

    def find(self, name: str) -> Entry:
        """The game that `last` or the start of an id stands for."""
        ids = [id for (id,) in self.db.execute("SELECT id FROM games ORDER BY id")]
        if not ids:
            raise Problem(EMPTY)
        if name.lower() == "last":
            return self._last()
        start, dash, copy = name.strip().lower().partition("-")
        ids = [id for id in ids if start and id.startswith(start)]
        ids = [id for id in ids if id.partition("-")[1:] == (dash, copy)]
        if not ids:
            raise Problem(f"No game has the id {name!r}. `tallybox list` shows the ids.")
        if len(ids) > 1:
            some = ", ".join(ids[:3]) + ", …" * (len(ids) > 3)
            raise Problem(f"{len(ids)} games start with {name!r}: {some}. Give more of the id.")
        return self.entry(ids[0])

    def playback(self, entry: Entry) -> Playback:
        return read(self.log(entry.id), entry.game)

    def log(self, id: str) -> bytes:
        query = "SELECT data FROM games JOIN logs ON row = log WHERE id = ?"
        data: bytes = self.db.execute(query, (id,)).fetchone()[0]
        return data

    def versions(self, id: str) -> list[bytes]:
        """Every copy held of a game, oldest first. They differ only by damage."""
        query = "SELECT data FROM logs WHERE log_id = ? AND game_id = ? ORDER BY row"
        return [data for (data,) in self.db.execute(query, (id.partition("-")[0], id))]

    def timings(self) -> dict[str, dict[str, Any]]:
        """What was noted of each game's start, in the order in which they came."""
        query = "SELECT id, started, estimated, numbering FROM games ORDER BY rowid"
        return {
            id: {"started": started, "estimated": bool(estimated), "numbering": numbering}
            for id, started, estimated, numbering in self.db.execute(query)
        }

    def power_ups(self) -> list[tuple[str, int, int]]:
        rows = self.db.execute("SELECT * FROM power_ups ORDER BY device, power_up")
        return [(device, int(power_up), booted) for device, power_up, booted in rows]

    def edits(self, id: str) -> dict[str, Any]:
        (text,) = self.db.execute("SELECT edits FROM games WHERE id = ?", (id,)).fetchone()
        return dict(json.loads(text))

    def all_edits(self) -> dict[str, dict[str, Any]]:
        rows = self.db.execute("SELECT id, edits FROM games WHERE edits != '{}'")
        return {id: json.loads(text) for id, text in rows}

    def edit(self, id: str, changes: dict[str, Any]) -> None:
        """entry.py reads them. An empty value takes one back, and no import renews it."""
        with self.transaction():
            edits = self.edits(id) | changes
            self.db.execute("UPDATE games SET edits = ? WHERE id = ?", (json.dumps(edits), id))

    def spellings(self, parted: bool = False) -> dict[str, str]:
        """With `parted`, also those that were merged once and now stand for themselves."""
        query = "SELECT * FROM spellings WHERE ? OR spelling != name ORDER BY spelling"
        return dict(self.db.execute(query, (parted,)))

    def merge(self, spelling: str, name: str) -> None:
        """From now on `spelling` reads as `name`. Merging one into itself parts it again."""
        with self.transaction():
            meant = self.spellings().get(name, name)
            name = name if spelling in (name, meant) else meant
            self.db.execute("REPLACE INTO spellings VALUES (?, ?)", (spelling, name))
            self.db.execute("UPDATE spellings SET name = ? WHERE name = ?", (name, spelling))

    def _last(self) -> Entry:
        """A typed date does not count here, or `edit last --date` would change what `last` is."""
        for id, start in reversed(timeline(self.db).items()):
            entry = self.entry(id, start)
            if not entry.hidden and entry.state != "unreadable":
                return entry
        raise Problem("Every game is hidden or unreadable. `tallybox list --hidden` shows ids.")
