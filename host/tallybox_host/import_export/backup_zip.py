"""The raw logs as a zip, with the dates and corrections that make an equal archive of them."""

import json
import zipfile
from datetime import datetime
from typing import IO, Any

from ..archive import Archive, Entry
from ..problem import Problem

MANIFEST = "tallybox.json"
FORMAT = 1


def write(archive: Archive, entries: list[Entry], file: IO[bytes]) -> None:
    games = []
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for entry in sorted(entries, key=lambda entry: (entry.id[:12], len(entry.id), entry.id)):
            game = entry.game if entry.game.isascii() and entry.game.isidentifier() else "game"
            names = []
            for nth, data in enumerate(archive.versions(entry.id)):
                copy = f"{entry.id[12:]}~{nth + 1}" if nth else entry.id[12:]
                names.append(f"{abs(entry.number):04}.{game[:32]}.{entry.id[:12]}{copy}.log")
                packed.writestr(names[-1], data)
            facts = {"id": entry.id, "game": entry.game, "device": entry.device, "files": names}
            games.append(facts | archive.timing(entry.id) | {"edits": archive.edits(entry.id)})
        manifest = {
            "format": FORMAT,
            "games": games,
            "power_ups": archive.power_ups(),
            "spellings": archive.spellings(),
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
            _need_edits(**game["edits"])
        for device, power_up, booted in manifest["power_ups"]:
            _need(str, device)
            _need(int, power_up)
            _need_time(booted)
        _need(str, *manifest["spellings"], *manifest["spellings"].values())
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise Problem("is damaged, so its dates and corrections are left out.") from None
    return dict(manifest)


def restore(archive: Archive, manifest: dict[str, Any], ids: dict[str, str]) -> None:
    """`ids` gives the game that each file became. What the archive already says stands."""
    with archive.transaction():
        for game in manifest["games"]:
            for id in {ids[name] for name in game["files"] if name in ids}:
                archive.adopt_timing(id, game["started"], game["estimated"])
                archive.edit(id, game["edits"] | archive.edits(id))
        for device, power_up, booted in manifest["power_ups"]:
            archive.adopt_power_up(device, power_up, booted)
        ours = archive.spellings()
        for spelling, name in manifest["spellings"].items():
            if spelling not in ours and ours.get(name) != spelling:
                archive.merge(spelling, name)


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


def _need_edits(
    date: str = "", place: str = "", note: str = "", hidden: bool = False, players: Any = None
) -> None:
    _need(list, players or [])
    _need(str, date, place, note, *(players or []))
    _need(bool, hidden)
    if date:
        when = datetime.fromisoformat(date)
        if date not in (when.date().isoformat(), when.isoformat("T", "minutes")[:16]):
            raise ValueError
        _need_time(int(when.timestamp()))
