"""The devices' documents as the last sync found them: settings, people and users' own games."""

import json
import math
import sqlite3
from dataclasses import dataclass
from typing import Any

from .schema import transaction

Documents = dict[str, Any]  # by their names in the serial protocol


@dataclass(frozen=True)
class Backup:
    device: str
    taken: int  # Unix time
    documents: Documents


class Backups:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def all(self) -> list[Backup]:
        """The oldest first. A device has more than one if it was wiped and not yet restored."""
        rows = self._db.execute("SELECT device, taken, documents FROM backups ORDER BY row")
        return [Backup(device, taken, json.loads(text)) for device, taken, text in rows]

    def replace(self, device: str, backups: list[Backup]) -> None:
        with transaction(self._db):
            self._db.execute("DELETE FROM backups WHERE device = ?", (device,))
            self._db.executemany(
                "INSERT INTO backups (device, taken, documents) VALUES (?, ?, ?)",
                [(device, one.taken, json.dumps(one.documents)) for one in backups],
            )

    def first_taken(self, device: str) -> float:
        """When this archive first synced the device."""
        query = "SELECT met FROM devices WHERE device = ?"
        found = self._db.execute(query, (device,)).fetchone()
        return found[0] if found else math.inf

    def of(self, device: str) -> list[Backup]:
        return [backup for backup in self.all() if backup.device == device]
