"""Finds the state of a game in its log: the last checkpoint, and the records after it."""

from .. import moves
from ..ask import Ask, Refused, Unanswered
from ..table import Table
from . import record
from .session import CHECKPOINT_EVERY, Session, Unreadable, replay, set_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from ..game import Game
    from .record import Log, Record
    from .session import Clock

    Records = Iterator[tuple[int, Record | None]]

_NONSENSE = (TypeError, ValueError, LookupError, AttributeError, AssertionError)  # in a record
_NAME_KEYS = ("seats", "shown", "short")
_SEARCHED = 1024  # bytes at a time
_READ_WHOLE = 1024  # bytes, as most checkpoints are. In parts they would take a Pico 30 ms more


def resume(
    log: "Log", load: "Callable[[str], Game | None]", clock: "Clock", only_seats: bool = False
) -> Session:
    """The header and the first checkpoint each stand in for the other if it is damaged.

    Raises Unreadable.
    """
    header = record.read_header(log)
    checkpoint, records = _from_last_checkpoint(log)
    if checkpoint:
        version, id = checkpoint[record.VERSION], checkpoint[record.GAME]
    elif header:
        version, id = header["format"], header.get("game", "")
    else:
        raise Unreadable("log-unreadable")
    game = load(id)
    if not game or max(version, header.get("format", 0)) > record.FORMAT:
        raise Unreadable("log-newer")
    try:
        if checkpoint:
            table = Table(game.kinds)
        else:
            table = set_up(game, Ask(header["setup"], 0, header.get("recalled")))
    except (Refused, Unanswered, TypeError, LookupError):
        raise Unreadable("log-unreadable")
    if only_seats:
        table.keep_only_seats()
    session = Session(game, table, header, log, clock)
    session.damaged = not header
    for at, found in records:
        session.damaged |= not _put_on(table, found)
        if found and found[0] != record.HEADER:
            session.follow(found[0], found[1], at)
            if found[0] == record.CHECKPOINT:
                session.time.logged = found[1][record.PLAYED]
    session.time.resume(*clock())
    if session.damaged:
        try:  # the game may count on a piece that is lost
            moves.areas_of(game, table), game.headline(table), game.decided(table)
        except _NONSENSE:
            raise Unreadable("log-unreadable")
        session.since_checkpoint = CHECKPOINT_EVERY  # the next power-on then starts past the damage
    elif not checkpoint:  # a new game
        session.checkpoint(session.time.logged)
    return session


def last_table(log: "Log") -> Table:
    """The root and the seats as a log leaves them, read with no rules."""
    table = Table()
    table.keep_only_seats()
    for _, found in _from_last_checkpoint(log)[1]:
        _put_on(table, found)
    return table


def names_of(header: "dict[str, Any]", table: "Table") -> "dict[str, Any]":
    """The header, with any names that were given in the game in place of its own."""
    if not table.root.names:
        return header
    lines, header = str(table.root.names).split("\n"), dict(header)
    count = len(lines) // len(_NAME_KEYS)
    for at, key in enumerate(_NAME_KEYS):
        header[key] = lines[at * count : (at + 1) * count]
    return header


def _put_on(table: Table, found: "Record | None") -> bool:
    """False if the record is damaged."""
    try:
        if found and found[0] != record.HEADER:
            replay(table, found[0], found[1])
    except _NONSENSE:
        return False
    return bool(found)


def _from_last_checkpoint(log: "Log") -> "tuple[list[Any] | None, Records]":
    """The body of the last whole checkpoint, if there is one, and the records from there on."""
    end = log.size
    while end > 2:
        start = max(0, end - _SEARCHED)
        place = log.read(start, end - start).rfind(b"\nc[")
        if place >= 0:
            rest = record.scan(log, start + place + 1, _READ_WHOLE)
            at, found = next(rest)
            if found:
                return found[1], _chained((at, found), rest)
        end = start + max(place, 0) + 2  # a mark may lie across two blocks
    return None, record.scan(log, 0, _READ_WHOLE)


def _chained(first: "tuple[int, Record]", rest: "Records") -> "Records":
    yield first
    yield from rest
