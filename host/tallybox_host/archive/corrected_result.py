"""What the user's corrections, as they are stored, make of a game's own result."""

from typing import Any

from tallybox_engine.result import COMPETITIVE, DRAW, NOBODY, Result

OUTCOME = ("scores", "winners", "ranks")  # these hold only until the game is played on
RESULT_EDITS = (*OUTCOME, "teams", "order", "kind")


def corrected_result(own: Result, edits: dict[str, Any]) -> Result:
    """A list that has not an item for each seat, as after a latecomer joined, fills what it can."""

    def filled(key: str, rest: Any) -> list[Any]:
        given = edits.get(key) or []
        return [*given, *rest[len(given) :]][: len(own.ranks)]

    winners, teams = edits.get("winners"), filled("teams", own.teams)
    result = Result(
        filled("scores", own.scores),
        own.unit,
        edits.get("order") or own.order,
        teams if len(teams) == len(own.ranks) else [],
        edits.get("kind") or own.kind,
    )
    scored = any(score is not None for score in result.scores)
    rescored = scored and (result.scores, result.order or 1) != (own.scores, own.order or 1)
    if edits.get("ranks"):
        result.ranks = filled("ranks", [0] * len(own.ranks))
        result.draw = winners == DRAW
    elif isinstance(winners, str):
        result.place(winners)
    elif winners:
        named = [seat for seat in winners if 0 < seat <= len(own.ranks)]
        result.place(named or NOBODY, () if rescored else _merits(own))
    elif rescored and result.kind == COMPETITIVE and not own.draw:
        result.place(_unmoved_winners(own, result))
    elif result.teams != own.teams and own.winners:
        result.place((), [(bool(rank), -rank) for rank in own.ranks])
    else:
        result.ranks, result.draw = own.ranks, own.draw
    return result


def _by_score(own: Result) -> Result:
    return Result(own.scores, order=own.order, teams=own.teams).place()


def _merits(own: Result) -> list[Any]:
    """By the scores, unless the losers were placed by something else, such as their falling."""
    pairs = list(zip(own.ranks, _by_score(own).ranks, strict=True))
    losers = [place for rank, place in sorted(pairs) if rank > 1]
    if losers == sorted(losers):
        return [(-place, -max(rank, 2)) for rank, place in pairs]
    return [(bool(rank), -rank) for rank in own.ranks]


def _unmoved_winners(own: Result, new: Result) -> list[int]:
    """The winners, if new scores leave them: the old did not decide, or their tie remains."""
    won, best = set(own.winners), set(_by_score(own).winners)
    if all(score is None for score in own.scores) or not won <= best:
        return own.winners
    return own.winners if won != best and won <= set(_by_score(new).winners) else []
