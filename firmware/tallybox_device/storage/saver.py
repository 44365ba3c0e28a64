"""When to write to the flash, and what to do if it is full.

A rare erase takes 400 ms and hides all but one edge of each key, so a save waits for a pause.
"""

from .logs import WANTED_BLOCKS
from .room import making_room

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .logs import Logs
    from .running_game import RunningGame
    from .settings import Settings

_LATEST_MS = 4400  # pause or not, so that even with a slow erase it is on flash within 5 s
_OVERDUE_MS = 3600  # from then on it follows the next press, rather than meet one
_UNSETTLED_MS = 3000  # a change that takes less is saved only once, when it settles
_MOST_WAITING = 1024  # bytes, which take heap
_FULL_RETRY_MS, _KEEP_TIME_MS = 5000, 5000


class Saver:
    def __init__(self, running: "RunningGame", logs: "Logs", settings: "Settings") -> None:
        self._running, self._logs, self._settings = running, logs, settings
        self._since = 0  # when everything was last on flash
        self._retry_at = self._time_at = 0
        self._chore = logs.getting_ready()

    def due(self, now: int, paused: bool, pressed: bool) -> bool:
        """`pressed` is true just after a press's picture, when the next is furthest off."""
        if paused and now >= self._time_at:
            self._time_at = now + _KEEP_TIME_MS
            self._running.keep_time()
        waiting = self._running.unsaved()
        settled = waiting or self._settings.unsaved or self._running.hurry
        if not (settled or self._running.unnoted()):
            self._since = now
            return False
        age = now - self._since
        if now < self._retry_at:
            return False
        if age >= (_OVERDUE_MS if pressed else _LATEST_MS) or waiting > _MOST_WAITING:
            return True
        return paused and bool(settled or age >= _UNSETTLED_MS)

    def save(self, now: int, everything: bool) -> bool:
        """False if some of it has to wait for room."""
        unsettled = everything or now - self._since >= _UNSETTLED_MS
        for _ in range(2):
            try:
                self._running.flush(unsettled)
                if self._settings.unsaved:
                    self._settings.save()
            except OSError:
                try:
                    self._logs.count()
                except OSError:
                    break
                self._logs.room_wanted = True
                while self.work():
                    pass
                continue
            if not self._running.unnoted():
                self._since = now
            self._retry_at = 0
            return True
        self._retry_at = now + _FULL_RETRY_MS
        return False

    def work(self) -> bool:
        """One step of a chore, so that a press waits for no more. False if there is none."""
        try:
            for _ in self._chore:
                return True
        except OSError:  # the next save will tell the players
            pass
        logs = self._logs
        wanted, logs.room_wanted = logs.room_wanted and logs.free < WANTED_BLOCKS, False
        if wanted:
            self._chore = making_room(logs)
        return wanted
