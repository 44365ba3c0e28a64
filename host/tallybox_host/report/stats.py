"""Standings, wins, head-to-head and match-ups, from the summaries of the finished games."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import combinations
from statistics import median
from typing import Any

from tallybox_engine.result import HIGHEST_WINS, LOWEST_WINS

from ..archive import Entry, Participant
from ..words.titles import shared_title
from .narration import Narrator
from .ratings import places, standings


@dataclass
class Performance:
    """How one person or one hero has fared."""

    plays: int = 0
    wins: int = 0
    scores: list[float] = field(default_factory=list)
    totals: dict[str, list[int]] = field(default_factory=dict)  # each figure's total and plays

    def add(
        self, player: Participant, draw: bool, figures: bool = True, scored: bool = False
    ) -> None:
        self.plays += 1
        self.wins += player.rank == 1 and not draw
        if scored and player.score is not None:
            self.scores.append(player.score)
        for key, count in player.figures.items() if figures else ():
            total = self.totals.setdefault(key, [0, 0])
            total[0] += count
            total[1] += 1


class Performances(defaultdict[str, Performance]):
    def __init__(self) -> None:
        super().__init__(Performance)

    def listed(self, order: int = HIGHEST_WINS) -> list[dict[str, Any]]:
        best = min if order == LOWEST_WINS else max
        names = sorted(self, key=lambda name: (-self[name].wins, self[name].plays, name))
        return [
            {
                "name": name,
                "plays": self[name].plays,
                "wins": self[name].wins,
                "best": best(self[name].scores, default=None),
                "figures": {
                    key: {"total": total, "plays": plays}
                    for key, (total, plays) in self[name].totals.items()
                },
            }
            for name in names
        ]


class Pairs(defaultdict[tuple[str, str], list[int]]):
    """For two names: the games in which they met, and how often each finished ahead."""

    def __init__(self) -> None:
        super().__init__(lambda: [0, 0, 0])

    def add(self, placed: list[tuple[str, int, int]]) -> None:
        """Each name with its rank and its team. Partners have not met."""
        for (one, rank, team), (other, other_rank, its) in combinations(sorted(placed), 2):
            if one != other and not (team and team == its):
                counts = self[one, other]
                counts[0] += 1
                if rank != other_rank:
                    ahead = rank and (rank < other_rank or not other_rank)
                    counts[1 if ahead else 2] += 1

    def listed(self) -> list[dict[str, Any]]:
        pairs = []
        for names in sorted(self, key=lambda names: (-self[names][0], names)):
            plays, *ahead = self[names]
            step = 1 if ahead[0] >= ahead[1] else -1  # the leader comes first
            pairs.append({"names": list(names[::step]), "plays": plays, "ahead": ahead[::step]})
        return pairs


def gather(entries: list[Entry], language: str, recent: Collection[str] = ()) -> dict[str, Any]:
    """The object that `stats --json` prints. A rating's `change` is over the `recent` games."""
    finished: dict[tuple[str, bool], list[Entry]] = defaultdict(list)
    people, partners, rivals = Performances(), Performances(), Pairs()
    entries = [entry for entry in entries if not entry.ignored]
    for entry in entries:
        if entry.state == "finished":
            title = shared_title(entry.game, entry.title, language)
            finished[title.casefold(), entry.competitive].append(entry)
            named = [player for player in entry.players if player.name and entry.counted]
            for player in named:
                records = people if entry.competitive else partners
                records[player.name].add(player, entry.draw, figures=False)
            if entry.competitive:
                rivals.add([(player.name, player.rank, player.team) for player in named])
    states = Counter(entry.state for entry in entries)
    games = [_one_game(plays, language) for plays in finished.values()]
    return {
        "plays": states["finished"],
        "running": states["running"],
        "standings": _standings(entries, recent),
        "players": people.listed(),
        "cooperative": partners.listed(),
        "head_to_head": rivals.listed(),
        "games": sorted(games, key=lambda game: (-game["plays"], game["title"])),
    }


def _standings(entries: list[Entry], recent: Collection[str]) -> list[dict[str, Any]]:
    listed = standings(entries, recent)
    return [
        {
            "place": place,
            "name": one.name,
            "rating": round(one.rating),
            "games": one.games,
            "provisional": one.provisional,
            "change": None if one.change is None else round(one.change),
        }
        for place, one in zip(places(listed), listed, strict=True)
    ]


def _one_game(plays: list[Entry], language: str) -> dict[str, Any]:
    """A best score is from the plays that are scored as most are, in what most of them count."""
    people, roles, matchups = Performances(), Performances(), Pairs()
    narrators = [Narrator(entry, language) for entry in plays]
    units = Counter(one.unit() for one in narrators if one.entry.scored and not one.entry.added)
    unit = max(units, key=units.__getitem__, default=None)
    orders = Counter(entry.order for entry in plays)
    order = LOWEST_WINS if orders[LOWEST_WINS] > orders[HIGHEST_WINS] else HIGHEST_WINS
    for entry, narrator in zip(plays, narrators, strict=True):
        scored = entry.order != -order and (entry.added or narrator.unit() == unit)
        for player in entry.players if entry.counted else ():
            if player.role:
                roles[narrator.role(player)].add(player, entry.draw, scored=scored)
            if player.name or not (player.role or player.guest):  # then they go by their seat
                people[narrator.name(player)].add(player, entry.draw, scored=scored)
        duel = entry.competitive and entry.counted and len(entry.players) == 2
        if duel and all(player.role for player in entry.players):
            matchups.add([(narrator.role(player), player.rank, 0) for player in entry.players])
    seconds = sorted(entry.seconds for entry in plays if entry.seconds)
    players = people.listed(order)
    return {
        "game": Counter(entry.game for entry in plays).most_common(1)[0][0],
        "title": narrators[0].title,
        "cooperative": not plays[0].competitive,
        "plays": len(plays),
        "wins": sum(bool(entry.winners) for entry in plays),
        "seconds": {
            "total": sum(seconds),
            "shortest": min(seconds, default=0),
            "median": round(median(seconds or [0])),
            "longest": max(seconds, default=0),
            "plays": len(seconds),
        },
        "best": _best(players, order, unit),
        "players": players,
        "roles": roles.listed(order),
        "matchups": matchups.listed(),
    }


def _best(players: list[dict[str, Any]], order: int, unit: str | None) -> dict[str, Any] | None:
    scores = [one["best"] for one in players if one["best"] is not None]
    if not scores:
        return None
    score = max(scores, key=lambda score: score * order)
    names = [one["name"] for one in players if one["best"] == score]
    return {"score": score, "unit": unit, "names": names}
