"""A game in play: moves, undo and redo, each one a record appended to its log."""

from . import moves, record
from .ask import Ask, Refused, Unanswered
from .ending import PLAY_ON
from .table import Seat, Table, reverse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .game import Game
    from .record import Log
    from .words import Phrase

    Clock = Callable[[], tuple[int, int]]  # the power-up's id, and the seconds since it

CHECKPOINT_EVERY = 50
_NONSENSE = (TypeError, ValueError, LookupError, AttributeError, AssertionError)  # in a record


class Unreadable(Exception):
    """Its argument is a phrase that says why the log cannot be played on."""


def set_up(game: "Game", ask: Ask) -> Table:
    table = Table(game.kinds)
    game.setup(table, ask)
    table.commit()
    return table


def begin(log: "Log", game: "Game", table: Table, header: "dict[str, Any]") -> None:
    """Write a new game's header: its id and number, the device's id and the setup's answers."""
    header = dict(header, format=record.FORMAT, game=game.id)
    header.setdefault("seats", [""] * len(table.all(Seat)))
    log.append(record.encode(record.HEADER, header) + b"\n")


class Session:
    def __init__(
        self, game: "Game", table: Table, header: "dict[str, Any]", log: "Log", clock: "Clock"
    ) -> None:
        self.game, self.table, self.header, self.log = game, table, header, log
        self.undo_at = 0  # the offset of the latest move in force, or 0
        self.damaged = False  # resuming had to skip a record
        self.changes: list[Any] = []  # of the latest move, undo or redo
        self._clock = clock
        self._redo_at = 0  # the offset of the undo that redo would take back, or 0
        self._sequence = self._since_checkpoint = self._power_up = 0
        self._played = 0  # seconds of play up to the latest record
        self._seen = (0, 0)  # that record's power-up and seconds

    @classmethod
    def resume(cls, log: "Log", load: "Callable[[str], Game | None]", clock: "Clock") -> "Session":
        """The header and the first checkpoint each stand in for the other if it is damaged."""
        header = record.read_header(log)
        offset, checkpoint = record.last_checkpoint(log)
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
            table = Table(game.kinds) if checkpoint else set_up(game, Ask(header["setup"]))
        except (Refused, Unanswered, TypeError, LookupError):
            raise Unreadable("log-unreadable")
        session = cls(game, table, header, log, clock)
        session.damaged = not header
        for at, found in record.scan(log, offset):
            if not found:
                session.damaged = True
            elif found[0] != record.HEADER:
                try:
                    replay(table, found[0], found[1])
                except _NONSENSE:
                    session.damaged = True
                session._follow(found[0], found[1], at)
        if session.damaged:  # the game may count on a piece that is lost
            try:
                moves.areas_of(game, table), game.headline(table), game.decided(table)
            except _NONSENSE:
                raise Unreadable("log-unreadable")
        if session.damaged:  # so that after a move the next power-on starts past the damage
            session._since_checkpoint = CHECKPOINT_EVERY
        elif not checkpoint:  # a new game
            session._checkpoint()
        return session

    def play(self, name: str, ask: Ask) -> "list[Phrase]":
        """Make a move and return its notes. If it raises, nothing has changed."""
        table = self.table
        try:
            if table.root.over:
                raise Refused("game-is-over")
            moves.make(self.game, table, name, ask)
            notes, changes = table.notes, table.changes
        finally:
            table.roll_back()  # only a record changes the table, as it does on resuming
        self._write(record.MOVE, [self.undo_at, name, list(ask.answers), notes, changes])
        return notes

    def played(self) -> int:
        """Seconds of play. The time between power-ups does not count."""
        return self._played if self.table.root.over else self._played_at(*self._clock())

    def move_at(self, offset: int) -> "Any":
        """The body of the move there, or None at the start of the game and at damage."""
        return self._body(offset, record.MOVE)

    def undoable(self) -> "Any":
        """The body of the move that undo would take back, or None.

        "Play on" goes with the move before it, since alone it would only bring the question back.
        """
        move = self.move_at(self.undo_at)
        return (_plays_on(move) and self.move_at(move[record.BACK])) or move

    def redoable(self) -> "Any":
        """The body of the move that redo would make again, or None."""
        undo = self._body(self._redo_at, record.UNDO)
        return undo and self.move_at(undo[record.TARGET_AT])

    def undo(self) -> "list[Phrase]":
        notes = self._undo()
        return self._undo() if notes[0][0] == PLAY_ON and self.move_at(self.undo_at) else notes

    def redo(self) -> "list[Phrase]":
        """An ending is asked about again, unless the answer would cut off moves left to redo."""
        notes = self._redo()
        if _plays_on(self.redoable()) and self._body(self._redo_at, record.UNDO)[record.NEXT_REDO]:
            self._redo()
        return notes

    def _undo(self) -> "list[Any]":
        move = self.move_at(self.undo_at)
        if not move:
            raise Refused("undo-damaged" if self.undo_at else "no-undo")
        target = [move[record.SEQUENCE], self.undo_at, reverse(move[record.CHANGES])]
        self._write(record.UNDO, [move[record.BACK], self._redo_at] + target)
        return list(move[record.NOTES])

    def _redo(self) -> "list[Phrase]":
        undo = self._body(self._redo_at, record.UNDO)
        move = undo and self.move_at(undo[record.TARGET_AT])
        if not move:
            raise Refused("no-redo")
        at = undo[record.TARGET_AT]
        target = [move[record.SEQUENCE], at, move[record.CHANGES]]
        self._write(record.REDO, [at, undo[record.NEXT_REDO]] + target)
        return list(move[record.NOTES])

    def _played_at(self, power_up: int, seconds: int) -> int:
        return self._played + (seconds - self._seen[1] if power_up == self._seen[0] else 0)

    def _body(self, offset: int, kind: str) -> "Any":
        found = record.read_at(self.log, offset) if offset else None
        return found[1] if found and found[0] == kind else None

    def _write(self, kind: str, fields: "list[Any]") -> None:
        self._append(kind, fields)
        self.changes = fields[-1]
        self.table.apply(self.changes)
        if self._since_checkpoint >= CHECKPOINT_EVERY - 1:
            self._checkpoint()

    def _checkpoint(self) -> None:
        self._power_up = 0  # a checkpoint always names it
        try:
            state = [record.FORMAT, self.game.id, self.table.snapshot(), self.played()]
            self._append(record.CHECKPOINT, [self.undo_at, self._redo_at] + state)
        except (MemoryError, Refused):  # resuming works without it, so it can wait a few moves
            self._since_checkpoint = CHECKPOINT_EVERY - 5

    def _append(self, kind: str, fields: "list[Any]") -> None:
        power_up, seconds = self._clock()
        named = 0 if power_up == self._power_up else power_up
        body = [self._sequence + 1, named, seconds] + fields
        at = self.log.size + 1
        line = record.encode(kind, body)
        if len(line) > record.LONGEST:
            raise Refused("too-large")
        # With a line end on each side, no torn or damaged record spoils its neighbour.
        self.log.append(b"".join((b"\n", line, b"\n")))
        self._power_up = power_up
        self._follow(kind, body, at)

    def _follow(self, kind: str, body: "list[Any]", at: int) -> None:
        self._sequence = body[record.SEQUENCE]
        now = body[record.POWER_UP] or self._seen[0], body[record.SECONDS]
        self._played = body[record.PLAYED] if kind == record.CHECKPOINT else self._played_at(*now)
        self._seen = now
        self._since_checkpoint = 0 if kind == record.CHECKPOINT else self._since_checkpoint + 1
        if kind == record.MOVE:
            self.undo_at, self._redo_at = at, 0
        else:
            self.undo_at = body[record.NEXT_UNDO]
            self._redo_at = at if kind == record.UNDO else body[record.NEXT_REDO]


def _plays_on(move: "Any") -> bool:
    return bool(move) and move[record.NOTES][0][0] == PLAY_ON


def replay(table: Table, kind: str, body: "list[Any]") -> None:
    if kind == record.CHECKPOINT:
        table.restore(body[record.PIECES])
    else:
        table.apply(body[record.CHANGES])
