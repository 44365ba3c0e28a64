"""What a game's `end` is made of: the question, which always offers to play on, and the ranks."""

from .ask import Refused
from .table import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from .ask import Ask, V
    from .table import Table
    from .words import Phrase

PLAY_ON = "play-on"  # an answer, and the first note of a move that takes it
NO_WINNER = 0


def ask_result(
    ask: "Ask",
    title: "Phrase",
    results: "Sequence[V]",
    label: "Callable[[V], Phrase]" = lambda result: result,
    clear: bool = False,
    likely: "V | None" = None,
) -> "V":
    """One of `results`. "Play on" comes last, or second if the table makes the first `clear`."""
    options: list[Any] = list(results)
    options.insert(1 if clear else len(options), PLAY_ON)
    result: V = ask.choice(
        title, options, lambda one: label(one) if one in results else one, likely
    )
    if result not in results:
        raise Refused()
    return result


def ask_winner(
    ask: "Ask",
    title: "Phrase",
    sides: "Sequence[int]",
    label: "Callable[[int], Phrase]",
    standing: "Sequence[int]",
    nobody: str = "no-winner",
    tie: int = NO_WINNER,
) -> int:
    """One of `sides`, which count from 1, or NO_WINNER. Those still `standing` come first.

    If none stands, the likely answer is the side that the rules give a `tie` to.
    """
    return ask_result(
        ask,
        title,
        list(standing) + [side for side in sides if side not in standing] + [NO_WINNER],
        lambda side: label(side) if side else nobody,
        len(standing) == 1,
        standing[0] if standing else tie,
    )


def confirm_result(ask: "Ask", title: "Phrase", lines: "Sequence[Phrase]") -> None:
    """For a result that the rules have worked out."""
    if ask.report(title, lines, ("end-now", "go-on")) == "go-on":
        raise Refused()


def rank(
    table: "Table",
    scores: "Sequence[int]",
    merits: "Sequence[Any] | None" = None,
    unit: "Phrase" = "",
) -> None:
    """Give each seat its score, and its rank by the greatest merit, or else score. Ties share.

    `unit` says what the scores count, if the game's word `unit` does not: a key or a user's text.
    """
    merits = scores if merits is None else merits
    _award(table, scores, [1 + sum([other > one for other in merits]) for one in merits], unit)


def crown(
    table: "Table", scores: "Sequence[int]", winners: "Sequence[int]", unit: "Phrase" = ""
) -> None:
    """Like `rank`, where the seats with these numbers win and the others are all second."""
    ranks = [1 if at + 1 in winners else 2 if winners else 0 for at in range(len(scores))]
    _award(table, scores, ranks, unit)


def _award(table: "Table", scores: "Sequence[int]", ranks: "list[int]", unit: "Any") -> None:
    for seat in table.all(Seat):
        seat.score, seat.rank = scores[seat.number - 1], ranks[seat.number - 1]
    if isinstance(unit, str):
        table.root.unit = unit
    else:
        table.root.unit_text = unit[1]
