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
    [
        """CREATE TABLE corrections (  -- see corrections.py
            subject TEXT NOT NULL,
            name TEXT NOT NULL,
            field TEXT NOT NULL,
            value TEXT NOT NULL,  -- JSON
            made INTEGER NOT NULL,  -- Unix time in milliseconds
            PRIMARY KEY (subject, name, field)
        )""",
        """INSERT INTO corrections
           SELECT 'game', games.id, key, iif(type IN ('true', 'false'), type, json_quote(value)), 0
           FROM games, json_each(edits)""",
        """INSERT INTO corrections
           SELECT 'person', spelling, 'name', json_quote(name), 0 FROM spellings""",
        "DROP TABLE spellings",
        "ALTER TABLE games RENAME TO old_games",
        """CREATE TABLE games (
            arrival INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            log INTEGER NOT NULL,  -- the row of the version that is told
            device TEXT NOT NULL,
            numbering INTEGER,  -- see dating.py
            number INTEGER NOT NULL,
            started INTEGER NOT NULL,  -- Unix time by which it had begun
            release TEXT NOT NULL,  -- which made the summary
            summary TEXT NOT NULL  -- JSON that follows from the log
        )""",
        """INSERT INTO games
           SELECT rowid, id, log, device, numbering, number, started, '', summary FROM old_games""",
        "DROP TABLE old_games",
        "CREATE INDEX games_by_number ON games (device, numbering, number)",
        "CREATE INDEX games_by_release ON games (release)",
        """CREATE TABLE meetings (  -- a power-up has several if the PC's clock jumped
            device TEXT NOT NULL,
            power_up TEXT NOT NULL,
            booted INTEGER NOT NULL,  -- Unix time
            PRIMARY KEY (device, power_up, booted)
        )""",
        "INSERT INTO meetings SELECT * FROM power_ups",
        "DROP TABLE power_ups",
        "ALTER TABLE backups RENAME TO documents",  # see device_documents.py
        "ALTER TABLE documents ADD COLUMN marks TEXT NOT NULL DEFAULT '[]'",
        "CREATE TABLE exports (sha256 TEXT PRIMARY KEY)",  # of the files that it has written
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


def migrate(db: sqlite3.Connection, version: int = 0) -> None:
    """To that version, or else to the latest."""
    version = version or len(MIGRATIONS)
    if version_of(db) < version:
        with transaction(db):
            for step in MIGRATIONS[version_of(db) : version]:  # another process may have come first
                for statement in step:
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {version}")


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise Problem("The archive is from a newer release of Tallybox. Upgrade to open it.")
    return version
