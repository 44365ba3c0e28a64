"""One game as the archive lists it: its summary, with the user's corrections applied."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from .ranking import EVERYBODY, HIGHEST, NOBODY, order_of, ranks_of
from .timeline import Start


@dataclass(slots=True)
class Participant:
    seat: int
    name: str  # "" if they gave none
    role: str  # word keys between spaces, or a user's own words after "text:"
    rank: int  # 1 for a winner; 0 while the game runs, or if nobody won
    score: int | None
    figures: dict[str, int]  # only those that are known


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
    cooperative: bool
    order: int  # ranking.HIGHEST or LOWEST, or 0 if no scores decided it
    unit: list[str]  # the phrase for what the scores count
    added: bool  # on the PC, so it has no moves
    place: str
    note: str
    hidden: bool
    lost: int
    newer: bool
    corrected: bool = False  # so its result may not be the one that its moves lead to

    @property
    def short_id(self) -> str:
        log_id, dash, copy = self.id.partition("-")
        return log_id[:8] + dash + copy

    @property
    def winners(self) -> list[Participant]:
        return [player for player in self.players if player.rank == 1]

    @property
    def ranking(self) -> list[Participant]:
        return sorted(self.players, key=lambda player: (not player.rank, player.rank))

    @property
    def scored(self) -> bool:
        return any(player.score is not None for player in self.players)

    @property
    def competitive(self) -> bool:
        return not self.cooperative and len(self.players) > 1


def entry_of(
    id: str, device: str, number: int, summary: dict[str, Any], edits: dict[str, Any], start: Start
) -> Entry:
    players = [Participant(at, *seat) for at, seat in enumerate(summary["seats"], 1)]
    for player, name in zip(players, edits.get("players") or (), strict=False):
        player.name = name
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
        cooperative=summary["cooperative"],
        order=summary["order"],
        unit=summary["unit"],
        added=summary["added"],
        place=edits.get("place", ""),
        note=edits.get("note", ""),
        hidden=edits.get("hidden", False),
        lost=summary["lost"],
        newer=summary["newer"],
    )
    if players and (edits.get("winners") or edits.get("scores") or edits.get("order")):
        _correct_result(entry, edits)
    return entry


def _correct_result(entry: Entry, edits: dict[str, Any]) -> None:
    """New scores choose new winners, unless the winners are named or scores did not decide."""
    players, winners = entry.players, edits.get("winners") or ()
    for player, score in zip(players, edits.get("scores") or (), strict=False):
        player.score = score
    scores, order = [player.score for player in players], edits.get("order") or entry.order
    if winners:  # a game with rules of its own can end with no winner, and be no cooperation
        entry.cooperative = winners == EVERYBODY or (winners == NOBODY and bool(entry.title))
    elif not entry.scored:
        return
    elif entry.cooperative or (entry.winners and not order):
        winners = [player.seat for player in entry.winners] or NOBODY
    if edits.get("scores") or edits.get("order"):
        ranks = ranks_of(scores, winners, order or HIGHEST)
    else:  # the others stay in their order
        ranks = ranks_of([-player.rank or None for player in players], winners)
    for player, rank in zip(players, ranks, strict=True):
        player.rank = rank
    entry.state, entry.corrected = "finished", True
    entry.order = edits.get("order") or order_of(scores, [rank == 1 for rank in ranks])
