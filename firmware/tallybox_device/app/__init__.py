"""The one loop: take a press, draw, save, answer the PC, rest."""

from tallybox_engine import __version__, games
from tallybox_engine.loading import unload_all
from tallybox_engine.words import Words

from ..boards.pins import KEYS
from ..clock import Clock, TurnTimer
from ..display.canvas import Canvas
from ..display.refresher import Refresher
from ..keys import NO_KEY, UPSIDE_DOWN, A, Keys
from ..screens import ALL, Back, Done, Screen
from ..storage.logs import Logs
from ..storage.pack import Pack
from ..storage.running_game import RunningGame
from ..storage.settings import Settings
from .banner import Banner
from .listener import Listener
from .power import Power
from .saver import Saver
from .tidier import PICTURE, PRESS, Tidier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Any

    from ..boards import Board
    from ..serial.server import Server

    Flow = Generator[Screen, Any, None]

_BUSY_MS, _RESTING_MS = 4, 20  # between turns of the loop. An ESP32 spins through 10 ms or less
_SOON_MS = 10_000  # after power-on
_HOPELESS = 3  # failures in a row: even the message fails


class App:
    """Runs the main flow, and holds the parts of the device that flows use."""

    def __init__(self, board: "Board", main: "Callable[[App], Flow]") -> None:
        self.board = board
        self.clock = Clock(board.ms(), board.entropy())
        self.timer, self.banner = TurnTimer(self.clock), Banner(self.clock)
        self.settings, self.logs = Settings(board), Logs(board)
        self.failures = 0  # since a press last led to a picture
        self.opening: str | None = ""  # what was chosen before a restart. None once main has begun
        left = self.settings["restart"]
        if left and self.clock.take_over(left[0]):
            _, self.opening, self.failures = left
        self.running = RunningGame(self.logs, self.settings.documents, self.clock)
        self.pack = Pack(board.root)
        self.canvas = Canvas(self.pack, board.recorder)
        self.panel = Refresher(board.display, self.canvas.pixels)
        self.power = Power(board, self.settings, self.clock, self.banner)
        self.keys = Keys(board.contacts)
        self.screen = Screen()
        self.tidier = Tidier(board, self.canvas, self.running)
        self._listener = Listener(board, self._new_server)
        self._saver = Saver(self.running, self.logs, self.settings)
        self._main = main
        self._flow: Flow | None = None
        self._dirty = 0
        self.speak()
        self.reconfigure()
        self.tidier.collect()

    def run(self) -> None:
        try:
            while True:
                self.board.sleep(self.tick())
        finally:  # mpremote is on its way in, and sends only one Ctrl-C
            self.board.stop()
            self.save()

    def tick(self) -> int:
        """One turn of the loop. Returns the milliseconds to rest before the next."""
        try:
            return self._tick()
        except Exception as error:
            self.failures += 1
            if self.failures >= _HOPELESS:  # leave the board at its prompt
                raise
            try:
                self._recover(error)
                return 0
            except MemoryError:
                pass
        try:
            self.restart()
        except MemoryError:
            pass
        if self.clock.now < _SOON_MS:  # with the failures uncounted, restarts might never end
            raise MemoryError
        self.board.restart()
        return 0

    def restart(self, opening: str = "") -> None:
        """With an empty heap, in the same power-up. It returns only if the flash is full."""
        self.settings["restart"] = [self.clock.handover(), opening, self.failures]
        if self.save():
            self.board.restart()
        self.settings["restart"] = None

    def make_way_for(self, game: str, opening: str = "") -> None:
        """Other games leave their names on the heap, and only a restart frees those. Without room,
        restart. The running game is then resumed, or the home screen goes on to `opening`."""
        if games.LOADED - {game}:
            games.unload(but=game)
            self.tidier.collect()
            if not self.board.roomy:
                self.restart(opening)

    def speak(
        self, game: str = "", names: "Sequence[str]" = (), short: "Sequence[str]" = ()
    ) -> None:
        """Use the words of the device and of one game, in the language that is set."""
        self._game = game
        self.canvas.speak(Words(self.pack.words(self.settings["language"], game), names, short))

    def reconfigure(self) -> None:
        """Follow a change of the settings, the people or the users' own games."""
        words = self.canvas.words
        self.speak(self._game, words.names, words.short_names)
        self.panel.configure(self.settings["display"], self.settings["turned"])
        self.power.wake()
        self._perished, self._dirty = self.screen.perishable, ALL

    def save(self, everything: bool = True) -> bool:
        """Write to the flash now. False if some of it has to wait for room."""
        moves = self.running.unsaved()
        saved = self._saver.save(self.clock.now, everything)
        if moves and not self.running.unsaved():
            self._redraw(self.screen.saved())
        return saved

    def _tick(self) -> int:
        now = self.clock.follow(self.board.ms())
        if not self._flow:
            self._flow = self._main(self)
            self._show(self._flow.send(None))
        # A screen is drawn before it takes a key, so a queued press means what it would have meant.
        key = NO_KEY if self._dirty else self.keys.take(now)
        # Flows resume from here, and not from deeper down, since a Pico has only 8 kB of stack.
        if ending := self._press(key) or self._pass_time(now):
            if key >= A and not self.board.roomy:  # the move may need the memory of both
                self.screen = Screen()
                self.canvas.forget()
            # A menu's answer holds the menu's module, and drawing may need that memory. So it is
            # deleted, and the call of _show() overwrites its copy on MicroPython's value stack.
            screen = self._flow.send(ending)
            del ending
            self._show(screen)
        try:
            return self._follow_up(now, key != NO_KEY)
        except MemoryError:
            if not self._listener.server:
                raise
        self._listener.hang_up()  # the game matters more, and the PC asks again
        self._dirty = ALL
        return 0

    def _follow_up(self, now: int, pressed: bool) -> int:
        """Draw, tidy, save and answer the PC. Each of these can be tried again."""
        if self.banner.tick():
            self._dirty = ALL
        if self._dirty:
            self._draw()
        if pressed:
            self.failures, self.tidier.litter = 0, PRESS
        if self.keys.waiting():  # catch up first
            return 0
        self.panel.update(now, self.power.level, self.canvas.touched)
        self.canvas.touched = 0
        if not self.keys.waiting():
            self.tidier.work(self.keys.paused(now) and not self._listener.server)
        if self.keys.waiting():
            return 0
        if self._saver.due(now, self.keys.paused(now), pressed) and not self.save(everything=False):
            self.banner.show("not-saved")
        if self._listener.serve(now) or self._dirty:
            return 0
        if not (self.power.level or self._listener.server or self.keys.waiting()):
            self.board.nap(self.power.due - now)  # any turn timer has long run out
        return _RESTING_MS if self.power.dimmed else _BUSY_MS

    def _press(self, key: int) -> "Done | Back | None":
        """Returns the screen's ending, if this brings it."""
        if key == NO_KEY:
            return None
        dark = not self.power.level
        if self.power.wake():
            self._dirty = ALL
        if dark:  # nobody saw what this press would do
            self.keys.stop_repeating()
            return None
        if key >= A:
            self.banner.hide()
        else:
            self.banner.give_way()
        self.screen.repeats = self.keys.repeats
        try:
            self._redraw(self.screen.press(UPSIDE_DOWN[key] if self.settings["turned"] else key))
        except (Done, Back) as ending:
            return ending
        return None

    def _pass_time(self, now: int) -> "Done | Back | None":
        if self.keys.stuck != NO_KEY:
            self.screen.cancel()
            self.banner.warn(("key-stuck", "key." + KEYS[self.keys.stuck]))
            self.keys.stuck = NO_KEY
        if self.timer.due and now >= self.timer.due:
            self.timer.due = 0
            self.power.wake()
            self.banner.warn("time-up")
        if now >= self.power.due and self.power.tick():
            self._dirty = ALL
        if self._perished:
            return Back()
        try:
            self._redraw(self.screen.tick(now))
        except (Done, Back) as ending:
            return ending
        return None

    def _redraw(self, how_much: int) -> None:
        if how_much > self._dirty:
            self._dirty = how_much

    def _show(self, screen: Screen) -> None:
        if screen is not self.screen:
            self.keys.stop_repeating()
        self.screen, self._dirty, self._perished = screen, ALL, False

    def _draw(self) -> None:
        canvas, whole, self._dirty = self.canvas, self._dirty == ALL, 0
        if whole or self.power.dimmed or not self.screen.update(canvas):
            canvas.clear()
            self.screen.draw(canvas)
        self.banner.draw(canvas, self.screen.top)
        canvas.finish()
        if self.power.dimmed:
            canvas.shift(*self.power.shift)
        self.tidier.litter += PICTURE

    def _new_server(self) -> "Server":
        from ..serial.server import Server

        self.board.collect()
        return Server(
            self.board,
            self.clock,
            self.logs,
            self.running,
            self.settings,
            save=self.save,
            reconfigure=self.reconfigure,
            panel=self.panel,
        )

    def _recover(self, error: Exception) -> None:
        """Let go of all but the running game's log. The main flow then starts afresh."""
        self._flow, self.screen, self._dirty = None, Screen(), 0
        self._listener.hang_up()
        self.running.leave()
        self.speak()  # which also lets every word go
        unload_all()
        self.board.collect()
        text = f"Tallybox {__version__}\n{self.board.traceback(error)[-2000:]}"
        if self.board.recorder:
            self.board.recorder.crash(text)
        self.save()
        try:
            self.settings.documents.write("crash", text)
        except OSError:  # the game's own moves have first call on a full flash
            pass
