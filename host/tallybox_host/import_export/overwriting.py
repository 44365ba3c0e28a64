"""An export replaces a file only if the archive is sure to hold all that is in it."""

import csv
import hashlib
import json
import sqlite3
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..archive import Archive, Receipt
from ..problem import Problem
from ..words.wordbook import LANGUAGES
from . import as_csv, as_json, limits
from .import_logs import import_logs

_REPORT = (b"<!doctype html>", b"<title>Tallybox")


def check_nothing_is_lost(archive: Archive, path: Path | None) -> None:
    if not path or str(path) == "-" or not path.is_file() or not path.stat().st_size:
        return
    with path.open("rb") as file:
        start = file.read(1000)
    if not (
        all(mark in start for mark in _REPORT)  # only a view of the games, which nobody edits
        or archive.db.execute("SELECT 1 FROM exports WHERE sha256 = ?", (_sum(path),)).fetchone()
        or (start.startswith(b"PK") and _backup_adds_nothing(archive, path))
        or _says_what_we_would(archive, path, start)
    ):
        raise Problem(
            f"{path} may hold what this archive lacks, so it is not replaced.\n"
            f"Give -o another name. To take its games in, use `tallybox import {path}`."
        )


def note_export(archive: Archive, path: Path | None) -> None:
    """While the file stays as it is, all in it comes from this archive."""
    if path and str(path) != "-" and path.is_file():
        with suppress(sqlite3.Error):  # an archive that cannot be written can still be exported
            archive.db.execute("INSERT OR IGNORE INTO exports VALUES (?)", (_sum(path),))


def _sum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _backup_adds_nothing(archive: Archive, path: Path) -> bool:
    """It tries an import of the file, and takes it back."""

    def contents() -> object:
        return archive.corrections.all(), archive.documents.all(), archive.dates.meetings()

    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as packed, archive.trial():
        before = contents()
        outcomes = [outcome for _, outcome in import_logs(archive, path)]
        same = all(isinstance(one, Receipt) and one.status == "same" for one in outcomes)
        return same and len(packed.namelist()) <= len(outcomes) + 1 and contents() == before
    return False


def _says_what_we_would(archive: Archive, path: Path, start: bytes) -> bool:
    """As our CSV or JSON may that another PC or release wrote, or that went through a pipe."""
    is_csv, delimiter = start.startswith(b"\xef\xbb\xbfid"), start[5:6].decode("latin-1")
    if not (is_csv or start.startswith(b"[")) or path.stat().st_size > limits.LARGEST:
        return False

    def records(texts: Iterable[str]) -> Iterator[dict[str, Any]]:
        text = "".join(texts).removeprefix("\ufeff")
        lines = text.splitlines(keepends=True)
        return iter(csv.DictReader(lines, delimiter=delimiter) if is_csv else json.loads(text))

    with suppress(Problem, ValueError, TypeError, LookupError, csv.Error, RecursionError):
        limits.check_json(data := path.read_bytes())
        theirs = list(records([data.decode()]))
        ids = {record["id"].lstrip("'") for record in theirs if isinstance(record["id"], str)}
        entries = [entry for entry in archive.entries() if entry.id in ids]
        for language in LANGUAGES:
            if not is_csv:
                texts = as_json.games_json(archive, entries, language)
            elif theirs and "number" in theirs[0]:
                texts = as_csv.moves_csv(archive, entries, language, delimiter)
            else:
                texts = as_csv.games_csv(entries, language, delimiter)
            ours = {(one["id"], one.get("number")): one for one in records(texts)}
            if all(_within(one, ours.get((one["id"], one.get("number")))) for one in theirs):
                return True
    return False


def _within(theirs: Any, ours: Any) -> bool:
    """Whether ours says all that theirs does. It may say more."""
    if isinstance(theirs, dict) and isinstance(ours, dict):
        return all(_within(value, ours.get(key)) for key, value in theirs.items())
    if isinstance(theirs, list) and isinstance(ours, list):
        return len(theirs) <= len(ours) and all(map(_within, theirs, ours))
    return theirs in (None, "", ours)
