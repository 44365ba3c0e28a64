"""The one loop: read the keys, draw, save, answer the PC, rest."""

from tallybox_engine import __version__
from tallybox_engine.loading import give_back
from tallybox_engine.words import Words

from ..boards.pins import KEYS
from ..display.canvas import CENTRE, WIDTH, Canvas
from ..display.panel import Panel
from ..flows.main import main
from ..keys import A, Keys
from ..screens import ALL, Back, Done, Screen
from ..storage.logs import Logs
from ..storage.pack import Pack
from ..storage.settings import Settings
from .power import Power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine, Sequence
    from typing import Any

    from tallybox_engine.words import Phrase

    from ..boards import Board
    from ..serial.server import Server

BANNER_MS, WARNING_MS = 1700, 5000
_BUSY_MS, _RESTING_MS = 2, 20  # between turns of the loop. An ESP32 spins through 10 ms or less
_COLLECT_AFTER_MS = 60
_PROTOCOL, _SERVER_STAYS_MS = "tallybox_device.serial", 20_000
_RETRY_SAVE_MS = 5000


class App:
    def __init__(self, board: "Board") -> None:
        self.board = board
        self.now = 0  # milliseconds since power-on. Unlike the board's counter, it never wraps
        self.settings, self.logs, self.keys = Settings(board), Logs(board), Keys(board)
        self.pack = Pack(board.root)
        self.canvas = Canvas(self.pack, board.recorder)
        self.panel, self.power = Panel(board.display, self.canvas.pixels), Power(self)
        self.screen = Screen()
        self.timer = 0  # when the turn's time is up, if a timer runs
        self._ticks = board.ms()
        self._power_up = int.from_bytes(board.entropy()[:3], "big") * 32 + 1
        self._dirty = 0
        self._banner: Phrase = ""
        self._banner_until = self._collect_at = self._save_at = self._heard = 0
        self._jobs: list[Callable[[], None]] = []
        self._server: Server | None = None
        self._sending = self._crashed = False
        self.speak()
        self.reconfigure()
        self._flow: Coroutine[Any, Any, None] | None = None

    def run(self) -> None:
        try:
            while True:
                self.board.sleep(self.tick())
        except KeyboardInterrupt:  # mpremote is on its way in, and sends only one
            self.save()
            raise

    def tick(self) -> int:
        """One turn of the loop. Returns the milliseconds to rest before the next."""
        try:
            return self._tick()
        except Exception as error:
            if self._crashed:  # even the message fails: leave the board at its prompt
                raise
            self._crash(error)
            return 0

    def clock(self) -> "tuple[int, int]":
        return self._power_up, self.now // 1000

    def announce(self, phrase: "Phrase", ms: int = BANNER_MS) -> None:
        self._banner, self._banner_until, self._dirty = phrase, self.now + ms, ALL

    def later(self, job: "Callable[[], None]") -> None:
        """Do some work on the flash once the picture is up, and before the next move is saved."""
        self._jobs.append(job)

    def speak(
        self, game: str = "", names: "Sequence[str]" = (), short: "Sequence[str]" = ()
    ) -> None:
        """Use the words of the device and of one game, in the language that is set."""
        read, language = self.pack.read, self.settings["language"] + " "

        def find(key: str) -> str:
            return (
                (game and read(f"{language}{game} {key}")) or read(f"{language} {key}")
            ).decode()

        self._game = game
        self.canvas.speak(Words(find, names, short))

    def reconfigure(self) -> None:
        """Follow a change of the settings, the people or the users' own games."""
        words = self.canvas.words
        self.speak(self._game, words.names, words.short_names)
        self.panel.configure(self.settings["display"], self.settings["turned"])
        self.power.wake()
        self.screen.stale, self._dirty = True, ALL

    def save(self) -> bool:
        """Put everything on flash. False if some of it has to wait."""
        for _ in range(2):
            try:
                while self._jobs:
                    self._jobs[0]()
                    self._jobs.pop(0)
                journal = self.logs.journal
                if journal and journal.unsaved:
                    journal.save()
                    self._dirty = max(self._dirty, self.screen.saved())
                if self.settings.unsaved:
                    self.settings.save()
                self._save_at = 0
                return True
            except OSError:
                try:
                    self.logs.make_room()
                except OSError:
                    break
        self._save_at = self.now + _RETRY_SAVE_MS
        return False

    def _tick(self) -> int:
        ticks = self.board.ms()
        self.now = now = self.now + (ticks - self._ticks & 0x3FFFFFFF)
        self._ticks = ticks
        if not self._flow:
            self._flow = main(self)
            self._show(self._flow.send(None))
        # Flows resume from here, and not from deeper down, since a Pico has only 8 kB of stack.
        for key in self.keys.poll(now):
            if ending := self._press(key):
                if key >= A:  # the next screen is another, and the move may need the memory
                    self.canvas.forget()
                self._show(self._flow.send(ending))
        self._pass_time(now)
        if ending := self._tell(self.screen.tick, now):
            self._show(self._flow.send(ending))
        drawn = self._draw() if self._dirty else 0
        self.panel.update(now, self.power.level, drawn)
        journal = self.logs.journal
        unsaved = self._jobs or self.settings.unsaved or (journal and journal.unsaved)
        if unsaved and now >= self._save_at and not self.save():
            self.announce("not-saved", BANNER_MS)
        data = self.board.receive()
        if data or self._sending:
            self._serve(data)
        elif self._server and now - self._heard > _SERVER_STAYS_MS:
            self._server = None
            give_back(_PROTOCOL)
        if drawn or data:
            self._collect_at = now + _COLLECT_AFTER_MS
        elif self._collect_at and now >= self._collect_at and not self.keys.down:
            self._collect_at = 0
            if journal:
                journal.close()  # an open file has a buffer of 1 kB
            self.screen.prepare(self.canvas)
            self.board.collect()  # now, rather than in the middle of a press
        if self._dirty or self._sending or data:
            return 0
        return _RESTING_MS if self.power.dimmed and not self._collect_at else _BUSY_MS

    def _press(self, key: int) -> "Done | Back | None":
        blank = not self.power.level
        if self.power.wake():
            self._dirty = ALL
        if blank:  # nobody saw what this press would do
            self.keys.stop_repeating()
            return None
        self._crashed = False
        if self._banner and key >= A:
            self._banner, self._dirty = "", ALL
        self.screen.repeats = self.keys.repeats
        return self._tell(
            self.screen.press, key ^ 1 if key < A and self.settings["turned"] else key
        )

    def _pass_time(self, now: int) -> None:
        if self.keys.stuck >= 0:
            self.screen.cancel()
            self.announce(("key-stuck", "key." + KEYS[self.keys.stuck]), WARNING_MS)
            self.keys.stuck = -1
        if self._banner and now >= self._banner_until:
            self._banner, self._dirty = "", ALL
        if self.timer and now >= self.timer:
            self.timer = 0
            self.power.wake()
            self.announce("time-up", WARNING_MS)
        if now >= self.power.due and self.power.tick():
            self._dirty = ALL

    def _tell(self, handler: "Callable[[int], int]", value: int) -> "Done | Back | None":
        """Returns the screen's ending, if this brings it."""
        try:
            redraw = handler(value)
        except (Done, Back) as ending:
            return ending
        if redraw > self._dirty:
            self._dirty = redraw
        return None

    def _show(self, screen: Screen) -> None:
        if screen is not self.screen:
            self.keys.stop_repeating()
        self.screen, self._dirty = screen, ALL

    def _draw(self) -> int:
        """Returns a bit for each page that it has drawn on."""
        canvas, whole, self._dirty = self.canvas, self._dirty == ALL, 0
        if whole or self.power.dimmed or not self.screen.update(canvas):
            canvas.clear()
            self.screen.draw(canvas)
        if self._banner and canvas.touched & 3:
            top = self.screen.top
            canvas.erase(0, 0, WIDTH, top)
            canvas.erase(0, 0, WIDTH, min(top, 13), 1)
            canvas.text(("sentence", self._banner), 2, 3 if top > 9 else 1, WIDTH - 4, CENTRE, 0)
        canvas.finish()
        if self.power.dimmed:
            canvas.shift(*self.power.shift)
        pages, canvas.touched = canvas.touched, 0
        return pages

    def _serve(self, data: bytes) -> None:
        self._sending, self._heard = False, self.now
        try:  # most evenings never need the server, so it is on the heap only around a sync
            if not self._server:
                from ..serial.server import Server

                self._server = Server(self)
            server = self._server
        except MemoryError:  # the game matters more, and the PC says that there is no answer
            return
        self._sending = server.serve(data)

    def _crash(self, error: Exception) -> None:
        self._crashed, self._flow, self.screen, self.canvas.turn = True, None, Screen(), 0
        self._server, self._sending = None, False
        self.speak()  # which also lets every label go
        self._jobs = self._jobs[1:]  # the first may be what failed
        self.board.collect()
        text = f"Tallybox {__version__}\n{self.board.traceback(error)[-2000:]}"
        if self.board.recorder:
            self.board.recorder.crash(text)
        self.save()
        self.later(lambda: self.settings.documents.write("crash", text))
        self._flow = main(self, crashed=True)
        self._show(self._flow.send(None))
