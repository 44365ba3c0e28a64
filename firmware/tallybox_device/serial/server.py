"""Answers the PC. Every request may be repeated, and none is evaluated or used as a path."""

import json
from binascii import crc32

from tallybox_engine import __version__

from ..storage.logs import NOW
from . import No, frames
from .verbs import MOST_READ, reply_piece, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..boards import Board
    from ..clock import Clock
    from ..display.refresher import Refresher
    from ..storage.logs import Logs, StoredLog
    from ..storage.running_game import RunningGame
    from ..storage.settings import Settings
    from .verbs import Parts, Verbs

MOST_LISTED = 64
_LOOK_AHEAD = 8


class Server:
    def __init__(
        self,
        board: "Board",
        clock: "Clock",
        logs: "Logs",
        running: "RunningGame",
        settings: "Settings",
        save: "Callable[[], bool]",
        reconfigure: "Callable[[], None]",
        make_room: "Callable[[], None]",
        panel: "Refresher",
    ) -> None:
        self._board, self._clock, self._logs, self._running = board, clock, logs, running
        self._settings, self._panel = settings, panel
        self._save, self._reconfigure, self._make_room = save, reconfigure, make_room
        self._reader = frames.FrameReader(frames.REQUEST, frames.LONGEST_REQUEST)
        self._verbs: Verbs = {
            "hello": (self._hello, 0),
            "list": (self._list, 2),
            "read": (self._read, 3),
            "now": (self._now, 2),
            "sum": (self._sum, 2),
            "keep": (self._keep, 3),
        }
        self._listing: Iterator[StoredLog] = iter(())
        self._listed = (-1, -1)  # how far that listing has come, and at which state of the logs
        self._found: list[StoredLog] = []
        self._found_at = -1

    def reply(self, data: bytes) -> bytes:
        """To the last request that these bytes complete, if any."""
        for sequence, text in self._reader.feed(data)[-1:]:
            try:
                return frames.encode(frames.REPLY, sequence, *self._answer(text))
            except MemoryError:  # the PC asks for less, and play goes on
                self._make_room()
                return frames.encode(frames.REPLY, sequence, b"no memory")
        return b""

    def _answer(self, text: bytes) -> "Parts":
        try:
            words = text.decode().split(" ")
            if words[0] not in self._verbs and "get" not in self._verbs:
                from .documents import DocumentVerbs

                self._verbs.update(DocumentVerbs(self._settings, self._reconfigure).verbs())
            handle, count = self._verbs.get(words[0], (None, 0))
            if not handle:
                raise No("verb")
            if len(words) != count + 1:
                raise ValueError
            return (b"ok ",) + handle(*words[1:])
        except No as refusal:
            reason = refusal.args[0]
        except (ValueError, RuntimeError):  # RuntimeError: JSON nested too deeply
            reason = "request"
        except OSError:
            reason = "storage"
        return b"no ", reason.encode()

    def _hello(self) -> "Parts":
        power_up, seconds = self._clock.stamp()
        facts = {
            "version": __version__,
            "device": self._board.id,
            "board": self._board.name,
            "power_up": power_up,
            "seconds": seconds,
            "panel": self._panel.answers,
            "game_files": 3,
            "stuck": self._board.bus_stuck(),
            "pins": self._board.pins,
            "free": self._logs.free,
        }
        return (json.dumps(facts).encode(),)

    def _list(self, skip: str, count: str) -> "Parts":
        start, most = whole_number(skip), whole_number(count, MOST_LISTED)
        if not most:
            raise ValueError
        if not start and self._running.unsaved():  # moves that were waiting for a pause
            self._save()
        done, changes = start, self._logs.changes
        if self._listed != (start, changes):
            self._listing, self._found, done = self._logs.stored(), [], 0
        words = [str(changes)]
        for log in self._listing:
            done += 1
            if done > start:
                game = "" if log.synced else log.game  # most of a quiet sync is these entries
                words.append(":".join((log.id, game, str(log.size), log.synced)))
                if len(words) > most:
                    break
        self._listed = (done if len(words) > most else -1, changes)
        return (" ".join(words).encode(),)

    def _read(self, id: str, offset: str, count: str) -> "Parts":
        log = self._find(id)
        journal = self._logs.open(log)
        try:
            data = journal.read(whole_number(offset), whole_number(count, MOST_READ))
        finally:
            journal.close()  # first, since its buffer is as large as the reply
        return reply_piece(log.size, data)

    def _now(self, offset: str, count: str) -> "Parts":
        """It saves nothing and searches no folder, so a PC may ask twice a second in mid-game."""
        journal = self._running.journal
        if not journal:
            raise No("game")
        try:
            data = journal.read(whole_number(offset), whole_number(count, MOST_READ))
        finally:
            journal.close()
        whose = f"{self._running.id} {self._clock.power_up} "
        return (whose.encode(),) + reply_piece(journal.size, data)

    def _sum(self, id: str, length: str) -> "Parts":
        log, crc = self._find(id), 0
        journal, end = self._logs.open(log), whole_number(length, log.size)
        try:
            for offset in range(0, end, 1024):
                crc = crc32(journal.read(offset, min(1024, end - offset)), crc)
        finally:
            journal.close()
        return (f"{crc:08x}".encode(),)

    def _keep(self, id: str, size: str, crc: str) -> "Parts":
        log = self._find(id)
        if log.size != whole_number(size):
            raise No("changed")
        own = self._sum(id, size)[0].decode()
        if own != crc:
            raise No("changed")
        self._running.mark_synced(log, own)
        self._found_at = self._logs.changes
        return ()

    def _find(self, id: str) -> "StoredLog":
        """A search is slow, so it also keeps the next few logs, which the PC will want next."""
        if self._found_at == self._logs.changes:
            for log in self._found:
                if log.id == id:
                    return log
        self._found, self._found_at = [], self._logs.changes
        for log in self._logs.stored():
            if log.id == id and log.folder == NOW:  # it may grow, so it is never kept
                return log
            if log.id == id or self._found:
                self._found.append(log)
                if len(self._found) == _LOOK_AHEAD:
                    break
        if not self._found:
            raise No("game")
        return self._found[0]
