"""The engine's own moves, which work in every game."""

from binascii import crc32

from .game import Counter
from .table import Refused, Spare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import TypeVar

    from .ask import Ask
    from .game import Area, Game
    from .table import Table

    T = TypeVar("T")

TOOLS = ("several", "spare", "roll", "first")
PLAY_ON = "play-on"  # an answer, and the first note of a move that takes it
LOWEST, HIGHEST = -999, 9999


def ending_due(game: "Game", table: "Table") -> bool:
    """Whether the table has an ending to which the players have not said "Play on"."""
    return not table.root.over and bool(unanswered(table, _endings(game, table)))


def unanswered(table: "Table", endings: "Iterable[T]") -> "list[T]":
    """Those to which the players have not said "Play on"."""
    waived = str(table.root.waived).split()
    return [ending for ending in endings if _mark(ending) not in waived]


def waive(game: "Game", table: "Table", among: "Sequence[str] | None" = None) -> None:
    """Play on from the table's endings, or only from those whose marks are `among` these."""
    marks = [_mark(ending) for ending in _endings(game, table)]
    table.root.waived = " ".join(sorted([one for one in marks if among is None or one in among]))


def _endings(game: "Game", table: "Table") -> "Iterable[object]":
    why = game.decided(table)
    return why if isinstance(why, set) else [why] if why else []


def _mark(ending: object) -> str:
    return str(1 + crc32(repr(ending).encode()) % 999999)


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
        waive(game, table)
    else:
        from .seats import verdict

        table.root.over = True
        table.notes.insert(0, ("over", verdict(table)))
