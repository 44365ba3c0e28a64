"""Each different state in which a sync found a device's settings, people and own games."""

import json
import sqlite3
from dataclasses import dataclass
from typing import Any

from .schema import transaction

Documents = dict[str, Any]  # by their names in the serial protocol


@dataclass(frozen=True)
class KeptState:
    device: str
    taken: int  # the Unix time at which it was last seen
    documents: Documents
    # The games and power-ups that it was seen with. No wipe lies between states that share one.
    marks: list[str]


class KeptDocuments:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def all(self) -> list[KeptState]:
        """The oldest first."""
        query = "SELECT device, taken, documents, marks FROM documents ORDER BY taken, row"
        return [
            KeptState(device, taken, json.loads(documents), json.loads(marks))
            for device, taken, documents, marks in self._db.execute(query)
        ]

    def of(self, device: str) -> list[KeptState]:
        return [state for state in self.all() if state.device == device]

    def keep(self, state: KeptState) -> None:
        """It joins an equal state, unless a wipe may lie between them."""
        query = "SELECT row, taken, documents, marks FROM documents WHERE device = ?"
        taken, marks = state.taken, set(state.marks)
        with transaction(self._db):
            for row, seen, documents, text in self._db.execute(query, (state.device,)).fetchall():
                known = set(json.loads(text))
                if json.loads(documents) != state.documents or (
                    known and marks and not known & marks
                ):
                    continue
                if seen >= taken and marks <= known:
                    return
                taken, marks = max(taken, seen), marks | known
                self._db.execute("DELETE FROM documents WHERE row = ?", (row,))
            self._db.execute(
                "INSERT INTO documents (device, taken, documents, marks) VALUES (?, ?, ?, ?)",
                (state.device, taken, json.dumps(state.documents), json.dumps(sorted(marks))),
            )
