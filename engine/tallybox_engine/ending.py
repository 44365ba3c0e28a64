"""What a game's `end` is made of: the question, which always offers to play on, and the ranks."""

from .ask import Refused
from .moves import PLAY_ON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from .ask import Ask, V
    from .table import Table
    from .words import Phrase

NO_WINNER, DRAWN = 0, -1  # as answers, in place of a side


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

    DRAWN may be among the sides. If none stands, the likely one is that which wins a `tie`.
    """
    return ask_result(
        ask,
        title,
        list(standing) + [side for side in sides if side not in standing] + [NO_WINNER],
        lambda side: "drawn" if side == DRAWN else label(side) if side else nobody,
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
    from .result import HIGHEST_WINS, Result

    Result(scores, unit, 0 if merits else HIGHEST_WINS).place((), merits or ()).put(table)


def crown(
    table: "Table", scores: "Sequence[int]", winners: "Sequence[int]", unit: "Phrase" = ""
) -> None:
    """Like `rank`, where the seats with these numbers win and the others are all second."""
    from .result import NOBODY, Result

    Result(scores, unit).place(winners or NOBODY, [0] * len(scores)).put(table)
