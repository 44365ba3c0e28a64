"""How a game came out: sides in places, their scores, and the kind of game.

Places are worked out here and nowhere else, on the device and on the PC.
"""

from .seats import unit
from .table import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .table import Table
    from .words import Phrase

HIGHEST_WINS, LOWEST_WINS = 1, -1
EVERYBODY, NOBODY, DRAW = "everybody", "nobody", "draw"  # in place of the winners' numbers
COMPETITIVE, COOPERATIVE, SOLO = "competitive", "cooperative", "solo"


class Result:
    """Each list has an item for each seat. Seats are numbered from 1."""

    def __init__(
        self,
        scores: "Sequence[Any]",
        unit: "Phrase" = "",
        order: int = 0,
        teams: "Sequence[int]" = (),
        kind: str = COMPETITIVE,
    ) -> None:
        self.scores = scores  # None where there is none
        self.unit = unit  # what they count: a word's key, or a user's text
        self.order = order  # which score is best. 0 if nobody has said, and then it is the highest
        self.teams = teams  # if they are known: partners have one number, and nobody has 0
        self.kind = SOLO if len(scores) == 1 and kind == COMPETITIVE else kind
        self.ranks = [0] * len(scores)  # the place of each seat's side, or 0 for none
        self.draw = False  # those in first place have not won

    @property
    def winners(self) -> "list[int]":
        return [at + 1 for at, rank in enumerate(self.ranks) if rank == 1 and not self.draw]

    def sides(self) -> "list[int]":
        """A number for each seat, which partners share.

        Places count sides, so 1, 1, 2, 2 are two teams, where 1, 1, 3, 3 are two ties.
        """
        if not self.teams and self.ranks.count(1) > 1 and 2 in self.ranks:
            return self.ranks
        return list(self.teams or range(1, len(self.ranks) + 1))

    def place(self, winners: "Sequence[int] | str" = (), merits: "Sequence[Any]" = ()) -> "Result":
        """The sides of the `winners` come first. The rest go by merit, or else score. Ties share.

        A DRAW is between the sides that are level at the top, or else between all.
        """
        count = len(self.scores)
        self.draw, self.ranks = winners == DRAW, [0] * count
        if winners == NOBODY:
            return self
        sides = self.sides()
        won = [] if isinstance(winners, str) else [sides[number - 1] for number in winners]
        merits = merits or self._by_score(sides)
        standing = [(1, 0) if side in won else (0, one) for side, one in zip(sides, merits)]
        if 1 < len(won) < count and not self.teams:
            # They are a team. So are the others, unless they are enough for several.
            standing = [one if count > 2 * len(won) else (one[0], 0) for one in standing]
            sides = [standing.index(one) for one in standing]
        self.ranks = _places(sides, standing)
        if winners == EVERYBODY or (self.draw and 2 in self.ranks):
            self.ranks = [1] * count
        return self

    def put(self, table: "Table") -> None:
        root, phrase = table.root, self.unit
        for at, seat in enumerate(table.all(Seat)):
            seat.rank, seat.score = self.ranks[at], self.scores[at] or 0
            seat.team = self.teams[at] if self.teams else 0
        root.order, root.draw = self.order, self.draw
        root.together = root.together or self.kind == COOPERATIVE
        if isinstance(phrase, str):
            root.unit = phrase
        elif isinstance(phrase, tuple):
            root.unit_text = str(phrase[1])

    def _by_score(self, sides: "list[int]") -> "list[Any]":
        """A team has the mean of its scores, so each partner may be given a share or the whole."""
        merits: list[Any] = []
        for side in sides:
            known = [n for n, its in zip(self.scores, sides) if its == side and n is not None]
            merits.append((1, sum(known) / len(known) * (self.order or 1)) if known else (0, 0))
        return merits


def result_of(table: "Table") -> Result:
    root, seats = table.root, table.all(Seat)
    teams = [seat.team for seat in seats]
    result = Result(
        [seat.score for seat in seats],
        unit(table),
        root.order,
        teams if all(teams) else (),
        COOPERATIVE if root.together else COMPETITIVE,
    )
    result.ranks, result.draw = [seat.rank for seat in seats], root.draw
    return result


def _places(sides: "list[int]", merits: "Sequence[Any]") -> "list[int]":
    """A side is as good as its best seat, and comes after every side that is better."""
    best: dict[int, Any] = {}
    for side, merit in zip(sides, merits):
        best[side] = max(merit, best.get(side, merit))
    return [1 + sum([other > best[side] for other in best.values()]) for side in sides]
