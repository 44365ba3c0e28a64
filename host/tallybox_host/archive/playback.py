"""Reads a log into what happened. It needs no rules, and no input makes it raise."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tallybox_engine import games
from tallybox_engine.ask import Ask
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.game import Game
from tallybox_engine.log import record
from tallybox_engine.log.session import replay, set_up
from tallybox_engine.table import Root, Seat, Table

LARGEST = 2**32  # no count of seconds and no game's number on a device reaches this


@dataclass(slots=True)
class LoggedMove:
    name: str
    seconds: int  # of play before it
    notes: list[Any]
    changes: list[Any]
    undone: bool = False
    answers: Sequence[Any] = ()


@dataclass
class Playback:
    game: str
    header: dict[str, Any]
    rules: Game | None = None  # None if this release does not know the game
    table: Table = field(default_factory=Table)  # as the log leaves it
    opening: list[Any] = field(default_factory=list)  # the pieces before the first move
    history: list[LoggedMove] = field(default_factory=list)  # with the undone ones
    seconds: int = 0
    # For each power-up in which it was played: its id, and its clock when play stood at 0.
    clocks: dict[int, int] = field(default_factory=dict)
    lost: int = 0  # records that are damaged or missing
    newer: bool = False  # in a format that this release cannot read

    @property
    def moves(self) -> list[LoggedMove]:
        return [move for move in self.history if not move.undone]

    @property
    def seats(self) -> list[Seat]:
        return self.table.all(Seat)

    @property
    def state(self) -> str:
        if not (self.seats or self.history or (self.added and self.opening)):
            return "unreadable"
        return "finished" if any(root.over for root in self.table.all(Root)) else "running"

    @property
    def added(self) -> dict[str, Any]:
        """What added_play.py has written in the header, or nothing in a device's log."""
        added = self.header.get("added")
        return added if isinstance(added, dict) else {}

    @property
    def secret(self) -> bool:
        """A game that this release does not know may have secrets too, so it keeps them."""
        return self.state == "running" and (not self.rules or self.rules.secret)

    def tables(self) -> Iterator[Table]:
        """The table before the first move, then after each move in force. It is one object."""
        table = Table(self.rules.kinds if self.rules else ())
        table.restore(self.opening or table.snapshot())
        yield table
        for move in self.moves:
            table.apply(move.changes)
            yield table


def records(data: bytes) -> list["record.Record | None"]:
    return [found for _, found in record.scan(MemoryLog(data))]


def header_of(data: bytes) -> dict[str, Any]:
    return record.read_header(MemoryLog(data))


def read(data: bytes, game: str = "") -> Playback:
    """`game` is the last resort, for a log whose header and checkpoints are all damaged."""
    found, header = records(data), header_of(data)
    whole = [one for one in found if one and one[0] != record.HEADER]
    checkpoints = [body for kind, body in whole if kind == record.CHECKPOINT]
    named = checkpoints[0][record.GAME] if checkpoints else header.get("game", game)
    playback = Playback(named if isinstance(named, str) else game, header)
    formats = [header.get("format", 0)] + [body[record.VERSION] for body in checkpoints]
    playback.newer = max(formats) > record.FORMAT
    if not playback.newer:
        _lay_table(playback, checkpoints)
        refused = _follow(playback, whole)
        if not isinstance(playback.table.root, Root):  # damage has made piece 0 something else
            playback.table.root = Table().root
        last = max((body[record.SEQUENCE] for _, body in whole), default=0)
        missing = min(last, LARGEST) - len(whole) + (bool(whole) and not header)
        playback.lost = max(found.count(None), missing) + refused
    return playback


def whole_number(value: object) -> int:
    return value if isinstance(value, int) and abs(value) < LARGEST else 0


def _lay_table(playback: Playback, checkpoints: list[Any]) -> None:
    """The first checkpoint holds the start of the game. If it is lost, the setup runs again."""
    playback.rules = None if playback.added else games.load(playback.game)
    playback.table = Table(playback.rules.kinds if playback.rules else ())
    if checkpoints and checkpoints[0][record.SEQUENCE] == 1:
        with suppress(ValueError, TypeError, LookupError):
            Table().restore(checkpoints[0][record.PIECES])
            playback.opening = checkpoints[0][record.PIECES]
    elif playback.rules:
        with suppress(Exception):  # the answers may be anything, or meant for older rules
            ask = Ask(playback.header["setup"], 0, playback.header.get("recalled"))
            playback.table = set_up(playback.rules, ask)
            playback.opening = playback.table.snapshot()


def _follow(playback: Playback, whole: list["record.Record"]) -> int:
    """Replay the records. Returns how many made no sense although their checksum is right."""
    by_sequence: dict[int, LoggedMove] = {}
    refused, power_up, before = 0, 0, 0
    for kind, body in whole:
        try:
            replay(playback.table, kind, body)
        except (ValueError, TypeError, LookupError):
            refused += 1
            continue
        now, seconds = body[record.POWER_UP] or power_up, whole_number(body[record.SECONDS])
        if kind == record.CHECKPOINT:
            playback.seconds = max(0, whole_number(body[record.PLAYED]))
        elif now == power_up != 0:
            playback.seconds += max(0, seconds - before)
        power_up, before = now, seconds
        if kind != record.CHECKPOINT or not playback.clocks:  # an idle device writes those too
            playback.clocks.setdefault(power_up, seconds - playback.seconds)
        if kind == record.MOVE:
            move = LoggedMove(
                body[record.NAME], playback.seconds, body[record.NOTES], body[record.CHANGES]
            )
            move.answers = body[record.ANSWERS]
            by_sequence[body[record.SEQUENCE]] = move
            playback.history.append(move)
        elif kind != record.CHECKPOINT and body[record.TARGET] in by_sequence:
            by_sequence[body[record.TARGET]].undone = kind == record.UNDO
    return refused
