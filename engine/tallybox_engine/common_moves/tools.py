"""Table tools: moves that every game has. The dice and the first player need no game at all."""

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
