"""A game in play: moves, undo and redo, each one a record appended to its log."""

from ..common_moves.lookup import make
from ..moves import PLAY_ON
from ..table import Refused, Seat, Table, reverse
from . import record
from .play_time import MOST_LOST, PlayTime
from .record import batches
from .record_writer import write_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from ..ask import Ask
    from ..game import Game
    from ..words import Phrase
    from .record import Log
    from .record_writer import Rest

    Clock = Callable[[], tuple[int, int]]  # the power-up's id, and the seconds since it

CHECKPOINT_EVERY = 50
_SLACK = 30  # seconds of play by which the log may be out, before that is worth a checkpoint


class Unreadable(Exception):
    """Its argument is a phrase that says why the log cannot be played on."""


def set_up(game: "Game", ask: "Ask") -> Table:
    table = Table(game.kinds)
    game.setup(table, ask)
    table.commit()
    return table


def begin(log: "Log", game: "Game", table: Table, header: "dict[str, Any]") -> None:
    """Write a new game's header: its id and number, the device's id and the setup's answers."""
    header = dict(header, format=record.FORMAT, game=game.id)
    header.setdefault("seats", [""] * len(table.all(Seat)))
    log.append(record.encode(record.HEADER, header, b"\n"))


class Session:
    def __init__(
        self, game: "Game", table: Table, header: "dict[str, Any]", log: "Log", clock: "Clock"
    ) -> None:
        self.game, self.table, self.header, self.log = game, table, header, log
        self.undo_at = 0  # the offset of the latest move in force, or 0
        self.damaged = False  # resuming had to skip a record
        self.changes: list[Any] = []  # of the latest move, undo or redo, if it may be unsaved
        self._clock = clock
        self._redo_at = 0  # the offset of the undo that redo would take back, or 0
        self._sequence = self.since_checkpoint = self._power_up = 0
        self.time = PlayTime()
        self._tried = 0  # the seconds of play at the latest attempt at a checkpoint

    def play(self, name: str, ask: "Ask") -> "list[Phrase]":
        """Make a move and return its notes. If it raises, nothing has changed."""
        table = self.table
        try:
            if table.root.over:
                raise Refused("game-is-over")
            make(self.game, table, name, ask)
            return self._log_move(name, ask.answers, ask.aside and not table.changes)
        finally:
            table.roll_back()

    def remark(self, note: str) -> None:
        """Log that the players have seen a secret. No undo takes that back."""
        try:
            self.table.note(note)
            self._log_move(note, (), True)
        finally:
            self.table.roll_back()

    def _log_move(self, name: str, answers: "Iterable[Any]", aside: bool) -> "list[Phrase]":
        table, notes = self.table, self.table.notes
        if aside:
            table.root.aside = self.log.size + 1
        short = self._append(
            record.MOVE,
            [self.undo_at, name, list(answers)],
            lambda: (([note] for note in notes), table.logged_changes()),
        )
        self.changes = [item for batch in table.changes for item in batch] if short else []
        table.commit()
        self._moved()
        return notes

    def played(self) -> int:
        """Seconds of play. Time switched off, or spent on another game, does not count."""
        return self.time.logged if self.table.root.over else self.time.at(self._clock()[1])

    def keep_time(self) -> None:
        """Call this every few seconds while the game is open, so that a cut loses little time."""
        played = self.played()
        if played - max(self.time.logged, self._tried) >= MOST_LOST:
            self.checkpoint(played)

    def move_at(self, offset: int) -> "Any":
        """The body of the move there, or None at the start of the game and at damage.

        The lists of a long move are LongLists.
        """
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

    def undo(self) -> "Any":
        """Returns the notes of the move taken back."""
        notes = self._undo()
        if self.game.secret and notes[0][0] == "over":
            self.remark("saw-result")
        return self._undo() if notes[0][0] == PLAY_ON and self.move_at(self.undo_at) else notes

    def redo(self) -> "Any":
        """An ending is asked about again, unless the answer would cut off moves left to redo."""
        notes = self._redo()
        if _plays_on(self.redoable()) and self._body(self._redo_at, record.UNDO)[record.NEXT_REDO]:
            self._redo()
        return notes

    def _undo(self) -> "Any":
        move = self.move_at(self.undo_at)
        if not move:
            raise Refused("undo-damaged" if self.undo_at else "no-undo")
        fields = [move[record.BACK], self._redo_at, move[record.SEQUENCE], self.undo_at]
        self._turn(record.UNDO, fields, lambda: map(reverse, batches(move[record.CHANGES], -1)))
        return move[record.NOTES]

    def _redo(self) -> "Any":
        undo = self._body(self._redo_at, record.UNDO)
        move = undo and self.move_at(undo[record.TARGET_AT])
        if not move:
            raise Refused("no-redo")
        at = undo[record.TARGET_AT]
        fields = [at, undo[record.NEXT_REDO], move[record.SEQUENCE], at]
        self._turn(record.REDO, fields, lambda: batches(move[record.CHANGES]))
        return move[record.NOTES]

    def _body(self, offset: int, kind: str) -> "Any":
        found = record.read_at(self.log, offset, record.WHOLE) if offset else None
        return found[1] if found and found[0] == kind else None

    def _turn(
        self, kind: str, fields: "list[int]", changes: "Callable[[], Iterable[list[Any]]]"
    ) -> None:
        short = self._append(kind, fields, lambda: (changes(),))
        self.changes = []
        for batch in changes():
            self.table.apply(batch)
            if short:
                self.changes += batch
        self._moved()

    def _moved(self) -> None:
        time = self.time
        time.moved()
        played = time.at(time.seconds)
        # Only a checkpoint can tell a reader of the time before a power-up's first move.
        if self.since_checkpoint >= CHECKPOINT_EVERY - 1 or abs(played - time.logged) > _SLACK:
            self.checkpoint(played)

    def checkpoint(self, played: int) -> None:
        self._power_up, self._tried = 0, played  # a checkpoint always names its power-up
        fields = [self.undo_at, self._redo_at, record.FORMAT, self.game.id]
        try:
            self._append(
                record.CHECKPOINT,
                fields,
                lambda: (([piece] for piece in self.table.logged_pieces()), played),
            )
            self.time.logged = played
        except (MemoryError, Refused):  # resuming works without it, so it can wait a few moves
            self.since_checkpoint = CHECKPOINT_EVERY - 5

    def _append(self, kind: str, fields: "list[Any]", rest: "Rest") -> bool:
        """True if the record is short. A long one is on flash already."""
        power_up, seconds = self._clock()
        head = [self._sequence + 1, 0 if power_up == self._power_up else power_up, seconds] + fields
        at = self.log.size + 1
        short = write_record(self.log, kind, head, rest)
        self._power_up = power_up
        self.follow(kind, head, at)
        return short

    def follow(self, kind: str, body: "list[Any]", at: int) -> None:
        """Take note of the record at that offset, which is the latest on the table."""
        self._sequence = body[record.SEQUENCE]
        self.time.follow(body[record.POWER_UP], body[record.SECONDS])
        self.since_checkpoint = 0 if kind == record.CHECKPOINT else self.since_checkpoint + 1
        if kind == record.MOVE:
            if at != self.table.root.aside:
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
        for batch in batches(body[record.CHANGES]):
            table.apply(batch)
