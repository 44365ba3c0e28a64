"""The table screen: left and right pick a counter, and up and down change it."""

from tallybox_engine.moves import areas_of

from ..display.canvas import WIDTH
from ..keys import DOWN, LEFT, NO_KEY, RIGHT, UP
from . import ALL, PART, Done, Screen, stride

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.game import Area, Counter
    from tallybox_engine.words import Phrase

    from ..clock import Clock, TurnTimer
    from ..display.canvas import Canvas
    from ..storage.running_game import RunningGame
    from ..storage.settings import Settings
    from .on_demand.table_layout.cells import Cell
    from .on_demand.table_layout.layout import Layout

SETTLE_MS = 1500
_BAR_STEPS = 16  # of the turn timer, each of which costs a whole redraw


class TableScreen(Screen):
    """Its answer is the key that the flow has to act on, after settling any change, or NO_KEY."""

    name = "table"

    def __init__(
        self, running: "RunningGame", settings: "Settings", clock: "Clock", timer: "TurnTimer"
    ) -> None:
        self.change = 0  # of the selected counter, whose value includes it
        self._running, self._settings, self._clock, self._timer = running, settings, clock, timer
        self.areas: list[Area] = []
        self.headline: Phrase = ""
        self._counters: list[Counter] = []
        self._layout: Layout | None = None
        self._drawn: Counter | None = None  # as the selected one
        self._settle_at = self._bar = 0
        self._settled_by = NO_KEY  # left or right has yet to move the cursor
        self._acting: int | None = None  # the owner of the area marked ▶, or 0
        self._place = (0, "", 0)  # of the selected counter: its piece, field and area's owner

    @property
    def selected(self) -> "Counter | None":
        return self._counters[self.at] if self._counters else None

    @property
    def focus(self) -> int:
        """The piece that the cursor was on at release()."""
        return self._place[0]

    def release(self) -> None:
        """Let the counters go until refresh(), since a move or the menu needs their memory."""
        one = self.selected
        for area in self.areas:
            if one and one in area.counters:
                self._place = (one.piece.id, one.field, area.owner.id)
        self.change, self._drawn, self._layout = 0, None, None
        self.areas, self._counters, self._running.unsettled = [], [], None

    def refresh(self) -> None:
        """Follow the table, with the cursor on the same counter as far as it can be."""
        self.release()
        game, table = self._running.session.game, self._running.session.table
        self.areas, self.headline = areas_of(game, table), game.headline(table)
        self._counters = [one for area in self.areas for one in _free(area)]
        self.count = len(self._counters)
        wanted = self._wanted()
        self.at = (
            self._counters.index(wanted[0]) if wanted else max(0, min(self.at, self.count - 1))
        )
        self.arrow(self._settled_by)
        self._settled_by = NO_KEY

    def _wanted(self) -> "list[Counter]":
        """Where the cursor belongs, best first. It goes along with the turn."""
        id, field, owner = self._place
        same = [one for one in self._counters if one.piece.id == id and one.field == field]
        before, acting = self._acting, [area for area in self.areas if "▶" in area.mark]
        self._acting = acting[0].owner.id if acting else 0
        if acting and not before and (first := [one for one in self._counters if one.first]):
            return first
        if acting and before not in (None, self._acting):
            theirs = _free(acting[0])
            if acting[0].follows or not before:
                return theirs + same
            if id == before and same and (not same[0].main or len(theirs) == 1):
                return [one for one in theirs if one.field == field] + same
        return same + [one for area in self.areas if area.owner.id == owner for one in _free(area)]

    def label(self, at: int) -> "Phrase":
        return self._counters[at].name or self._counters[at].label

    def step(self, at: int, key: int) -> int:
        if key in (LEFT, RIGHT):
            for by in range(1, self.count):
                to = (at + (by if key == RIGHT else -by)) % self.count
                if not self._counters[to].down:
                    return to
        return at

    def press(self, key: int) -> int:
        counter = self.selected
        if key in (LEFT, RIGHT) and not self.change:
            return self.arrow(key)
        if key not in (UP, DOWN) or (counter and counter.down and key == UP):
            self._settled_by = key
            raise Done(key)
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
        self._running.unsettled = (
            [counter.piece.id, counter.field, counter.value] if self.change else None
        )
        self._settle_at = self._clock.now + SETTLE_MS
        return PART if counter.value != before else 0

    def tick(self, now: int) -> int:
        if self.change and now >= self._settle_at:
            raise Done(NO_KEY)
        timer = self._timer
        if timer.due or self._bar:
            steps = -(-timer.left_ms() * _BAR_STEPS // 1000 // (timer.seconds or 1))
            bar, self._bar = self._bar, steps * WIDTH // _BAR_STEPS
            return ALL if bar != self._bar else 0
        return 0

    def saved(self) -> int:
        return ALL

    def cancel(self) -> None:
        self.refresh()

    def draw(self, canvas: "Canvas") -> None:
        from .on_demand.table_layout.arrange import arrange
        from .on_demand.table_layout.layout import Layout

        self._layout = layout = Layout(canvas, self.areas, self.selected, self._draw_cell)
        layout.timed = self._timer.seconds > 0
        arrange(layout, self.headline, self._settings["facing"])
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

    def _draw_cells(self, canvas: "Canvas", layout: "Layout", cells: "list[Cell]") -> None:
        self._drawn = self.selected
        if layout.top_line:
            layout.top_line(canvas, self._drawn, self.change)
        for cell in cells:
            self._draw_cell(canvas, cell)
        canvas.turn = 0
        if self._bar:
            canvas.fill(0, layout.bar, self._bar, 1)

    def _draw_cell(self, canvas: "Canvas", cell: "Cell") -> None:
        selected = cell.counter is self.selected
        change = self.change if selected else 0
        lit = bool(change) or self._running.is_unsaved(cell.counter)  # settled means saved
        canvas.turn = cell.turn
        cell.draw(canvas, selected, lit, change)


def _free(area: "Area") -> "list[Counter]":
    return [one for one in area.counters if not one.fixed]
