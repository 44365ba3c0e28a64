"""Where the archive lives, and how it is opened."""

import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from ..problem import Problem
from .schema import migrate
from .store import Archive

SILENT_WAIT, PATIENCE = 0.3, 60  # seconds to wait for another program: without a word, and in all


def data_folder() -> Path:
    if home := os.environ.get("TALLYBOX_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path("tallybox", appauthor=False)


@contextmanager
def open_archive(folder: Path | None = None, create: bool = True) -> Iterator[Archive]:
    """Without `create`, a missing archive reads as an empty one and no file is made."""
    path = (folder or data_folder()) / "archive.sqlite"
    if path.parent.is_file():
        raise Problem(f"{path.parent} is a file. Set TALLYBOX_HOME to a folder.")
    if create:
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(_PatientConnection(path if create or path.exists() else ":memory:")) as db:
            migrate(db)
            archive = Archive(db)
            archive.refresh()
            yield archive
    except sqlite3.DatabaseError as error:
        raise Problem(f"Cannot use the archive {path}: {error}.\n{_advice(error)}") from error


class _PatientConnection(sqlite3.Connection):
    """Says what it waits for. SQLite's own wait is silent, and deaf to Ctrl-C."""

    def __init__(self, path: Path | str) -> None:
        super().__init__(path, timeout=SILENT_WAIT, isolation_level=None)
        self._notice = f"Waiting up to {PATIENCE} s for another program that has locked {path}"

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return super().execute(sql, parameters)
            except sqlite3.OperationalError as error:
                if not _is(error, "SQLITE_BUSY") or time.monotonic() > deadline:
                    raise
            if self._notice:
                print(self._notice, file=sys.stderr, flush=True)
                self._notice = ""
            time.sleep(0.01)


def _is(error: sqlite3.DatabaseError, *names: str) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(names)


def _advice(error: sqlite3.DatabaseError) -> str:
    if _is(error, "SQLITE_BUSY", "SQLITE_LOCKED"):
        return "Close the other program that has it open, and try again."
    if _is(error, "SQLITE_CORRUPT", "SQLITE_NOTADB"):
        return "Restore it from a backup, or move it away and sync again."
    return "Check that its disk has room and that you may write there."
