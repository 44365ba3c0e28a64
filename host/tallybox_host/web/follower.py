"""Stays in touch with the device, on a thread of its own: follows its game, and syncs it."""

import threading
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, Self

from ..archive import open_archive
from ..link import known_boards, ports
from ..link.protocol import Link, Lost
from ..link.running_log import EVERY_S, RunningLog
from ..link.shared_line import GivenUp, SharedLine, open_shared
from ..link.sync import sync
from ..problem import Problem

Contact = Literal["absent", "following", "lost-device", "lent", "released"]
_RETRY_S, _SILENT_S = 1.0, 2.5


@dataclass
class SyncOutcome:
    games: Counter[str] = field(default_factory=Counter)  # by "new", "grown" and "same"
    notices: list[str] = field(default_factory=list)
    failed: bool = False


class Follower:
    """It opens only a port that was given or asked for, or a known board's."""

    def __init__(self, port: str | None) -> None:
        self.log, self.given = RunningLog(), port
        self.progress: float | None = None  # of a sync that was asked for or is under way
        self.outcome: SyncOutcome | None = None  # of the last one
        self.arrivals = 0  # syncs that have brought something
        self._contact: Contact = "absent"
        self._line: SharedLine | None = None
        self._asked = ""  # the port that waits for a sync
        self._welcome: set[str] = set()  # the boards that have answered since the start
        self._stop, self._wake = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._wake.set()
        self._thread.join()

    @property
    def contact(self) -> Contact:
        line = self._line
        silent = not line or time.monotonic() > line.heard_at + _SILENT_S
        return "lost-device" if self._contact == "following" and silent else self._contact

    def choices(self) -> dict[str, str]:
        """The ports that a sync may be asked of, each with what it seems to be."""
        return {self.given: ""} if self.given else ports.candidates()

    def ask_sync(self, port: str) -> None:
        """Only of one of the choices, whatever a form may say."""
        if port not in self.choices():
            self.outcome = SyncOutcome(notices=[str(ports.NoPort(""))], failed=True)
            return
        if self._contact == "released":
            self._contact = "absent"
        self._asked, self.progress = port, self.progress or 0
        self._wake.set()

    def release(self) -> None:
        """Leave every port alone until the next sync."""
        self._contact, self._asked, self.progress = "released", "", None

    def _run(self) -> None:
        while not self._stop.is_set():
            self._wake.clear()
            if self._contact != "released" and (port := self._asked or self._known_port()):
                try:
                    self._attend(port)
                except GivenUp:
                    self._note("lent")
                except (Problem, OSError) as problem:
                    self._fail(port, problem)
            self._wake.wait(_RETRY_S)

    def _known_port(self) -> str:
        if self.given:
            return self.given
        plugged = ports.identities().items()
        known = [port for port, one in plugged if one in self._welcome]
        known += [port for port, one in plugged if one in known_boards.remembered()]
        return known[0] if known else ""

    def _attend(self, port: str) -> None:
        """The port is opened once, and stays open while the device is silent or restarts."""

        def leave() -> bool:
            return (
                self._stop.is_set() or self._contact == "released" or self._asked not in ("", port)
            )

        with open_shared(port, leave) as line:
            self._line = line
            while True:
                try:
                    self._follow(line, port)
                except GivenUp:
                    self._note("lent")
                    if line.taken():
                        line.wait_until_free()
                    return
                except Problem as problem:
                    unplugged = isinstance(problem.__cause__, OSError)
                    if unplugged or port != self._known_port():
                        raise
                    self._fail(port, problem)
                    self._stop.wait(_RETRY_S)

    def _follow(self, line: SharedLine, port: str) -> None:
        """Unasked, a board at MicroPython's prompt is not restarted: somebody may be at work."""
        link, synced = Link(line, port, wake=bool(self._asked)), -1
        self._welcome = {ports.identities().get(port, "")}
        self.outcome = None if self.outcome and self.outcome.failed else self.outcome
        self.log.follow(link)
        while True:
            self._note("following")
            due, synced = self.log.endings != synced, self.log.endings
            if self._asked == port or (due and _has_synced(link)):
                # A new greeting, since it tells the time that dates the games.
                self._sync(self.log.follow(Link(line, port, wake=False)), port)
            link.pause(EVERY_S)
            self.log.look(link)

    def _sync(self, link: Link, port: str) -> None:
        def progress(done: int, total: int) -> None:
            self.progress = done / total

        outcome, self.progress = SyncOutcome(), 0
        try:
            with open_archive() as archive:
                for result in sync(link, archive, progress, outcome.notices.append):
                    if result.problem:
                        outcome.notices.append(result.problem)
                    else:
                        outcome.games[result.stored.status if result.stored else "same"] += 1
            known_boards.remember(port)
        except Lost:
            raise
        except Problem as problem:
            outcome.failed = True
            outcome.notices.append(str(problem))
        finally:
            self.arrivals += bool(outcome.games["new"] or outcome.games["grown"])
            self.progress = None
        self.outcome, self._asked = outcome, ""

    def _note(self, contact: Contact) -> None:
        if self._contact != "released":
            self._contact = contact

    def _fail(self, port: str, problem: Exception) -> None:
        self._note("lost-device" if self.log.id or self._welcome else "absent")
        if self._asked == port or (self.given and not self._welcome):
            self.outcome = SyncOutcome(notices=[str(problem)], failed=True)
            self._asked, self.progress = "", None


def _has_synced(link: Link) -> bool:
    with open_archive(create=False) as archive:
        return link.hello.device in archive.dates.devices()
