"""The table tool that makes one change to several counters."""

from ..ask import Refused
from ..moves import areas_of, change

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ask import Ask
    from ..game import Game
    from ..table import Table
    from ..words import Phrase

_MOST_NOTES = 9  # a summary, and one for each of eight players. Each takes 400 bytes of heap


def several(game: "Game", table: "Table", ask: "Ask") -> None:
    """One change to several counters. Each answer ticks or unticks one, until 0 says done.

    The answers count from 1, since texts kept from every attempt would scatter a board's heap.
    The log gets the pieces and fields that stayed ticked.
    """
    counters = [
        one
        for area in areas_of(game, table)
        for one in area.counters
        if not (one.fixed or one.down or one.words)
    ]
    if not counters:
        raise Refused("nobody-fits")
    numbers = list(range(1, len(counters) + 1))
    ticked: list[int] = []

    def option(number: int) -> "Phrase":
        if not number:
            return ("ticks-done", len(ticked))
        counter = counters[number - 1]
        return ("ticked" if number in ticked else "unticked", counter.name or counter.label)

    last = 1
    while last := ask.choice("which-counters", numbers + [0] if ticked else numbers, option, last):
        (ticked.remove if last in ticked else ticked.append)(last)
    amount = ask.number("change-each", -99, 99, -1)
    counters = [counters[number - 1] for number in sorted(ticked)]
    ask.answers = [" ".join([f"{one.piece.id}.{one.field}" for one in counters]), amount]
    table.note("several", len(ticked), amount)
    while counters:
        counter = counters.pop(0)  # its memory goes to its note
        try:
            change(table, counter, counter.value + amount)
        except Refused:  # it is at its limit already
            pass
        del table.notes[_MOST_NOTES if len(ticked) < _MOST_NOTES else 1 :]  # more are only counted
    if not table.changes:
        raise Refused()
