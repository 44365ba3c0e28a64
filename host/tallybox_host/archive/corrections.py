"""What users have corrected. Each field has its time, so between two PCs the later one wins."""

import json
import sqlite3
import time
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from .schema import transaction

GAME, PERSON, TITLE = "game", "person", "title"  # what can be corrected
SHEET = "sheet"  # no correction, but kept and backed up alike: the plays that a file last had
UNDATED = 0  # the time of what came with a play, or from before times were kept


class CorrectedField(NamedTuple):
    subject: str  # one of those above
    name: str  # the game's id, the person's spelling, the title's key, or the file's name
    field: str
    value: Any  # JSON. An empty one takes the correction back
    made: int  # Unix time in milliseconds


class Corrections:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def all(self) -> list[CorrectedField]:
        rows = self._db.execute("SELECT * FROM corrections ORDER BY subject, name, field")
        return [
            one._replace(value=json.loads(one.value)) for one in map(CorrectedField._make, rows)
        ]

    def of(self, subject: str, name: str) -> dict[str, Any]:
        query = "SELECT field, value FROM corrections WHERE subject = ? AND name = ?"
        return {key: json.loads(value) for key, value in self._db.execute(query, (subject, name))}

    def of_each(self, subject: str) -> dict[str, dict[str, Any]]:
        query = """SELECT name, json_group_object(field, json(value)) FROM corrections
                   WHERE subject = ? GROUP BY name"""
        return {name: json.loads(fields) for name, fields in self._db.execute(query, (subject,))}

    def values(self, subject: str, field: str) -> dict[str, Any]:
        """That field by name, the oldest correction first."""
        query = "SELECT name, value FROM corrections WHERE subject = ? AND field = ? ORDER BY made"
        return {name: json.loads(text) for name, text in self._db.execute(query, (subject, field))}

    def make(self, subject: str, name: str, changes: Mapping[str, Any]) -> None:
        """They are later than those that they replace, whatever the clock says."""
        query = "SELECT coalesce(max(made), 0) FROM corrections WHERE subject = ? AND name = ?"
        with transaction(self._db):
            (last,) = self._db.execute(query, (subject, name)).fetchone()
            made = max(int(time.time() * 1000), last + 1)
            self.adopt(CorrectedField(subject, name, *change, made) for change in changes.items())

    def adopt(self, corrections: Iterable[CorrectedField]) -> None:
        """Take those that are later than ours."""
        self._db.executemany(
            """INSERT INTO corrections VALUES (?, ?, ?, ?, ?)
               ON CONFLICT (subject, name, field) DO UPDATE
               SET value = excluded.value, made = excluded.made WHERE excluded.made > made""",
            [(*one[:3], json.dumps(one.value), one.made) for one in corrections],
        )
