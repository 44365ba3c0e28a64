"""The engine's own moves, which work in every game."""

from binascii import crc32

from .ask import Refused
from .ending import PLAY_ON
from .game import Counter
from .seats import verdict
from .table import Spare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .ask import Ask
    from .game import Area, Game
    from .table import Table

TOOLS = ("several", "spare", "roll", "first")
LOWEST, HIGHEST = -999, 9999


def ending_due(game: "Game", table: "Table") -> bool:
    """Whether the table is decided, and the players have not said "Play on" to this very ending."""
    return not table.root.over and ending_mark(game, table) not in (0, table.root.waived)


def ending_mark(game: "Game", table: "Table") -> int:
    """A mark that tells one ending from another and fits in a field, or 0 if there is none."""
    why = game.decided(table)
    return 1 + crc32(repr(why).encode()) % 999999 if why else 0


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
        step=counter.step,
    )
    change(table, counter, now + amount)


def set_counter(game: "Game", table: "Table", ask: "Ask") -> None:
    id, field, value = ask.given(), ask.given(), ask.given()
    for area in areas_of(game, table):
        for counter in area.counters:
            if counter.piece.id == id and counter.field == field and not counter.fixed:
                change(table, counter, value)
                return
    raise Refused("not-allowed")


def end_game(game: "Game", table: "Table", ask: "Ask") -> None:
    """A game plays on by raising Refused(), or by noting PLAY_ON first if it has more to do."""
    try:
        game.end(table, ask)
    except Refused as refusal:
        table.roll_back()
        if refusal.args or not ending_due(game, table):
            raise
        table.note(PLAY_ON)
    if table.notes[:1] == [(PLAY_ON,)]:
        table.root.waived = ending_mark(game, table)
    else:
        table.root.over = True
        table.notes.insert(0, ("over", verdict(table)))
