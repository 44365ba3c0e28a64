"""The ending of a game whose rules the device does not know: the players may name any winners."""

from ..ending import ask_result
from ..result import DRAW, EVERYBODY, NOBODY
from ..seats import winning
from ..table import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..ask import Ask
    from ..result import Result
    from ..table import Table
    from ..words import Phrase

LOST = "lost"  # together, as EVERYBODY have won together
_WORDS = {
    DRAW: "drawn",
    EVERYBODY: "everybody-wins",
    NOBODY: "no-winner",
    LOST: "everybody-loses",
    "several": "several-winners",
}


def winners_label(numbers: "Sequence[int]") -> "Phrase":
    return winning([("seat", number) for number in numbers]) if numbers else "no-winner"


def ask_any_winners(
    table: "Table",
    ask: "Ask",
    title: "Phrase",
    rankings: "Sequence[str]",
    label: "Callable[[str], Phrase]",
    clear: bool = False,
    named: "Sequence[str]" = (),
) -> "list[int] | str":
    """One of the game's own `rankings`, which come first, or else the winners for Result.place.

    The players choose from all that can be said, or from the `named` alone.
    """
    numbers = [seat.number for seat in table.all(Seat)]

    def any_label(option: str) -> "Phrase":
        if option in rankings:
            return label(option)
        return _WORDS.get(option) or winners_label([int(option)])

    if not named:
        named = [str(number) for number in numbers]
        named += [DRAW, EVERYBODY, NOBODY, LOST] if numbers[1:] else [NOBODY]
        named += ["several"] if numbers[2:] else []
    said = [label(ranking) for ranking in rankings]
    options = list(rankings) + [option for option in named if any_label(option) not in said]
    chosen = ask_result(ask, title, options, any_label, clear)
    table.root.together = chosen in (EVERYBODY, LOST)
    if chosen == "several":
        return _tick(ask, numbers)
    return [int(chosen)] if chosen.isdigit() else NOBODY if chosen == LOST else chosen


def ask_scoring(
    ask: "Ask", winners: "list[int] | str", results: "list[Result]", labels: "Sequence[Phrase]"
) -> "Result":
    """By which of the counters named winners have won. It is asked only if several may be it."""
    telling = [at for at, one in enumerate(results) if min(one.scores) != max(one.scores)] or [0]
    if isinstance(winners, str) or not telling[1:]:
        return results[telling[0]]
    return results[ask.choice("ranked-by", telling, lambda at: labels[at])]


def _tick(ask: "Ask", numbers: "list[int]") -> "list[int]":
    """Each answer ticks or unticks one seat, until 0 says done."""
    ticked: list[int] = []

    def label(number: int) -> "Phrase":
        if not number:
            return ("ticks-done", len(ticked))
        return ("ticked" if number in ticked else "unticked", ("seat", number))

    number = 1
    while number := ask.choice("who-won", numbers + [0] if ticked else numbers, label, number):
        ticked = [other for other in numbers if (other in ticked) != (other == number)]
    return ticked
