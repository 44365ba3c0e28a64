"""The ending of a game whose rules the device does not know: the players may name any winners."""

from ..ending import ask_result, crown
from ..seats import winning
from ..table import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..ask import Ask
    from ..table import Table
    from ..words import Phrase

_WORDS = {
    "everybody": "everybody-wins",
    "nobody": "no-winner",
    "lost": "everybody-loses",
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
    scores: "Sequence[int]",
    unit: "Phrase",
    clear: bool = False,
) -> str:
    """Returns one of the game's own `rankings`, which come first, for the game to apply.

    If the players name the winners instead, it crowns them with these scores, and returns "".
    """
    numbers = [seat.number for seat in table.all(Seat)]

    def any_label(option: str) -> "Phrase":
        if option in rankings:
            return label(option)
        return _WORDS.get(option) or winners_label([int(option)])

    named = [str(number) for number in numbers]
    named += ["everybody", "nobody", "lost"] if numbers[1:] else ["nobody"]
    named += ["several"] if numbers[2:] else []
    said = [label(ranking) for ranking in rankings]
    options = list(rankings) + [option for option in named if any_label(option) not in said]
    chosen = ask_result(ask, title, options, any_label, clear)
    if chosen in rankings:
        return chosen
    won = [number for number in numbers if chosen in ("everybody", str(number))]
    crown(table, scores, _tick(ask, numbers) if chosen == "several" else won, unit)
    table.root.together = chosen in ("everybody", "lost")
    return ""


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
