"""What a correction from archive format 2 makes of a result. It must go on meaning the same."""

from typing import Any

from tallybox_engine.result import (
    COMPETITIVE,
    COOPERATIVE,
    EVERYBODY,
    HIGHEST_WINS,
    LOWEST_WINS,
    NOBODY,
    Result,
)


def released_result(own: Result, edits: dict[str, Any], titled: bool) -> Result:
    """It knew no teams, and its winners said the kind of game and which score wins."""
    given, winners = edits.get("scores") or [], edits.get("winners") or ()
    scores, kind = [*given, *own.scores[len(given) :]][: len(own.scores)], own.kind
    order, merits = edits.get("order") or _deciding_order(own), []
    if winners:
        together = winners == EVERYBODY or (winners == NOBODY and titled)
        kind = COOPERATIVE if together else COMPETITIVE
    elif all(score is None for score in scores):
        return own
    elif kind == COOPERATIVE or (own.winners and not order):
        winners = own.winners or NOBODY
    if not (given or edits.get("order")):
        merits = [(bool(rank), -rank) for rank in own.ranks]
    if not isinstance(winners, str):
        winners = [seat for seat in winners if 0 < seat <= len(scores)]
    alone = Result(scores, order=order, teams=range(1, len(scores) + 1)).place(winners, merits)
    result = Result(scores, own.unit, edits.get("order") or own.order, [], kind)
    result.ranks = alone.ranks
    return result


def _deciding_order(own: Result) -> int:
    """The one in which the scores give just those winners, or 0."""
    if own.order == LOWEST_WINS:
        return LOWEST_WINS
    if any(score is not None for score in own.scores):
        for order in (HIGHEST_WINS, LOWEST_WINS):
            if Result(own.scores, order=order).place().winners == own.winners:
                return order
    return 0
