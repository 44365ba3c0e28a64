"""Rates players from the competitive results, with openskill.

Its Bradley-Terry model takes a game as a duel between each two sides. So to win among six counts
for more than to win among two, and a shared place is a draw.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from itertools import chain
from typing import Self

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from ..archive import Entry

START = 1000
ESTABLISHED = 5  # games, before which a rating is provisional
# A first duel moves a rating by about 22, and a lead of 100 stands for 3 wins in 5.
# It adds a team's ratings up, so they count from 0 there: a larger team is then no favourite.
MODEL = BradleyTerryFull(mu=0, sigma=120, beta=200, tau=4)


@dataclass
class Standing:
    name: str
    rating: float = START
    games: int = 0
    change: float | None = None  # over the `recent` games, if they played any

    @property
    def provisional(self) -> bool:
        return self.games < ESTABLISHED


class _Uncopied(list[list[BradleyTerryFullRating]]):
    """Teams that openskill may change in place. Its deep copy takes a fifth of `tallybox stats`."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


def standings(entries: list[Entry], recent: Collection[str] = ()) -> list[Standing]:
    """The best first, and the provisional last. A seat with no name counts as a newcomer."""
    found: dict[str, Standing] = {}
    ratings: dict[str, BradleyTerryFullRating] = {}
    for entry in entries:
        if not (entry.competitive and entry.counted):
            continue
        typed = [player.name for player in entry.players]
        names = [name if typed.count(name) == 1 else "" for name in typed]
        result, sides = entry.result, defaultdict[int, list[int]](list)
        for at, side in enumerate(result.sides()):
            sides[side].append(at)
        if len(sides) < 2 or not any(result.ranks):
            continue
        after = MODEL.rate(
            _Uncopied(
                [ratings.get(names[at]) or MODEL.rating() for at in side] for side in sides.values()
            ),
            [result.ranks[side[0]] or max(result.ranks) + 1 for side in sides.values()],
        )
        for at, rating in zip(chain(*sides.values()), chain(*after), strict=True):
            if name := names[at]:
                one = found.setdefault(name, Standing(name))
                if entry.id in recent:
                    one.change = (one.change or 0) + START + rating.mu - one.rating
                ratings[name], one.rating, one.games = rating, START + rating.mu, one.games + 1
    return sorted(found.values(), key=lambda one: (one.provisional, -one.rating, one.name))


def places(listed: list[Standing]) -> list[int | None]:
    """Equal ratings share a place. The provisional have none, unless everybody is."""
    placed = [round(one.rating) for one in listed if one.provisional == listed[0].provisional]
    first = {rating: at for at, rating in reversed(list(enumerate(placed, 1)))}
    return [*(first[rating] for rating in placed), *[None] * (len(listed) - len(placed))]
