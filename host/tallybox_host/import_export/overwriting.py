"""Keeps an export from replacing a file that holds more than the archive does."""

from pathlib import Path

from ..archive import Archive, Receipt
from ..problem import Problem
from .import_files import import_path
from .log_file import NoGames


def check_nothing_is_lost(archive: Archive, path: Path | None) -> None:
    """It tries an import of the file, and takes it back. If that adds anything, the file stays."""
    if not path or str(path) == "-" or path.suffix == ".html" or not path.is_file():
        return
    with archive.trial():
        before = _contents(archive)
        outcomes = [outcome for _, outcome in import_path(archive, path)]
        new = any(isinstance(one, Receipt) and one.status != "same" for one in outcomes)
        # One that is half understood is a backup or a table of plays, and may hold anything.
        unclear = any(isinstance(one, Problem) and not isinstance(one, NoGames) for one in outcomes)
        more = new or _contents(archive) != before
    if more or unclear:
        raise Problem(
            f"{path} {'holds' if more else 'may hold'} what this archive lacks, "
            "so it is not replaced.\n"
            f"Take it in with `tallybox import {path}`, or give -o another name."
        )


def _contents(archive: Archive) -> object:
    return archive.corrections.all(), archive.documents.all()
