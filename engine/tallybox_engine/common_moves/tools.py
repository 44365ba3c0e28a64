"""Table tools: moves that every game has. The dice and the first player need no game at all."""

from ..ask import Refused
from ..moves import areas_of, change
from ..seats import seat_label
from ..table import Seat, Spare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ask import Ask
    from ..game import Game
    from ..table import Table
    from ..words import Phrase

DICE = (6, 2, 4, 8, 10, 12, 20, 100)
POOLS, MOST_DICE = (-2, -3, -4, 0), 10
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
        del table.notes[_MOST_NOTES:]
    if not table.changes:
        raise Refused()


def spare(game: "Game", table: "Table", ask: "Ask") -> None:
    """Give an area a counter for something that the game does not know, or take it away."""
    areas = [area for area in game.areas(table) if not any(one.goes for one in area.counters)]
    titles = {area.owner.id: area.title for area in areas}
    spares = {spare.owner: spare for spare in table.all(Spare)}
    id = ask.choice(
        "spare-whose",
        [area.owner.id for area in areas],
        lambda id: ("ticked" if id in spares else "unticked", titles[id]),
    )
    if id in spares:
        table.remove(spares[id])
    else:
        table.add(Spare, owner=id)
    table.note("spare-removed" if id in spares else "spare-added", titles[id])


def roll(game: "Game | None", table: "Table", ask: "Ask") -> None:
    """Its first answer is a die's sides, minus the number of d6 in a pool, or 0 for any pool."""
    chosen = ask.choice("move.roll", DICE + POOLS, _dice_label, columns=4)
    count, sides = (1, chosen) if chosen > 0 else (-chosen, 6)
    if not chosen:
        count = ask.number("how-many-dice", 2, MOST_DICE, 5)
        dice = [sides for sides in DICE if sides != 2]
        sides = ask.choice("which-die", dice, lambda n: ("pool", count, n), columns=3)
    rolled, ask.aside = [ask.roll(sides) for _ in range(count)], True
    if sides == 2:
        table.note("tossed", "heads" if rolled[0] == 1 else "tails")
    elif count == 1:
        table.note("rolled", sides, rolled[0])
    else:
        each = ("text", " + ".join([str(die) for die in rolled]))
        table.note("rolled-pool", count, sides, sum(rolled), each)


def _dice_label(option: int) -> "Phrase":
    if option > 0:
        return "coin" if option == 2 else ("die", option)
    return ("pool", -option, 6) if option else "more-dice"


def first(game: "Game | None", table: "Table", ask: "Ask") -> None:
    seats = [seat_label(table, seat) for seat in table.all(Seat)]
    seats = seats or [("seat", n + 1) for n in range(ask.number("players", 2, 8, 2))]
    number, ask.aside = ask.roll(len(seats)), True
    table.note("goes-first", seats[number - 1])
    if game:
        game.start_with(table, number)


def rename(game: "Game", table: "Table", ask: "Ask") -> None:
    """It is given the number of the seat that was asked about, and all names as in a header."""
    number, names = ask.given(), ask.given()
    shown = names.get("shown", names["seats"])
    table.root.names = "\n".join(names["seats"] + shown + names.get("short", shown))
    seat, name = ("seat-no", number), shown[number - 1]
    if name:
        table.note("became", seat, ("text", name))
    else:
        table.note("unnamed", seat)
