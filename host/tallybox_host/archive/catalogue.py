"""Finding games in the archive, each with its date and its corrections."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from ..problem import Problem
from .corrections import GAME, Corrections
from .dating import Dates
from .device_documents import KeptDocuments
from .entry import Entry, entry_of
from .logs import StoredLogs
from .merges import Merges
from .playback import Playback, read
from .schema import transaction
from .timeline import Start, timeline

EMPTY = (
    "The archive has no games yet. "
    "Run `tallybox sync`, `tallybox add` or `tallybox import`, or see `tallybox demo`."
)


class Catalogue:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db, self.logs, self.dates = db, StoredLogs(db), Dates(db)
        self.corrections, self.documents = Corrections(db), KeptDocuments(db)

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
        starts = self._timeline()  # first, since another program may store games meanwhile
        edits, merges = self.corrections.of_each(GAME), self.merges()
        query = "SELECT id, device, number, summary FROM games"
        found = {
            id: entry_of(id, device, number, json.loads(summary), edits.get(id, {}), starts[id])
            for id, device, number, summary in self.db.execute(query).fetchall()
            if id in starts
        }
        return [merges.apply(found[id]) for id in sorted(starts, key=lambda id: starts[id].listed)]

    def entry(self, id: str, start: Start | None = None, corrected: bool = True) -> Entry:
        query = "SELECT device, number, summary FROM games WHERE id = ?"
        device, number, summary = self.db.execute(query, (id,)).fetchone()
        start = start or self._timeline()[id]
        edits = self.edits(id) if corrected else {}
        entry = entry_of(id, device, number, json.loads(summary), edits, start)
        return self.merges().apply(entry)

    def people(self) -> set[str]:
        """Their names, in every spelling."""
        names = {player.name for entry in self.entries() for player in entry.players}
        return (names | self.merges().people.keys()) - {""}

    def count(self) -> int:
        return int(self.db.execute("SELECT count(*) FROM games").fetchone()[0])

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
        return read(self.logs.current(entry.id), entry.game)

    def edits(self, id: str) -> dict[str, Any]:
        return self.corrections.of(GAME, id)

    def edit(self, id: str, changes: Mapping[str, Any]) -> None:
        """entry.py reads them. An empty value takes one back."""
        self.corrections.make(GAME, id, changes)

    def merges(self) -> Merges:
        return Merges(self.corrections)

    def _timeline(self) -> dict[str, Start]:
        return timeline(self.dates, self.corrections.values(GAME, "date"))

    def _last(self) -> Entry:
        """A typed date does not count here, or `edit last --date` would change what `last` is."""
        for id, start in reversed(self._timeline().items()):
            entry = self.entry(id, start)
            if not entry.hidden and entry.state != "unreadable":
                return entry
        raise Problem("Every game is hidden or unreadable. `tallybox list --hidden` shows ids.")
