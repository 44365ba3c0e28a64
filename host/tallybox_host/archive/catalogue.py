"""Finding games in the archive, and correcting what it says of them."""

import json
import sqlite3
from contextlib import AbstractContextManager
from typing import Any

from ..problem import Problem
from .entry import COLUMNS, Entry, entry_of
from .playback import Playback, read
from .schema import transaction

EMPTY = (
    "The archive has no games yet. "
    "Plug in the device and run `tallybox sync`, or see examples with `tallybox demo`."
)


class Catalogue:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def transaction(self) -> AbstractContextManager[None]:
        return transaction(self.db)

    def entries(self) -> list[Entry]:
        """Every game, hidden ones too, oldest first."""
        spellings = self.spellings()
        found = [
            entry_of(row, spellings) for row in self.db.execute(f"SELECT {COLUMNS} FROM games")
        ]
        return sorted(found, key=lambda entry: (entry.date, entry.number, entry.id))

    def entry(self, id: str) -> Entry:
        row = self.db.execute(f"SELECT {COLUMNS} FROM games WHERE id = ?", (id,)).fetchone()
        return entry_of(row, self.spellings())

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

    def timing(self, id: str) -> dict[str, Any]:
        """When it began by the archive's own reckoning, whatever date was typed."""
        query = "SELECT started, estimated FROM games WHERE id = ?"
        started, estimated = self.db.execute(query, (id,)).fetchone()
        return {"started": started, "estimated": bool(estimated)}

    def power_ups(self) -> list[tuple[str, int, int]]:
        rows = self.db.execute("SELECT * FROM power_ups ORDER BY device, power_up")
        return [(device, int(power_up), booted) for device, power_up, booted in rows]

    def edits(self, id: str) -> dict[str, Any]:
        (text,) = self.db.execute("SELECT edits FROM games WHERE id = ?", (id,)).fetchone()
        return dict(json.loads(text))

    def edit(self, id: str, changes: dict[str, Any]) -> None:
        """Set any of date, players, place, note and hidden. An empty value takes one back."""
        with self.transaction():
            edits = {key: value for key, value in (self.edits(id) | changes).items() if value}
            self.db.execute("UPDATE games SET edits = ? WHERE id = ?", (json.dumps(edits), id))

    def spellings(self) -> dict[str, str]:
        return dict(self.db.execute("SELECT spelling, name FROM spellings ORDER BY spelling"))

    def merge(self, spelling: str, name: str) -> None:
        """From now on `spelling` reads as `name`. Merging one into itself parts it again."""
        with self.transaction():
            meant = self.spellings().get(name, name)
            name = name if spelling in (name, meant) else meant
            self.db.execute("REPLACE INTO spellings VALUES (?, ?)", (spelling, name))
            self.db.execute("UPDATE spellings SET name = ? WHERE name = ?", (name, spelling))
            self.db.execute("DELETE FROM spellings WHERE spelling = name")

    def _last(self) -> Entry:
        """A typed date does not count here, or `edit last --date` would change what `last` is."""
        query = "SELECT id FROM games ORDER BY started DESC, number DESC, id DESC"
        for (id,) in self.db.execute(query).fetchall():
            entry = self.entry(id)
            if not entry.hidden and entry.state != "unreadable":
                return entry
        raise Problem("Every game is hidden or unreadable. `tallybox list --hidden` shows ids.")
