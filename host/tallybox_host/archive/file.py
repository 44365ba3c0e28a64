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
from . import copies
from .salvage import is_damage, is_whole, salvaged
from .schema import MIGRATIONS, migrate, version_of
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
    path = _path(folder)
    if create:
        path.parent.mkdir(parents=True, exist_ok=True)
    stored = create or path.exists()
    with _connected(path, stored) as db:
        if 0 < (version := version_of(db)) < len(MIGRATIONS):
            copies.keep_before_migration(db, path, version)
        migrate(db)
        archive = Archive(db)
        archive.refresh()
        yield archive
        if stored:
            _keep_daily_copy(db, path)


@contextmanager
def open_readable() -> Iterator[tuple[Archive, str]]:
    """The archive and "". If it is damaged, a stand-in with what can be read, and the advice."""
    path = _path(None)
    with _connected(path, path.exists()) as db:
        if not is_whole(db):
            with closing(sqlite3.connect("", isolation_level=None)) as spare:  # a temporary file
                advice = f"The archive {path} is damaged, so only what can be read was written."
                yield salvaged(db, spare), f"{advice}\n{_way_back(path)} Then import your backups."
            return
    with open_archive(create=False) as archive:
        yield archive, ""


def _keep_daily_copy(db: sqlite3.Connection, path: Path) -> None:
    """The command has done its work, so a failure here is only told."""
    try:
        copies.keep_daily(db, path)
    except (OSError, sqlite3.DatabaseError) as error:
        print(f"No copy of {path} was kept: {error}.\n{_advice(error, path)}", file=sys.stderr)


def _path(folder: Path | None) -> Path:
    folder = folder or data_folder()
    if folder.is_file():
        raise Problem(f"{folder} is a file. Set TALLYBOX_HOME to a folder.")
    return folder / "archive.sqlite"


@contextmanager
def _connected(path: Path, stored: bool) -> Iterator[sqlite3.Connection]:
    try:
        with closing(_PatientConnection(path if stored else ":memory:")) as db:
            yield db
    except sqlite3.DatabaseError as error:
        advice = _advice(error, path)
        raise Problem(f"Cannot use the archive {path}: {error}.\n{advice}") from error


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


def _is(error: Exception, *names: str) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(names)


def _advice(error: Exception, path: Path) -> str:
    if _is(error, "SQLITE_BUSY", "SQLITE_LOCKED"):
        return "Close the other program that has it open, and try again."
    if _is(error, "SQLITE_NOTADB") or "schema" in str(error):
        return f"{_way_back(path)} Then import your backups, and sync."
    if is_damage(error):
        return "`tallybox export --format logs -o rescued.zip` saves what can be read of it."
    return "Check that its disk has room and that you may write there."


def _way_back(path: Path) -> str:
    copy = copies.newest(path)
    return f"Rename the archive, and copy {copy} to its place." if copy else "Rename the archive."
