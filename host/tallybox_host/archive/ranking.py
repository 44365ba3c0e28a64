"""Ranks from scores and winners, for the results that are typed on the PC."""

from collections.abc import Sequence
from typing import Literal

EVERYBODY: Literal["everybody"] = "everybody"
NOBODY: Literal["nobody"] = "nobody"
HIGHEST, LOWEST = 1, -1  # which score wins

Scores = Sequence[int | None]
Winners = Sequence[int] | Literal["everybody", "nobody"]  # seats, from 1


def ranks_of(scores: Scores, winners: Winners = (), order: int = HIGHEST) -> list[int]:
    """The winners come first, and the others by their scores. Ties share a rank."""
    if isinstance(winners, str):
        return [int(winners == EVERYBODY)] * len(scores)
    merits = [
        (False, score is not None, (score or 0) * order) if seat not in winners else (True, True, 0)
        for seat, score in enumerate(scores, 1)
    ]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def order_of(scores: Scores, won: Sequence[bool]) -> int:
    """Whether the winners are just those with the HIGHEST score, or the LOWEST, or else 0."""
    known = [score for score in scores if score is not None]
    for order, best in ((HIGHEST, max), (LOWEST, min)):
        if known and list(won) == [score == best(known) for score in scores]:
            return order
    return 0
