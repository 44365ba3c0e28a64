"""The raw logs as a zip, with all else that it takes to make an equal archive of them."""

import json
import shutil
import tempfile
import zipfile
from dataclasses import asdict
from datetime import datetime
from typing import IO, Any

from ..archive import Archive, Entry, Receipt
from ..archive.device_documents import Backup
from ..archive.ranking import EVERYBODY, NOBODY
from ..problem import Problem

MANIFEST = "tallybox.json"
FORMAT = 2


def write(archive: Archive, entries: list[Entry], file: IO[bytes]) -> None:
    with tempfile.TemporaryFile() as draft:  # zipfile seeks, which /dev/null only pretends to do
        _pack(archive, entries, draft)
        draft.seek(0)
        shutil.copyfileobj(draft, file)


def _pack(archive: Archive, entries: list[Entry], file: IO[bytes]) -> None:
    games, timings = [], archive.timings()
    arrival = {id: at for at, id in enumerate(timings)}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for entry in sorted(entries, key=lambda entry: arrival[entry.id]):
            game = entry.game if entry.game.isascii() and entry.game.isidentifier() else "game"
            names = []
            for nth, data in enumerate(archive.versions(entry.id)):
                copy = f"{entry.id[12:]}~{nth + 1}" if nth else entry.id[12:]
                names.append(f"{abs(entry.number):04}.{game[:32]}.{entry.id[:12]}{copy}.log")
                packed.writestr(names[-1], data)
            facts = {"id": entry.id, "game": entry.game, "device": entry.device, "files": names}
            games.append(facts | timings[entry.id] | {"edits": archive.edits(entry.id)})
        manifest = {
            "format": FORMAT,
            "games": games,
            "power_ups": archive.power_ups(),
            "spellings": archive.spellings(parted=True),
            "backups": list(map(asdict, archive.backups.all())),
        }
        packed.writestr(MANIFEST, json.dumps(manifest, indent=1))


def read_manifest(data: bytes) -> dict[str, Any]:
    """Checked throughout, since what it says goes into the archive."""
    try:
        manifest = json.loads(data)
        if manifest["format"] > FORMAT:
            raise Problem("is from a newer release. Upgrade Tallybox to import it.")
        for game in manifest["games"]:
            _need(str, game["id"], game["game"], game["device"], *game["files"])
            _need(bool, game["estimated"])
            _need_time(game["started"])
            _need_count(game.setdefault("numbering", None) or 0)
            _need_edits(**game["edits"])
        for device, power_up, booted in manifest["power_ups"]:
            _need(str, device)
            _need(int, power_up)
            _need_time(booted)
        _need(str, *manifest["spellings"], *manifest["spellings"].values())
        manifest["backups"] = [Backup(**one) for one in manifest.get("backups", [])]
        for backup in manifest["backups"]:
            _need(str, backup.device)
            _need(dict, backup.documents)
            _need_time(backup.taken)
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise Problem("is damaged, so its dates and corrections are left out.") from None
    return dict(manifest)


def restore(archive: Archive, manifest: dict[str, Any], receipts: dict[str, Receipt]) -> None:
    """`receipts` says what became of each file. What the archive already says stands."""
    taken = [
        (game, receipts[name])
        for game in manifest["games"]
        for name in game["files"]
        if name in receipts
    ]
    with archive.transaction():
        _adopt_numberings(archive, taken)
        for game, receipt in taken:
            archive.adopt_timing(receipt.id, game["started"], game["estimated"])
            archive.edit(receipt.id, game["edits"] | archive.edits(receipt.id))
        _adopt_backups(archive, manifest["backups"])
        for device, power_up, booted in manifest["power_ups"]:
            archive.adopt_power_up(device, power_up, booted)
        ours = archive.spellings(parted=True)
        for spelling, name in manifest["spellings"].items():
            if spelling not in ours and ours.get(name) != spelling:
                archive.merge(spelling, name)


def _adopt_numberings(archive: Archive, taken: list[tuple[dict[str, Any], Receipt]]) -> None:
    """Two PCs may have seen a device wiped unequally often. The games that both have say by how
    many times.
    """
    timings, new = archive.timings(), {one.id for _, one in taken if one.status == "new"}
    taken = [(game, receipt) for game, receipt in taken if game["numbering"] is not None]
    ahead = {
        game["device"]: max(0, timings[receipt.id]["numbering"] - game["numbering"])
        for game, receipt in taken
        if receipt.id not in new
    }
    for game, receipt in taken:
        theirs = game["numbering"] + ahead.get(game["device"], 0)
        if receipt.id in new or theirs > timings[receipt.id]["numbering"]:
            archive.adopt_numbering(receipt.id, theirs)


def _adopt_backups(archive: Archive, backups: list[Backup]) -> None:
    """Those from before this archive first met the device, or after it last did."""
    for device in dict.fromkeys(backup.device for backup in backups):
        ours, met = archive.backups.of(device), archive.backups.first_taken(device)
        known = [backup.documents for backup in ours]
        theirs = [one for one in backups if one.device == device and one.documents not in known]
        unseen = [one for one in theirs if not ours or not met <= one.taken <= ours[-1].taken]
        if unseen:
            archive.backups.replace(device, sorted(unseen + ours, key=lambda one: one.taken))


def _need(kind: type, *values: Any) -> None:
    for value in values:
        if type(value) is not kind:
            raise TypeError
        if isinstance(value, str):
            value.encode()


def _need_time(seconds: int) -> None:
    _need(int, seconds)
    if not 86400 < seconds < 2**34:
        raise ValueError


def _need_count(count: int) -> None:
    _need(int, count)
    if abs(count) >= 2**32:
        raise ValueError


def _need_edits(
    date: str = "",
    place: str = "",
    note: str = "",
    title: str = "",
    hidden: bool = False,
    order: int = 0,
    players: Any = None,
    scores: Any = None,
    winners: Any = None,
) -> None:
    seats = [] if winners in (EVERYBODY, NOBODY) else winners or []
    _need(list, players or [], scores or [], seats)
    _need(str, date, place, note, title, *(players or []))
    for count in (order, *seats, *(score for score in scores or [] if score is not None)):
        _need_count(count)
    _need(bool, hidden)
    if date:
        when = datetime.fromisoformat(date)
        if date not in (when.date().isoformat(), when.isoformat("T", "minutes")[:16]):
            raise ValueError
        _need_time(int(when.timestamp()))
