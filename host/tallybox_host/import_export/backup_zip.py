"""The raw logs as a zip, with all else that it takes to make an equal archive of them."""

import json
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime
from typing import IO, Any

from tallybox_engine.result import COMPETITIVE, COOPERATIVE, DRAW, EVERYBODY, NOBODY, SOLO

from ..archive import Archive, Entry, Receipt
from ..archive.corrections import GAME, PERSON, UNDATED, CorrectedField
from ..archive.device_documents import KeptState
from ..archive.merges import NAME
from ..problem import Problem

MANIFEST = "tallybox.json"
FORMAT = 3


def write(archive: Archive, entries: list[Entry], file: IO[bytes]) -> None:
    with tempfile.TemporaryFile() as draft:  # zipfile seeks, which /dev/null only pretends to do
        _pack(archive, entries, draft)
        draft.seek(0)
        shutil.copyfileobj(draft, file)


def _pack(archive: Archive, entries: list[Entry], file: IO[bytes]) -> None:
    games, noted = [], {game.id: game for game in archive.dates.noted()}
    with zipfile.ZipFile(file, "w") as packed:
        for entry in sorted(entries, key=lambda entry: noted[entry.id].arrival):
            game = entry.game if entry.game.isascii() and entry.game.isidentifier() else "game"
            names = []
            for nth, data in enumerate(archive.logs.versions(entry.id)):
                copy = f"{entry.id[12:]}~{nth + 1}" if nth else entry.id[12:]
                names.append(f"{abs(entry.number):04}.{game[:32]}.{entry.id[:12]}{copy}.log")
                _put(packed, names[-1], data)
            facts = {"id": entry.id, "game": entry.game, "device": entry.device, "files": names}
            dating = {"started": noted[entry.id].time, "numbering": noted[entry.id].numbering}
            games.append(facts | dating)
        left_out = noted.keys() - {entry.id for entry in entries}
        manifest = {
            "format": FORMAT,
            "games": games,
            "power_ups": [
                (*power_up, booted)
                for power_up, times in archive.dates.meetings().items()
                for booted in times
            ],
            "corrections": [
                one._asdict()
                for one in archive.corrections.all()
                if one.subject != GAME or one.name not in left_out
            ],
            "backups": list(map(asdict, archive.documents.all())),
        }
        _put(packed, MANIFEST, json.dumps(manifest, indent=1).encode())


def _put(packed: zipfile.ZipFile, name: str, data: bytes) -> None:
    """Without the time, since a zip cannot hold every one that a wrong clock can show."""
    packed.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


def read_manifest(data: bytes) -> dict[str, Any]:
    """Checked throughout, since what it says goes into the archive."""
    try:
        manifest = json.loads(data)
        if manifest["format"] > FORMAT:
            raise Problem("is from a newer release. Upgrade Tallybox to import it.")
        for game in manifest["games"]:
            _need(str, game["id"], game["game"], game["device"], *game["files"])
            _need_time(game["started"])
            _need_count(game.setdefault("numbering", None) or 0)
        for device, power_up, booted in manifest["power_ups"]:
            _need(str, device)
            _need(int, power_up)
            _need_time(booted)
        manifest["corrections"] = list(_corrections(manifest))
        for correction in manifest["corrections"]:
            _need_correction(correction)
        kept = [KeptState(**{"marks": []} | one) for one in manifest.get("backups", [])]
        for state in kept:
            _need(list, state.marks)
            _need(str, state.device, *state.marks)
            _need(dict, state.documents)
            _need_time(state.taken)
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise Problem("is damaged, so its dates and corrections are left out.") from None
    return dict(manifest, backups=kept)


def restore(
    archive: Archive, manifest: dict[str, Any], receipts: dict[str, Receipt]
) -> list[Problem]:
    """`receipts` says what became of each file. Of two corrections, the later stands.

    Returns a Problem for each pair of which neither is known to be later.
    """
    taken = [
        (game, receipts[name])
        for game in manifest["games"]
        for name in game["files"]
        if name in receipts
    ]
    ids = {game["id"]: receipt.id for game, receipt in taken}  # ID here may be ID-2 there
    theirs = [
        one._replace(name=ids.get(one.name, one.name)) if one.subject == GAME else one
        for one in manifest["corrections"]
    ]
    with archive.transaction():
        _adopt_numberings(archive, taken)
        for game, receipt in taken:
            archive.dates.begun_by(receipt.id, game["started"])
        for device, power_up, booted in manifest["power_ups"]:
            archive.dates.adopt_power_up(device, power_up, booted)
        archive.corrections.adopt(theirs)
        for state in manifest["backups"]:
            archive.documents.keep(state)
        ours = {one[:3]: one for one in archive.corrections.all()}
    return [
        Problem(
            f"gives {one.subject} {one.name} another {one.field}: {one.value!r}. "
            "It is not known to be later, so this archive's stays. `tallybox edit` settles it."
        )
        for one in theirs
        if one.made == ours[one[:3]].made and one.value != ours[one[:3]].value
    ]


def _corrections(manifest: dict[str, Any]) -> Iterator[CorrectedField]:
    """Formats 1 and 2 have them without times."""
    if manifest["format"] > 2:
        yield from (CorrectedField(**one) for one in manifest["corrections"])
        return
    for game in manifest["games"]:
        for field, value in game["edits"].items():
            yield CorrectedField(GAME, game["id"], field, value, UNDATED)
    for spelling, name in manifest["spellings"].items():
        yield CorrectedField(PERSON, spelling, NAME, name, UNDATED)


def _adopt_numberings(archive: Archive, taken: list[tuple[dict[str, Any], Receipt]]) -> None:
    """Two PCs may have seen a device wiped unequally often. The games that both have say by how
    many times.
    """
    ours = {game.id: game.numbering for game in archive.dates.noted()}
    new = {one.id for _, one in taken if one.status == "new"}
    taken = [(game, receipt) for game, receipt in taken if game["numbering"] is not None]
    ahead = {
        game["device"]: max(0, ours[receipt.id] - game["numbering"])
        for game, receipt in taken
        if receipt.id not in new
    }
    for game, receipt in taken:
        theirs = game["numbering"] + ahead.get(game["device"], 0)
        if receipt.id in new or theirs > ours[receipt.id]:
            archive.dates.adopt_numbering(receipt.id, theirs)


def _need(kind: type, *values: Any) -> None:
    for value in values:
        if type(value) is not kind:
            raise TypeError
        if isinstance(value, str):
            value.encode()


def _need_time(seconds: int) -> None:
    _need(int, seconds)
    if abs(seconds) >= 2**34:
        raise ValueError


def _need_count(count: int) -> None:
    _need(int, count)
    if abs(count) >= 2**32:
        raise ValueError


def _need_correction(one: CorrectedField) -> None:
    _need(str, one.subject, one.name, one.field)
    _need(int, one.made)
    _need_time(one.made // 1000)
    if one.subject == GAME:
        _need_edits(**{} if one.value is None else {one.field: one.value})
    elif one.field == NAME:
        _need(str, one.value)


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
    ranks: Any = None,
    teams: Any = None,
    kind: str = "",
    ignored: bool = False,
    basis: int = 0,
) -> None:
    seats = [] if winners in (EVERYBODY, NOBODY, DRAW) else winners or []
    _need(list, players or [], scores or [], seats, ranks or [], teams or [])
    _need(str, date, place, note, title, *(players or []))
    for count in (order, basis, *seats, *(ranks or []), *(teams or [])):
        _need_count(count)
    for score in scores or []:
        _need_count(int(score) if isinstance(score, float) else 0 if score is None else score)
    _need(bool, hidden, ignored)
    if kind not in ("", COMPETITIVE, COOPERATIVE, SOLO):
        raise ValueError
    if date:
        when = datetime.fromisoformat(date)
        if date not in (when.date().isoformat(), when.isoformat("T", "minutes")[:16]):
            raise ValueError
        _need_time(int(when.timestamp()))
