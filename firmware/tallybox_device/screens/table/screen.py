"""The table screen: left and right pick a counter, and up and down change it."""

from tallybox_engine.moves import areas_of

from ...display.canvas import WIDTH
from ...input.keys import DOWN, LEFT, NO_KEY, RIGHT, UP
from .. import ALL, PART, Done, Screen, stride
from .cursor import selectable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.game import Counter
    from tallybox_engine.words import Phrase

    from ...clock import Clock, TurnTimer
    from ...display.canvas import Canvas
    from ...storage.running_game import RunningGame
    from .cells import Cell
    from .cursor import Cursor
    from .layout import Layout

SETTLE_MS = 1500
_BAR_STEPS = 16  # of the turn timer, each of which costs a whole redraw


class TableScreen(Screen):
    """Its answer is the key that ended it, or NO_KEY, and the answers that settle any change."""

    name = "table"

    def __init__(
        self,
        running: "RunningGame",
        cursor: "Cursor",
        clock: "Clock",
        timer: "TurnTimer",
        facing: bool,
    ) -> None:
        self.change = 0  # of the selected counter, whose value includes it
        self._running, self._cursor, self._clock, self._timer = running, cursor, clock, timer
        game, table = running.session.game, running.session.table
        self.areas, self.headline, self._facing = (
            areas_of(game, table),
            game.headline(table),
            facing,
        )
        cursor.keep_gone(self.areas, running.session.undo_at)
        self._counters = [one for area in self.areas for one in selectable(area)]
        self._layout: Layout | None = None
        self._drawn: Counter | None = None  # as the selected one
        self._settle_at = self._bar = 0
        self.count, self.at = len(self._counters), cursor.find(self.areas, self._counters)
        self._drop_gone(cursor.piece)
        self.arrow(cursor.pending)

    @property
    def selected(self) -> "Counter | None":
        return self._counters[self.at] if self._counters else None

    def label(self, at: int) -> "Phrase":
        return self._counters[at].name or self._counters[at].label

    def step(self, at: int, key: int) -> int:
        if key in (LEFT, RIGHT):
            for by in range(1, self.count):
                to = (at + (by if key == RIGHT else -by)) % self.count
                if not self._counters[to].down:
                    return to
        return at

    def arrow(self, key: int) -> int:
        redraw, count = super().arrow(key), self.count
        if redraw:
            self._drop_gone(self._counters[self.at].piece.id)
        return ALL if self.count < count else redraw

    def _drop_gone(self, kept: int) -> None:
        """Those that go at 0, but for the piece under the cursor."""
        counters = self._counters
        gone = [one for one in counters if not one.value and one.goes and one.piece.id != kept]
        if gone:
            before = counters[: self.at]
            self.areas = [one for one in self.areas if one.counters[0] not in gone]
            self._counters = [one for area in self.areas for one in selectable(area)]
            self.count = len(self._counters)
            self.at = sum([one in self._counters for one in before]) % self.count

    def press(self, key: int) -> int:
        counter = self.selected
        if key in (LEFT, RIGHT) and not self.change:
            return self.arrow(key)
        if key not in (UP, DOWN) or (counter and counter.down and key == UP):
            raise self._done(key)
        if not counter or counter.down:
            return 0
        before = counter.value
        by = counter.step if counter.step > 1 else stride(self.repeats, before)
        by *= 1 if key == UP else -1
        if counter.words:
            counter.value = (before + by) % len(counter.words)
        else:
            counter.value = max(counter.low, min(counter.high, before + by))
        self.change += counter.value - before
        self.unsettled = [counter.piece.id, counter.field, counter.value] if self.change else None
        self._settle_at = self._clock.now + SETTLE_MS
        return PART if counter.value != before else 0

    def tick(self, now: int) -> int:
        if self.change and now >= self._settle_at:
            raise self._done(NO_KEY)
        timer = self._timer
        if timer.due or self._bar:
            steps = -(-timer.left_ms() * _BAR_STEPS // 1000 // (timer.seconds or 1))
            bar, self._bar = self._bar, steps * WIDTH // _BAR_STEPS
            return ALL if bar != self._bar else 0
        return 0

    def saved(self) -> int:
        return ALL

    def cancel(self) -> None:
        if self.selected:
            self.selected.value -= self.change
        self.change, self.unsettled = 0, None

    def draw(self, canvas: "Canvas") -> None:
        from .arrange import arrange
        from .layout import Layout

        self._layout = layout = Layout(canvas, self.areas, self.selected)
        layout.timed = self._timer.seconds > 0
        arrange(layout, self.headline, self._facing)
        self.top = layout.banner
        self._draw_cells(canvas, layout, layout.cells)

    def update(self, canvas: "Canvas") -> bool:
        layout, drawn, selected = self._layout, self._drawn, self.selected
        if not layout or (drawn is not selected and layout.hides):
            return False
        cells = [one for one in layout.cells if one.counter is drawn or one.counter is selected]
        for cell in cells:
            if len(str(cell.counter.value)) > cell.longest or not (cell.named or drawn is selected):
                return False
        self._draw_cells(canvas, layout, cells)
        return True

    def _done(self, key: int) -> Done:
        self._cursor.pending = key
        if self.selected:
            self._cursor.leave(self.areas, self.selected, self.at)
        self.areas, self._counters, self._layout = [], [], None  # the table is about to change
        return Done((key, self.unsettled))

    def _draw_cells(self, canvas: "Canvas", layout: "Layout", cells: "list[Cell]") -> None:
        self._drawn = self.selected
        if layout.top_line:
            layout.top_line(canvas, self._drawn, self.change)
        for cell in cells:
            selected = cell.counter is self._drawn
            change = self.change if selected else 0
            lit = bool(change) or self._running.is_unsaved(cell.counter)  # settled means saved
            canvas.turn = cell.turn
            cell.draw(canvas, selected, lit, change)
        canvas.turn = 0
        if self._bar:
            canvas.fill(0, layout.bar, self._bar, 1)
