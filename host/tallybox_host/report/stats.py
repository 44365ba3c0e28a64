"""Plays, wins, head-to-head and match-ups, from the summaries of the finished games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations
from statistics import median
from typing import Any

from ..archive import Entry, Participant
from .narration import Narrator


@dataclass
class Tally:
    """How one person or one hero has fared."""

    plays: int = 0
    wins: int = 0
    totals: dict[str, list[int]] = field(default_factory=dict)  # each figure's total and plays

    def add(self, player: Participant, figures: bool = True) -> None:
        self.plays += 1
        self.wins += player.rank == 1
        for key, count in player.figures.items() if figures else ():
            total = self.totals.setdefault(key, [0, 0])
            total[0] += count
            total[1] += 1


class Tallies(defaultdict[str, Tally]):
    def __init__(self) -> None:
        super().__init__(Tally)

    def listed(self) -> list[dict[str, Any]]:
        order = sorted(self, key=lambda name: (-self[name].wins, self[name].plays, name))
        return [
            {
                "name": name,
                "plays": self[name].plays,
                "wins": self[name].wins,
                "figures": {
                    key: {"total": total, "plays": plays}
                    for key, (total, plays) in self[name].totals.items()
                },
            }
            for name in order
        ]


class Pairs(defaultdict[tuple[str, str], list[int]]):
    """For two names: the games in which they met, and how often each finished ahead."""

    def __init__(self) -> None:
        super().__init__(lambda: [0, 0, 0])

    def add(self, placed: list[tuple[str, int]]) -> None:
        for (one, rank), (other, other_rank) in combinations(sorted(placed), 2):
            if one != other:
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


def gather(entries: list[Entry], language: str) -> dict[str, Any]:
    """The object that `stats --json` prints."""
    finished: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    people, rivals = Tallies(), Pairs()
    for entry in entries:
        if entry.state == "finished":
            finished[entry.game, entry.title].append(entry)
            named = [player for player in entry.players if player.name]
            for player in named:
                people[player.name].add(player, figures=False)
            rivals.add([(player.name, player.rank) for player in named])
    states = Counter(entry.state for entry in entries)
    games = [_one_game(plays, language) for plays in finished.values()]
    return {
        "plays": states["finished"],
        "running": states["running"],
        "players": people.listed(),
        "head_to_head": rivals.listed(),
        "games": sorted(games, key=lambda game: (-game["plays"], game["title"])),
    }


def _one_game(plays: list[Entry], language: str) -> dict[str, Any]:
    people, roles, matchups = Tallies(), Tallies(), Pairs()
    for entry in plays:
        narrator = Narrator(entry, language)
        for player in entry.players:
            if player.role:
                roles[narrator.role(player)].add(player)
            if player.name or not player.role:  # with neither, they go by their seat
                people[narrator.name(player)].add(player)
        if len(entry.players) == 2 and all(player.role for player in entry.players):
            matchups.add([(narrator.role(player), player.rank) for player in entry.players])
    seconds = sorted(entry.seconds for entry in plays)
    return {
        "game": plays[0].game,
        "title": Narrator(plays[0], language).title,
        "plays": len(plays),
        "seconds": {
            "total": sum(seconds),
            "shortest": seconds[0],
            "median": round(median(seconds)),
            "longest": seconds[-1],
        },
        "players": people.listed(),
        "roles": roles.listed(),
        "matchups": matchups.listed(),
    }
