"""Dated copies of the archive, in a folder beside it, to go back to."""

import sqlite3
import tempfile
import time
from contextlib import closing
from datetime import date
from pathlib import Path

from .salvage import is_whole

DAYS_KEPT = 3
RENEWED_AFTER = 3600  # seconds. Copying a large archive would slow each of a row of edits


def keep_daily(db: sqlite3.Connection, archive: Path) -> None:
    """Renew today's copy if the archive has changed. A damaged archive replaces none."""
    if last := newest(archive):
        made = last.stat().st_mtime
        if archive.stat().st_mtime < made or abs(time.time() - made) < RENEWED_AFTER:
            return
    today = _folder(archive) / f"archive-{date.today()}.sqlite"
    _copy(db, today)
    others = [one for one in _by_age(archive, "archive-????-??-??.sqlite") if one != today]
    for old in others[: 1 - DAYS_KEPT]:
        old.unlink(missing_ok=True)


def keep_before_migration(db: sqlite3.Connection, archive: Path, version: int) -> None:
    _copy(db, _folder(archive) / f"archive-{date.today()}-format-{version}.sqlite")


def newest(archive: Path) -> Path | None:
    return next(reversed(_by_age(archive, "archive-*.sqlite")), None)


def _folder(archive: Path) -> Path:
    return archive.with_name("copies")


def _by_age(archive: Path, pattern: str) -> list[Path]:
    return sorted(_folder(archive).glob(pattern), key=lambda copy: copy.stat().st_mtime)


def _copy(db: sqlite3.Connection, target: Path) -> None:
    """Whole and sound, or not at all."""
    target.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, target.name)
        with closing(sqlite3.connect(draft)) as copy:
            db.backup(copy)
            if not is_whole(copy):
                raise sqlite3.DatabaseError("a page of it is malformed")
        draft.replace(target)
