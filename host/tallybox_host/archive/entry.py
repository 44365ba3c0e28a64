"""One game as the archive lists it: its summary, with the user's corrections applied."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from tallybox_engine.result import COMPETITIVE, COOPERATIVE, Result

from .corrected_result import OUTCOME, RESULT_EDITS, corrected_result
from .released_result import released_result
from .timeline import Start


@dataclass(slots=True)
class Participant:
    seat: int
    name: str  # "" if they gave none
    role: str  # word keys between spaces, or a user's own words after "text:"
    rank: int  # the place of their side; 0 while the game runs, or if nobody won
    score: float | None
    figures: dict[str, int]  # only those that are known
    team: int = 0  # partners have one number, from 1
    guest: str = ""  # what a seat that is not one person is called. It then has no name


@dataclass(slots=True)
class Entry:
    id: str
    device: str
    number: int
    game: str
    title: str  # of a user's own game, or as corrected
    state: str  # "running", "finished" or "unreadable"
    date: datetime  # local
    estimated: bool
    timed: bool  # the time of day is known too
    clock: tuple[int, int] | None  # its evening's first power-up, and the seconds from that
    seconds: int  # 0 if not known
    moves: int
    players: list[Participant]
    kind: str  # this and the next three are as in the engine's Result
    draw: bool
    order: int
    teams: list[int]
    undecided: bool  # it was played to its end, but its result is not known
    ignored: bool  # by the statistics
    basis: int  # see summary._basis()
    unit: list[str]  # the phrase for what the scores count
    added: bool  # on the PC, so it has no moves
    place: str
    note: str
    hidden: bool
    lost: int
    newer: bool
    corrected: bool = False  # so its result may not be the one that its moves lead to
    played_on: bool = False  # since its result was corrected, so that correction is set aside

    @property
    def short_id(self) -> str:
        log_id, dash, copy = self.id.partition("-")
        return log_id[:8] + dash + copy

    @property
    def winners(self) -> list[Participant]:
        return [player for player in self.players if player.rank == 1 and not self.draw]

    @property
    def ranking(self) -> list[Participant]:
        return sorted(self.players, key=lambda player: (not player.rank, player.rank))

    @property
    def scored(self) -> bool:
        return any(player.score is not None for player in self.players)

    @property
    def counted(self) -> bool:
        """Whether its result goes into anybody's statistics."""
        return self.state == "finished" and not (self.ignored or self.undecided)

    @property
    def competitive(self) -> bool:
        return self.kind == COMPETITIVE

    @property
    def cooperative(self) -> bool:
        return self.kind == COOPERATIVE

    @property
    def result(self) -> Result:
        scores = [player.score for player in self.players]
        result = Result(scores, tuple(self.unit), self.order, self.teams, self.kind)
        result.ranks, result.draw = [player.rank for player in self.players], self.draw
        return result


def entry_of(
    id: str, device: str, number: int, summary: dict[str, Any], edits: dict[str, Any], start: Start
) -> Entry:
    players = [Participant(at, *seat) for at, seat in enumerate(summary["seats"], 1)]
    for player, name in zip(players, edits.get("players") or (), strict=False):
        player.name = name
    for player in players:
        if player.seat in summary["guests"] and player.name == summary["seats"][player.seat - 1][0]:
            player.name, player.guest = "", player.name or "?"
    typed = edits.get("date", "")
    # A day without a time stands at noon, so that it is the same day in UTC.
    when = typed if "T" in typed else typed + "T12:00"
    entry = Entry(
        id=id,
        device=device,
        number=number,
        game=summary["game"],
        title=edits.get("title") or summary["title"],
        state=summary["state"],
        date=datetime.fromisoformat(when) if typed else datetime.fromtimestamp(start.time),
        estimated=start.estimated and not typed,
        timed="T" in typed if typed else not start.estimated,
        clock=start.clock,
        seconds=summary["seconds"],
        moves=summary["moves"],
        players=players,
        kind=summary["kind"],
        draw=summary["draw"],
        order=summary["order"],
        teams=summary["teams"],
        undecided=summary["undecided"],
        ignored=edits.get("ignored", summary["ignored"]),
        basis=summary["basis"],
        unit=summary["unit"],
        added=summary["added"],
        place=edits.get("place", ""),
        note=edits.get("note", ""),
        hidden=edits.get("hidden", False),
        lost=summary["lost"],
        newer=summary["newer"],
    )
    if players and edits and any(map(edits.get, RESULT_EDITS)):
        _correct(entry, edits)
    if len(players) > 2:
        _number_teams(entry)
    return entry


def _correct(entry: Entry, edits: dict[str, Any]) -> None:
    if (edits.get("basis") or entry.basis) != entry.basis and any(map(edits.get, OUTCOME)):
        entry.played_on, edits = True, edits | dict.fromkeys(OUTCOME)
    before = entry.result
    if edits.get("basis"):
        result = corrected_result(before, edits)
    else:
        result = released_result(before, edits, bool(entry.title))
    for player, rank, score in zip(entry.players, result.ranks, result.scores, strict=True):
        player.rank, player.score = rank, score
    entry.kind, entry.draw, entry.order = result.kind, result.draw, result.order
    entry.teams, entry.corrected = list(result.teams), vars(result) != vars(before)
    if edits.get("winners") or any(result.ranks):
        entry.state, entry.undecided = "finished", False


def _number_teams(entry: Entry) -> None:
    sides = entry.result.sides()
    teams = [side for side in dict.fromkeys(sides) if side and sides.count(side) > 1]
    for player, side in zip(entry.players, sides, strict=True):
        player.team = teams.index(side) + 1 if side in teams else 0
