"""Takes log files into the archive, alone or in a folder or a zip, such as a backup."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from ..archive import LARGEST_LOG, Archive, Receipt, playback
from ..problem import Problem
from . import backup_zip
from .log_file import as_on_the_device
from .sheet.workbook import OTHER_WORKBOOKS

NAME = re.compile(r"\d+\.(?P<game>\w+)\.(?P<id>[0-9a-f]{12})\b", re.ASCII)
BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)

Outcome = tuple[str, Receipt | Problem]  # with its source, which a Problem's text follows
Opener = Callable[[], IO[bytes]]


def single_file(path: Path) -> bytes | None:
    """Its contents, or None if it is a folder or a zip, and so for import_logs().

    A Problem's text follows the file's name.
    """
    suffix = path.suffix.lower()
    if path.is_dir() or suffix == ".zip":
        return None
    if path.is_file() and suffix not in (".xlsx", *OTHER_WORKBOOKS) and _is_a_plain_zip(path):
        return None
    return _read(_opener(path))


def _is_a_plain_zip(path: Path) -> bool:
    with suppress(OSError, *BAD_ZIP), zipfile.ZipFile(path) as packed:
        return "xl/workbook.xml" not in packed.namelist()
    return False


def import_logs(archive: Archive, path: Path) -> Iterator[Outcome]:
    """What became of each game there. A file that fails does not stop the others."""
    if path.is_dir():
        found = sorted(file for file in path.rglob("*") if file.is_file())
        files = {file.relative_to(path).as_posix(): _opener(file) for file in found}
        yield from _import_many(archive, path, files)
    else:
        try:
            packed = zipfile.ZipFile(path)
        except (OSError, *BAD_ZIP):
            yield str(path), Problem("is not a whole zip file. Copy or export it again.")
            return
        with packed:
            members: dict[str, Opener] = {
                name: partial(packed.open, name) for name in packed.namelist()
            }
            yield from _import_many(archive, path, members)


def _opener(file: Path) -> Opener:
    return lambda: file.open("rb")


def _import_many(archive: Archive, place: Path, files: dict[str, Opener]) -> Iterator[Outcome]:
    # A leading dot marks the files that macOS leaves on a card.
    names = {key: PurePosixPath(key).name for key in files}
    logs = [key for key in files if re.fullmatch(r"[^.].*\.log(\.txt)?", names[key].lower())]
    if not logs and backup_zip.MANIFEST not in names.values():
        yield str(place), Problem("holds no .log files. Give the folder with the device's games.")
    manifests = []
    for key in files:
        if names[key] == backup_zip.MANIFEST:
            try:
                manifests.append(backup_zip.read_manifest(_read(files[key])))
            except Problem as problem:
                yield str(place / key), problem
    exported = {name: game for one in manifests for game in one["games"] for name in game["files"]}
    place_of = {name: at for at, name in enumerate(exported)}
    receipts = {}
    for key in sorted(logs, key=lambda key: place_of.get(names[key], len(place_of))):
        outcome = _import_one(archive, names[key], files[key], exported.get(names[key]))
        if isinstance(outcome, Receipt):
            receipts[names[key]] = outcome
        yield str(place / key), outcome
    for manifest in manifests:
        yield from ((str(place), one) for one in backup_zip.restore(archive, manifest, receipts))


def _import_one(
    archive: Archive, name: str, opener: Opener, exported: dict[str, str] | None = None
) -> Receipt | Problem:
    try:
        data = _read(opener)
        if exported:  # it was in an archive, so it is kept whatever it holds
            return archive.store(data, exported["id"][:12], exported["game"], exported["device"])
        log = as_on_the_device(data)
    except Problem as problem:
        return problem
    if not log:
        return Problem("is not a Tallybox log. Give the .log files from the device.")
    return store_log(archive, name, log)


def store_log(archive: Archive, name: str, log: bytes) -> Receipt:
    """The file's name stands in for a damaged header."""
    named = NAME.match(name.lower())
    if named and not playback.header_of(log):
        return archive.store(log, named["id"], named["game"])
    return archive.store(log)


def _read(opener: Opener) -> bytes:
    try:
        with opener() as file:
            data = file.read(LARGEST_LOG + 1)
    except OSError as error:
        raise Problem(f"cannot be read: {error.strerror or error}. Check the name.") from error
    except BAD_ZIP as error:
        raise Problem("cannot be unpacked. Copy or export the zip again.") from error
    if len(data) > LARGEST_LOG:
        raise Problem(f"is over {LARGEST_LOG >> 20} MB, which no log or file of plays is.")
    return data
