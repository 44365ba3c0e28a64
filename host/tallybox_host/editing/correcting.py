"""Corrects what the archive says of games. Their logs stay as they are."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict, dataclass, fields
from datetime import datetime, timedelta
from typing import Any

from ..archive import Archive, Entry
from ..archive.corrected_result import OUTCOME, RESULT_EDITS
from ..archive.evenings import evenings
from ..import_export.new_play import check_names, numbered_teams
from ..problem import Problem, about
from ..report.narration import Narrator
from ..terminal import plain
from ..typed.results import (
    LONGEST_NOTE,
    check_agreement,
    read_name,
    read_names,
    read_ranks,
    read_scores,
    read_teams,
    read_text,
    read_winners,
)


@dataclass
class Correction:
    """None leaves a field alone, and an empty value takes its correction back.

    These names are the keys that the archive stores, and a Problem's `field` is one of them.
    """

    date: str | None = None
    players: str | None = None
    scores: str | None = None
    winners: Sequence[str] | None = None
    ranks: str | None = None
    teams: str | None = None
    kind: str | None = None  # this and the next are as in the engine's Result
    order: int | None = None
    title: str | None = None
    place: str | None = None
    note: str | None = None
    hidden: bool | None = None
    ignored: bool | None = None

    def __bool__(self) -> bool:
        return any(value is not None for value in vars(self).values())


FIELDS = tuple(field.name for field in fields(Correction))


def correct(
    archive: Archive, entries: Sequence[Entry], typed: Correction, by_evening: bool = False
) -> list[Entry]:
    """All of them or none. With `by_evening`, a typed time is that of each evening's first game."""
    changes = _read(typed)
    with archive.transaction():
        for games in evenings(list(entries)) if by_evening else [list(entries)]:
            for entry in games:
                later = _after(games[0], entry, changes) if by_evening else {}
                archive.edit(entry.id, _for_game(archive, entry, changes | later))
        return _again(archive, entries)


def corrected_fields(archive: Archive, entry: Entry) -> list[str]:
    """An added play's date, place and note are kept as corrections, with nothing behind them."""
    edits = archive.edits(entry.id)
    own = ("date", "place", "note") if entry.added else ()
    return [field for field in FIELDS if edits.get(field) and field not in own]


def take_back(archive: Archive, entry: Entry, wanted: Collection[str] = FIELDS) -> Entry:
    with archive.transaction():
        edits = archive.edits(entry.id)
        taken = [field for field in corrected_fields(archive, entry) if field in wanted]
        archive.edit(entry.id, {field: type(edits[field])() for field in taken})
        return archive.entry(entry.id)


def _again(archive: Archive, entries: Sequence[Entry]) -> list[Entry]:
    if len(entries) == 1:
        return [archive.entry(entries[0].id)]
    now = {entry.id: entry for entry in archive.entries()}
    return [now[entry.id] for entry in entries]


def _read(typed: Correction) -> dict[str, Any]:
    """As far as it can be read without a game."""
    from ..typed.dates import read_day

    readers: dict[str, Callable[[Any], object]] = {
        "date": read_day,
        "players": read_names,
        "winners": lambda names: [name for name in names if name.strip()],
        "title": lambda text: read_name(text, "The title"),
        "place": lambda text: read_text("The place", text),
        "note": lambda text: read_text("The note", text, LONGEST_NOTE),
    }
    changes = {field: value for field, value in asdict(typed).items() if value is not None}
    for field, read in readers.items():
        if changes.get(field):
            with about(field):
                changes[field] = read(changes[field])
    return changes


def _after(first: Entry, entry: Entry, changes: dict[str, Any]) -> dict[str, str]:
    """The device's clock says how long after the evening's first game this one began."""
    if "T" not in changes.get("date", "") or not (first.clock and entry.clock):
        return {}
    began = datetime.fromisoformat(changes["date"]) + timedelta(0, entry.clock[1] - first.clock[1])
    return {"date": began.isoformat("T", "minutes")}


def _for_game(archive: Archive, entry: Entry, changes: dict[str, Any]) -> dict[str, Any]:
    names, seats = changes.get("players"), len(entry.players)
    with about("players"):
        check_names([name for name in names or () if name not in _guests(entry)])
        if names and len(names) != seats:
            raise Problem(
                f"Game {entry.short_id} has {seats} seats, but there are {len(names)} names.\n"
                f"Give one for each, in this order: {plain(Narrator(entry).players())}."
            )
    if not changes.keys() & set(RESULT_EDITS):
        return changes
    edits, kept = archive.edits(entry.id), dict[str, Any]()
    if entry.played_on:  # what its later moves have set aside must not come back with this
        kept = {key: [] for key in OUTCOME}
    elif edits.get("winners") and not edits.get("basis") and changes.get("winners") != []:
        kept = {"kind": entry.kind}  # in format 2, the winners say it
    return kept | changes | _result(entry, changes) | {"basis": entry.basis}


def _guests(entry: Entry) -> list[str]:
    return [player.guest for player in entry.players]


def _result(entry: Entry, changes: dict[str, Any]) -> dict[str, Any]:
    seats, found = len(entry.players), dict[str, Any]()
    with about("scores"):
        if changes.get("scores"):
            found["scores"] = read_scores(changes["scores"], seats)
        elif "scores" in changes:
            found["order"] = changes.get("order", 0)
        elif changes.get("order") and not entry.scored:
            raise Problem(f"Game {entry.short_id} has no scores. Give those too.")
    with about("teams"):
        if changes.get("teams"):
            found["teams"] = numbered_teams(read_teams(changes["teams"], seats))
    with about("ranks"):
        if changes.get("ranks"):
            found["ranks"], found["winners"] = read_ranks(changes["ranks"], seats), []
    with about("winners"):
        if changes.get("winners") == []:
            found.setdefault("ranks", [])
        if changes.get("winners"):
            narrator, names = Narrator(entry), changes.get("players")
            called = [
                [names[at] if names else narrator.name(player), narrator.role(player)]
                for at, player in enumerate(entry.players)
            ]
            winners = read_winners(changes["winners"], called)
            check_agreement(winners, found.setdefault("ranks", []))
            found["winners"] = winners
    return found
