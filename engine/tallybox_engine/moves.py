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
    from .game import Area, Game, Move
    from .table import Table

TOOLS = ("several", "spare", "roll", "first")
LOWEST, HIGHEST = -999, 9999


def make(game: "Game", table: "Table", name: str, ask: "Ask") -> None:
    """Run a move. "Play on" lapses when the ending changes, or when a move opens `end` again."""
    find(game, name)(table, ask)
    if table.root.waived and (ask.then == "end" or table.root.waived != _ending(game, table)):
        table.root.waived = 0


def ending_due(game: "Game", table: "Table") -> bool:
    """Whether the table is decided, and the players have not said "Play on" to this very ending."""
    return not table.root.over and _ending(game, table) not in (0, table.root.waived)


def _ending(game: "Game", table: "Table") -> int:
    """A mark that tells one ending from another and fits in a field, or 0 if there is none."""
    why = game.decided(table)
    return 1 + crc32(repr(why).encode()) % 999999 if why else 0


def find(game: "Game", name: str) -> "Move":
    own = {"set": _set, "end": _end}.get(name)
    if name in TOOLS:
        from .on_demand import tools

        own = getattr(tools, name)
    elif name == "rename":
        from .on_demand.naming import rename

        own = rename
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
        step=counter.step,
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
    """A game plays on by raising Refused(), or by noting PLAY_ON first if it has more to do."""
    try:
        game.end(table, ask)
    except Refused as refusal:
        table.roll_back()
        if refusal.args or not ending_due(game, table):
            raise
        table.note(PLAY_ON)
    if table.notes[:1] == [(PLAY_ON,)]:
        table.root.waived = _ending(game, table)
    else:
        table.root.over = True
        table.notes.insert(0, ("over", verdict(table)))
