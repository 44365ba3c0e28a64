"""Takes log files, folders of them and zips into the archive, however they were copied."""

import codecs
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from tallybox_engine import record

from ..archive import LARGEST_LOG, Archive, Receipt, playback
from ..problem import Problem
from . import backup_zip

NAME = re.compile(r"\d+\.(?P<game>\w+)\.(?P<id>[0-9a-f]{12})\b", re.ASCII)
BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)

Outcome = tuple[str, Receipt | Problem]  # with its source, which a Problem's text follows
Opener = Callable[[], IO[bytes]]


def import_path(archive: Archive, path: Path) -> Iterator[Outcome]:
    """What became of each log there. One that fails does not stop the others."""
    if path.is_dir():
        found = sorted(file for file in path.rglob("*") if file.is_file())
        files = {file.relative_to(path).as_posix(): _opener(file) for file in found}
        yield from _import_many(archive, path, files)
    elif path.is_file() and (path.suffix.lower() == ".zip" or zipfile.is_zipfile(path)):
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
    else:
        yield str(path), _import_one(archive, path.name, _opener(path))


def as_on_the_device(data: bytes) -> bytes:
    """Undo what an editor or a copy in text mode does: a byte-order mark, UTF-16, line ends."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    elif data[:4] in (b"h\0{\0", b"\0h\0{"):
        data = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace").encode()
    data = data.removeprefix(codecs.BOM_UTF8)
    if data.count(b"\r") >= data.count(b"\n"):  # a stray one is damage, and stays
        data = re.sub(rb"\r+\n|\r", b"\n", data)
    if playback.header_of(data.lstrip()):
        data = data.lstrip()
    return data.rstrip() + b"\n" if data.endswith(b"\n") else data


def _opener(file: Path) -> Opener:
    return lambda: file.open("rb")


def _import_many(archive: Archive, place: Path, files: dict[str, Opener]) -> Iterator[Outcome]:
    # A leading dot marks the files that macOS leaves on a card.
    names = {key: PurePosixPath(key).name for key in files}
    logs = [key for key in files if re.fullmatch(r"[^.].*\.log(\.txt)?", names[key].lower())]
    if not logs:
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
    ids = {}
    for key in sorted(logs, key=lambda key: place_of.get(names[key], len(place_of))):
        outcome = _import_one(archive, names[key], files[key], exported.get(names[key]))
        if isinstance(outcome, Receipt):
            ids[names[key]] = outcome.id
        yield str(place / key), outcome
    for manifest in manifests:
        backup_zip.restore(archive, manifest, ids)


def _import_one(
    archive: Archive, name: str, opener: Opener, exported: dict[str, str] | None = None
) -> Receipt | Problem:
    try:
        data = _read(opener)
    except Problem as problem:
        return problem
    if exported:  # it was in an archive, so it is kept whatever it holds
        return archive.store(data, exported["id"][:12], exported["game"], exported["device"])
    data = as_on_the_device(data)
    if not data.strip():
        return Problem("is empty. Copy it from the device again.")
    kinds = [found[0] for found in playback.records(data) if found]
    if not kinds:
        return Problem("is not a Tallybox log. Give the .log files from the device.")
    if kinds.count(record.HEADER) > 1:
        return Problem("holds several logs joined together. Give each as a file of its own.")
    named = NAME.match(name.lower())
    if named and not playback.header_of(data):
        return archive.store(data, named["id"], named["game"])
    return archive.store(data)


def _read(opener: Opener) -> bytes:
    try:
        with opener() as file:
            data = file.read(LARGEST_LOG + 1)
    except OSError as error:
        raise Problem(f"cannot be read: {error.strerror or error}. Check the name.") from error
    except BAD_ZIP as error:
        raise Problem("cannot be unpacked. Copy or export the zip again.") from error
    if len(data) > LARGEST_LOG:
        raise Problem(
            f"is over {LARGEST_LOG >> 20} MB, which no log is. Give the device's .log files."
        )
    return data
