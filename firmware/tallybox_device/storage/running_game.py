"""The one owner of the running game: its session, its log, and that log's place on flash.

Only flush() writes, so the picture never waits for the flash, unless a record is very long.
"""

from tallybox_engine.log.session import begin
from tallybox_engine.table import Refused

from .logs import FINISHED, NOW, PAUSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tallybox_engine.ask import Ask
    from tallybox_engine.game import Counter, Game
    from tallybox_engine.log.session import Session
    from tallybox_engine.table import Table
    from tallybox_engine.words import Phrase

    from ..clock import Clock
    from .files import Documents
    from .journal import Journal
    from .logs import Logs, StoredLog

_UNSETTLED = "unsettled"  # the document: a game's id, its log's size, and what is in the making


class RunningGame:
    session: "Session" = None  # type: ignore[assignment]  # but from resume() until leave()

    def __init__(
        self,
        logs: "Logs",
        documents: "Documents",
        clock: "Clock",
        rules: "Callable[[str], Game | None]",
    ) -> None:
        self.journal: Journal | None = None
        self.id = ""
        # What is in the making: the answers that will settle a change by up and down as one move,
        # or a draft. That is a move's name and what has been entered for it: see Dialogue.
        self.unsettled: list[Any] | None = None
        self.noted: list[Any] | None = None  # what the flash says of that
        self.draft: list[Any] | None = None  # that the game opens with
        self.hurry = False  # what is in the making is to be noted at the next pause
        self._logs, self._documents, self._clock = logs, documents, clock
        self._rules = rules
        self._leaving: list[tuple[Journal, str]] = []  # each with the folder that it goes to
        self._flushed = 0  # the journal's size at the last flush
        self._pieces: set[int] = set()  # and their fields, that have changed since then
        self._fields: set[str] = set()

    def find(self) -> None:
        """At power-on. The newest log in the running game's folder stays, and others leave."""
        logs = sorted(self._logs.stored((NOW,)), key=lambda log: log.number)
        if logs:
            self._take(logs.pop())
        for log in logs:
            from tallybox_engine.log.resuming import last_table

            journal = self._logs.open(log)
            self._leaving.append((journal, FINISHED if last_table(journal).root.over else PAUSED))
            journal.close()

    def start(self, game: "Game", table: "Table", header: "dict[str, Any]") -> None:
        """Begin a new game's log. The game before it is paused."""
        self.pause()
        log = self._logs.new(header["number"], game.id, header["id"])
        begin(self._take(log), game, table, header)

    def bring_back(self, log: "StoredLog") -> None:
        """Make a stored game the running one. Raises OSError if the flash has no room."""
        self.flush()
        self.pause()
        self.flush()
        self._logs.move(log, NOW)
        self._take(log)

    def resume(self) -> "Session":
        """Read the running game, new or old, from its log. Raises Unreadable."""
        from tallybox_engine.log.resuming import resume

        self.leave()
        assert self.journal
        size = self.journal.size
        self.session = resume(self.journal, self._rules, self._clock.stamp)
        header = self.session.header
        if "title" in header:  # an own game's description takes kilobytes, and is in its pieces
            header["setup"] = [{"shown": header["setup"][0].get("shown")}]
        note = self._documents.read(_UNSETTLED)
        if note and note[:2] == [self.id, size]:
            self._take_up(note[2])
        return self.session

    def _take_up(self, making: "list[Any]") -> None:
        from tallybox_engine.ask import Ask

        known, self.noted = self.noted, making  # so that if it fails, it is dropped
        if not isinstance(making[0], str):
            try:
                self.play("set", Ask(making))
            except Refused:
                pass
        elif not known:
            self.draft = making

    def leave(self) -> None:
        """Let the session's memory go. It stays the running game."""
        session, self.session = self.session, None  # type: ignore[assignment]
        if session:
            session.table.keep_only_seats()

    def pause(self) -> None:
        self._put_away(PAUSED)

    def finish(self) -> None:
        self._put_away(FINISHED)

    def play(self, name: str, ask: "Ask") -> "list[Phrase]":
        return self._recorded(self.session.play, name, ask)

    def undo(self) -> "list[Phrase]":
        return self._recorded(self.session.undo)

    def redo(self) -> "list[Phrase]":
        return self._recorded(self.session.redo)

    def keep_time(self) -> None:
        if self.session:
            size = self.session.log.size
            self.session.keep_time()
            if self.session.log.size != size:  # which the note names
                self.noted, self.hurry = None, True

    def is_unsaved(self, counter: "Counter") -> bool:
        return counter.piece.id in self._pieces and counter.field in self._fields

    def unsaved(self) -> int:
        """Bytes of moves that wait for flush(), and one for each log that waits to leave."""
        return len(self._leaving) + (self.journal.size - self._flushed if self.journal else 0)

    def unnoted(self) -> bool:
        return self.unsettled != self.noted

    def flush(self, unsettled: bool = False) -> None:
        """Raises OSError, and may then be called again."""
        while self._leaving:
            journal, folder = self._leaving[0]
            if journal.unsaved:
                journal.save()
            journal.close()
            self._logs.put_away(journal.name, folder)
            self._leaving.pop(0)
        if not self.journal:
            return
        if self.journal.unsaved:
            self.journal.save()
        self._logs.resized(self._flushed, self.journal.size)
        self._flushed, self._pieces, self._fields = self.journal.size, set(), set()
        if (unsettled or self.hurry) and self.unnoted():
            making = self.unsettled
            self._documents.write(_UNSETTLED, making and [self.id, self._flushed, making])
            # A screen goes on changing its list of values.
            self.noted = making and [one[:] if isinstance(one, list) else one for one in making]
        self.hurry = False

    def mark_synced(self, log: "StoredLog", crc: str) -> None:
        """That renames a log, which may be one of ours."""
        journals = [self.journal] + [journal for journal, _ in self._leaving]
        ours = [one for one in journals if one and log.folder == NOW and one.name == log.name]
        for journal in ours:
            journal.close()
        self._logs.mark_synced(log, crc)
        for journal in ours:
            journal.name = log.name

    def _take(self, log: "StoredLog") -> "Journal":
        self.journal, self.id, self._flushed = self._logs.open(log), log.id, log.size
        return self.journal

    def _put_away(self, folder: str) -> None:
        self.leave()
        if self.journal:
            self.journal.close()
            self._leaving.append((self.journal, folder))
        self.journal = self.unsettled = self.noted = None

    def _recorded(self, step: "Callable[..., list[Phrase]]", *values: object) -> "list[Phrase]":
        try:
            notes = step(*values)
        except Refused as refusal:
            if refusal.args == ("flash-full",):
                self._logs.count()
                self._logs.room_wanted = True  # for the next attempt
            raise
        self.unsettled = self.noted = None  # the log has grown past it
        self.hurry = False
        changes = self.session.changes
        for at in range(0, len(changes), 4):
            self._pieces.add(changes[at])
            self._fields.add(changes[at + 1])
        return notes
