"""Reads what is left of a damaged archive, a row at a time."""

import json
import sqlite3
from binascii import crc32
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from .schema import migrate, transaction, version_of
from .store import Archive

MOST_MISSES = 5000  # rows in a row that cannot be read, after which a table is given up
JSON_COLUMNS = ("summary", "edits", "value", "documents", "marks")


def is_damage(error: Exception) -> bool:
    """Rather than a lock or a disk's error, which say nothing of the file."""
    return isinstance(error, ValueError) or any(
        sign in str(error) for sign in ("malformed", "not a database", "Could not decode")
    )


def is_whole(db: sqlite3.Connection) -> bool:
    try:
        for table in _tables(db):
            for _ in _checked(db.execute(f"SELECT * FROM {table}")):
                pass
        if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            return False
        query = "SELECT crc, CAST(data AS BLOB) FROM logs"
        logs = db.execute(query) if version_of(db) else ()
        return all(crc32(data) == crc for crc, data in logs)
    except (sqlite3.DatabaseError, ValueError) as error:
        if not is_damage(error):
            raise
        return False


def salvaged(damaged: sqlite3.Connection, spare: sqlite3.Connection) -> Archive:
    """An archive in the empty database `spare`."""
    damaged.execute("PRAGMA writable_schema = ON")  # with which SQLite reads a file that is cut off
    migrate(spare, version_of(damaged))
    with transaction(spare):
        for table in _tables(spare):
            for row in _rows(damaged, table):
                with suppress(sqlite3.IntegrityError):
                    spare.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
    migrate(spare)
    archive = Archive(spare)
    with transaction(spare):
        spare.execute("DELETE FROM exports")  # those files may hold more than is left here
        spare.execute("DELETE FROM games WHERE log NOT IN (SELECT row FROM logs)")
        unlisted = "FROM logs WHERE game_id NOT IN (SELECT id FROM games)"
        logs = spare.execute(f"SELECT log_id, data {unlisted} ORDER BY row").fetchall()
        spare.execute(f"DELETE {unlisted}")
        for log_id, data in logs:
            archive.store(data, log_id)
    archive.refresh()
    return archive


def _tables(db: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in db.execute(query)]


def _checked(rows: sqlite3.Cursor) -> Iterator[tuple[Any, ...]]:
    """Raises ValueError at damaged JSON, which SQLite's own check does not see."""
    columns = [at for at, (name, *_) in enumerate(rows.description) if name in JSON_COLUMNS]
    for row in rows:
        for at in columns:
            json.loads(str(row[at]))
        yield row


def _rows(db: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    """One by one, since a scan stops at the first damaged page."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    at, misses = 0, 0
    while misses < MOST_MISSES:
        try:
            found = next(_checked(db.execute(query, (at,))), None)
        except (sqlite3.DatabaseError, ValueError):
            at, misses = at + 1, misses + 1
            continue
        if not found:
            return
        at, misses = max(at, found[0]) + 1, 0
        yield found[1:]
