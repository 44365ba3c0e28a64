"""The one loop: take a press, draw, save, answer the PC, rest."""

from .boards.pins import KEYS
from .input.keys import NO_KEY, UPSIDE_DOWN, A
from .recovery import recover
from .screens import ALL, Back, Done, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .app import App
    from .flows.subflows import Flows

_BUSY_MS, _RESTING_MS = 4, 20  # between turns of the loop. An ESP32 spins through 10 ms or less


class Loop:
    def __init__(self, app: "App", main: "Callable[[App], Flows]") -> None:
        self.app, self._main = app, main
        self._flows: Flows | None = None
        self._was_flat = False

    def run(self) -> None:
        app = self.app
        try:
            while True:
                app.board.sleep(self.tick())
        finally:  # mpremote is on its way in, and sends only one Ctrl-C
            app.board.stop()
            app.save()

    def tick(self) -> int:
        """One turn of the loop. Returns the milliseconds to rest before the next."""
        try:
            return self._tick()
        except Exception as error:
            self._flows = None  # so the main flow starts afresh, from the log
            recover(self.app, error)
            return 0

    def _tick(self) -> int:
        app = self.app
        now = app.clock.follow(app.board.ms())
        if not self._flows:
            self._flows = self._main(app)
            self._show(self._flows.send(None), "")
        # A screen is drawn before it takes a key, so a queued press means what it would have meant.
        key = NO_KEY if app.dirty else app.keys.take(now)
        # Flows resume from here, and not from deeper down, since a Pico has only 8 kB of stack.
        if ending := self._press(key) or self._pass_time(now):
            left = self._leave()
            self._show(self._flows.send(ending), left)
            ending = None  # a menu's answer holds the code of its flow, which has ended
        try:
            return self._follow_up(now, key != NO_KEY)
        except MemoryError:
            app.memory.make_room()
        app.redraw(ALL)
        return self._follow_up(now, False)

    def _follow_up(self, now: int, pressed: bool) -> int:
        """Draw, tidy, save and answer the PC. Each of these can be tried again."""
        app, keys = self.app, self.app.keys
        app.running.unsettled = app.screen.unsettled
        if app.banner.tick():
            app.redraw(ALL)
        drawn = app.dirty
        if drawn:
            self._draw()
        if pressed:
            app.failures = 0
        if not keys.waiting():  # or else catch up first
            app.panel.update(now, app.power.level, app.canvas.touched)
            app.canvas.touched = 0
        app.memory.tidy(bool(drawn) and not keys.waiting(), bool(app.running.session))
        if keys.waiting():
            return 0
        flat = app.power.flat  # which brings one last save, of everything
        due = not self._was_flat if flat else app.saver.due(now, keys.paused(now), pressed)
        self._was_flat = flat
        if due and not app.save(everything=flat):
            app.banner.show("not-saved")
        if (not flat and app.saver.work()) or app.listener.serve(now) or app.dirty:
            return 0
        if not (app.power.level or app.listener.server or keys.waiting()):
            app.board.nap(app.power.due - now)  # any turn timer has long run out
        return _RESTING_MS if app.power.dimmed else _BUSY_MS

    def _press(self, key: int) -> "Done | Back | None":
        """Returns the screen's ending, if this brings it."""
        if key == NO_KEY:
            return None
        app = self.app
        dark = app.power.flat or not app.power.level
        if app.power.wake():
            app.redraw(ALL)
        if dark:  # nobody saw what this press would do
            app.keys.stop_repeating()
            return None
        if key >= A:
            app.banner.hide()
        else:
            app.banner.give_way()
        app.screen.repeats = app.keys.repeats
        try:
            app.redraw(app.screen.press(UPSIDE_DOWN[key] if app.settings["turned"] else key))
        except (Done, Back) as ending:
            return ending
        return None

    def _pass_time(self, now: int) -> "Done | Back | None":
        app = self.app
        if app.keys.stuck != NO_KEY:
            app.screen.cancel()
            app.banner.warn(("key-stuck", "key." + KEYS[app.keys.stuck]))
            app.keys.stuck = NO_KEY
        if app.timer.due and now >= app.timer.due:
            app.timer.due = 0
            app.power.wake()
            app.banner.warn("time-up")
        if now >= app.power.due and app.power.tick():
            app.redraw(ALL)
        if app.perished:
            return Back()
        try:
            app.redraw(app.screen.tick(now))
        except (Done, Back) as ending:
            return ending
        return None

    def _leave(self) -> str:
        """Returns the name of the screen that has ended."""
        name, self.app.screen = self.app.screen.name, Screen()
        return name

    def _show(self, screen: Screen, left: str) -> None:
        """`left` is the name of the screen before it."""
        app = self.app
        if not (left and left == screen.name):
            app.keys.stop_repeating()
        app.screen, app.dirty, app.perished = screen, ALL, False

    def _draw(self) -> None:
        app = self.app
        canvas, whole, app.dirty = app.canvas, app.dirty == ALL, 0
        if whole or app.power.dimmed or not app.screen.update(canvas):
            canvas.clear()
            app.screen.draw(canvas)
        app.banner.draw(canvas, app.screen.top)
        if app.power.dimmed:
            canvas.shift(*app.power.shift)
