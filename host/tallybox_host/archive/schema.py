"""The archive's tables, and the steps that bring an older archive up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from ..problem import Problem

# Step n takes an archive from user_version n to n + 1. A released step never changes.
MIGRATIONS: list[list[str]] = [
    [
        """CREATE TABLE logs (
            row INTEGER PRIMARY KEY AUTOINCREMENT,
            log_id TEXT NOT NULL,  -- the id that the device gave it
            game_id TEXT NOT NULL,  -- the same, with -2 and so on for one that went another way
            size INTEGER NOT NULL,
            crc INTEGER NOT NULL,
            data BLOB NOT NULL
        )""",
        "CREATE INDEX logs_by_id ON logs (log_id, size, crc)",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            log INTEGER NOT NULL,  -- the row of the version that is told
            device TEXT NOT NULL,
            number INTEGER NOT NULL,
            started INTEGER NOT NULL,  -- Unix time
            estimated INTEGER NOT NULL,
            release TEXT NOT NULL,  -- which made the summary
            summary TEXT NOT NULL,  -- JSON that follows from the log
            edits TEXT NOT NULL DEFAULT '{}'  -- JSON
        )""",
        "CREATE INDEX games_by_number ON games (device, number)",
        "CREATE INDEX games_by_time ON games (device, started)",
        "CREATE INDEX games_by_release ON games (release)",
        """CREATE TABLE power_ups (
            device TEXT NOT NULL,
            power_up TEXT NOT NULL,
            booted INTEGER NOT NULL,  -- Unix time
            PRIMARY KEY (device, power_up)
        )""",
        "CREATE TABLE spellings (spelling TEXT PRIMARY KEY, name TEXT NOT NULL)",
    ],
    [
        "ALTER TABLE games ADD COLUMN numbering INTEGER",  # see dating.py
        "UPDATE games SET release = ''",  # so each gets its numbering with its new summary
        "DROP INDEX games_by_time",
        "DROP INDEX games_by_number",
        "CREATE INDEX games_by_number ON games (device, numbering, number)",
        """CREATE TABLE backups (
            row INTEGER PRIMARY KEY AUTOINCREMENT,
            device TEXT NOT NULL,
            taken INTEGER NOT NULL,  -- Unix time
            documents TEXT NOT NULL  -- JSON
        )""",
        """CREATE TABLE devices (
            device TEXT PRIMARY KEY,
            met INTEGER NOT NULL,  -- Unix time of its first sync here
            missing INTEGER NOT NULL  -- how many of its games the last sync found to be gone
        )""",
    ],
]


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """All or nothing, one writer at a time. An inner transaction is part of the outer one."""
    if db.in_transaction:
        yield
        return
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.execute("COMMIT")
    finally:
        db.rollback()


def migrate(db: sqlite3.Connection) -> None:
    if _version(db) < len(MIGRATIONS):
        with transaction(db):
            for step in MIGRATIONS[_version(db) :]:  # another process may have come first
                for statement in step:
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _version(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise Problem("The archive is from a newer release of Tallybox. Upgrade to open it.")
    return version
