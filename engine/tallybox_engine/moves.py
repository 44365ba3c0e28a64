"""The engine's own moves, which work in every game."""

from .ask import Refused
from .game import Counter
from .loading import borrow
from .seats import verdict
from .table import Spare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .ask import Ask
    from .game import Area, Game, Move
    from .table import Table

TOOLS = ("several", "spare", "roll", "first")
LOWEST, HIGHEST = -999, 9999


def find(game: "Game", name: str) -> "Move":
    own = {"set": _set, "end": _end}.get(name)
    if name in TOOLS:
        own = getattr(borrow("tallybox_engine.on_demand.tools"), name)
    if own:
        return lambda table, ask: own(game, table, ask)
    for known, move in game.moves:
        if known == name:
            return move
    raise KeyError(name)


def areas_of(game: "Game", table: "Table") -> "list[Area]":
    """The game's areas with the spare counters added."""
    areas = game.areas(table)
    for spare in table.all(Spare):
        for area in areas:
            if area.owner.id == spare.owner:
                counter = Counter(spare, "value", "spare", LOWEST, HIGHEST)
                counter.name = ("of", area.title, "spare")
                area.counters.append(counter)
    return areas


def change(table: "Table", counter: Counter, value: int) -> None:
    """Set a counter as up and down do."""
    value = max(counter.low, min(counter.high, value))
    if counter.down:
        raise Refused("no-healing")
    if value == counter.value:
        raise Refused()
    setattr(counter.piece, counter.field, value)
    name = counter.name or counter.label
    if counter.words:
        table.note("became", name, counter.words[value])
    else:
        table.note("set", name, value - counter.value, value)
    if counter.then:
        counter.then(table, counter.piece, counter.value)


def ask_change(table: "Table", ask: "Ask", counter: Counter) -> None:
    """Change a counter by more than is quick to tap out. The game supplies the word add-to."""
    now = counter.value
    amount = ask.number(
        ("add-to", counter.name),
        counter.low - now,
        counter.high - now,
        0,
        lambda amount: [("from-to", now, now + amount)],
    )
    change(table, counter, now + amount)


def _set(game: "Game", table: "Table", ask: "Ask") -> None:
    id, field, value = ask.given(), ask.given(), ask.given()
    for area in areas_of(game, table):
        for counter in area.counters:
            if counter.piece.id == id and counter.field == field and not counter.fixed:
                change(table, counter, value)
                return
    raise Refused("not-allowed")


def _end(game: "Game", table: "Table", ask: "Ask") -> None:
    game.end(table, ask)
    table.root.over = True
    table.notes.insert(0, ("over", verdict(table)))
