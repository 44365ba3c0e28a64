"""One game as the archive lists it: its summary, with the user's corrections applied."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any

COLUMNS = "id, device, number, started, estimated, summary, edits"


@dataclass(slots=True)
class Participant:
    seat: int
    name: str  # "" if they gave none
    role: str  # word keys between spaces
    rank: int  # 1 for a winner; 0 while the game runs, or if nobody won
    score: int
    figures: dict[str, int]


@dataclass(slots=True)
class Entry:
    id: str
    device: str
    number: int
    game: str
    title: str  # of a user's own game
    state: str  # "running", "finished" or "unreadable"
    date: datetime  # local
    estimated: bool
    timed: bool  # the time of day is known too
    seconds: int
    moves: int
    players: list[Participant]
    place: str
    note: str
    hidden: bool
    lost: int
    newer: bool

    @property
    def short_id(self) -> str:
        log_id, dash, copy = self.id.partition("-")
        return log_id[:8] + dash + copy

    @property
    def winners(self) -> list[Participant]:
        return [player for player in self.players if player.rank == 1]


def entry_of(row: tuple[Any, ...], spellings: dict[str, str]) -> Entry:
    """`row` holds COLUMNS."""
    id, device, number, started, estimated, summary, edits = row
    summary, edits = json.loads(summary), json.loads(edits) if edits != "{}" else {}
    players = [Participant(at, *seat) for at, seat in enumerate(summary["seats"], 1)]
    for player, name in zip(players, edits.get("players", ()), strict=False):
        player.name = name
    for player in players:
        player.name = spellings.get(player.name, player.name)
    typed = edits.get("date", "")
    # A day without a time stands at noon, so that it is the same day in UTC.
    when = typed if "T" in typed else typed + "T12:00"
    return Entry(
        id=id,
        device=device,
        number=number,
        game=summary["game"],
        title=summary["title"],
        state=summary["state"],
        date=datetime.fromisoformat(when) if typed else datetime.fromtimestamp(started),
        estimated=bool(estimated and not typed),
        timed="T" in typed if typed else not estimated,
        seconds=summary["seconds"],
        moves=summary["moves"],
        players=players,
        place=edits.get("place", ""),
        note=edits.get("note", ""),
        hidden=edits.get("hidden", False),
        lost=summary["lost"],
        newer=summary["newer"],
    )
