"""The table screen: left and right pick a counter, and up and down change it."""

from tallybox_engine.moves import areas_of

from ..display.canvas import WIDTH
from ..keys import DOWN, LEFT, NO_KEY, RIGHT, UP
from . import ALL, PART, Done, Screen
from .dials import stride
from .layout import halves, quarters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.game import Area, Counter
    from tallybox_engine.words import Phrase

    from ..clock import Clock, TurnTimer
    from ..display.canvas import Canvas
    from ..storage.running_game import RunningGame
    from ..storage.settings import Settings
    from .cells import Cell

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
        self._areas: list[Area] = []
        self._counters: list[Counter] = []
        self._cells: list[Cell] = []
        self._drawn: Counter | None = None  # as the selected one
        self._settle_at = self._bar = 0
        self._settled_by = NO_KEY  # left or right has yet to move the cursor
        self._acting: int | None = None  # the owner of the area marked ▶, or 0
        self._place = (0, "")  # of the selected counter: its piece and field

    @property
    def selected(self) -> "Counter | None":
        return self._counters[self.at] if self._counters else None

    @property
    def focus(self) -> int:
        """The piece that the cursor was on at release()."""
        return self._place[0]

    def release(self) -> None:
        """Let the counters go until refresh(), since a move or the menu needs their memory."""
        selected = self.selected
        if selected:
            self._place = (selected.piece.id, selected.field)
        self.change, self._drawn, self._running.unsettled = 0, None, None
        self._areas, self._counters, self._cells = [], [], []

    def refresh(self) -> None:
        """Follow the table, with the cursor on the same counter as far as it can be."""
        self.release()
        game, table = self._running.session.game, self._running.session.table
        self._areas, self._headline = areas_of(game, table), game.headline(table)
        self._counters = [one for area in self._areas for one in area.counters if not one.fixed]
        self.count = len(self._counters)
        self._in_all = sum([len(area.counters) for area in self._areas])
        self.at = max(0, min(self.at, self.count - 1))
        id, field = self._place
        wanted = [one for one in self._counters if one.piece.id == id and one.field == field]
        before, acting = self._acting, [area for area in self._areas if area.mark == "▶"]
        self._acting = acting[0].owner.id if acting else 0
        if acting and before not in (None, self._acting):  # the cursor goes along with the turn
            theirs = [one for one in acting[0].counters if not one.fixed]
            if not before:
                wanted = theirs
            elif id == before and wanted and (not wanted[0].main or len(theirs) == 1):
                wanted = [one for one in theirs if one.field == field] or wanted
        if wanted:
            self.at = self._counters.index(wanted[0])
        self.arrow(self._settled_by)
        self._settled_by = NO_KEY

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
        by = stride(self.repeats, counter.value) * (1 if key == UP else -1)
        before = counter.value
        if counter.words:
            counter.value = (before + by) % len(counter.words)
        else:
            counter.value = max(counter.low, min(counter.high, before + by))
        self.change += counter.value - before
        self._running.unsettled = (
            [counter.piece.id, counter.field, counter.value] if self.change else None
        )
        self._settle_at = self._clock.now + SETTLE_MS
        if counter.value == before:
            return 0
        wider = not -10 < counter.value < 100 and len(str(counter.value)) > len(str(before))
        return ALL if wider else PART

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
        if not self._headline:  # the names, or the whole first row
            self.top = (15, 15, 9, 9, 21, 21, 16, 16)[min(8, len(self._areas)) - 1]
        else:
            self.top = 15
        if self._headline or len(self._areas) > 4:
            from .on_demand.rows import rows

            self._cells = rows(canvas, self._areas, self.selected, self._headline)
        elif len(self._areas) > 2:
            self._cells = quarters(canvas, self._areas, self.selected)
        else:
            facing = self._settings["facing"]
            self._cells = halves(canvas, self._areas, self.selected, facing)
        self._draw_cells(canvas, self._cells)
        canvas.fill(0, 0, self._bar, 1)

    def update(self, canvas: "Canvas") -> bool:
        drawn, selected = self._drawn, self.selected
        if drawn is not selected and len(self._cells) < self._in_all:  # some may scroll
            return False
        self._draw_cells(
            canvas, [one for one in self._cells if one.counter is drawn or one.counter is selected]
        )
        return bool(self._cells)

    def _draw_cells(self, canvas: "Canvas", cells: "list[Cell]") -> None:
        self._drawn = selected = self.selected
        if self.change and len(cells) > 1:
            # The selected one last, since its change may cover a title that its neighbours share.
            cells = sorted(cells, key=lambda cell: cell.counter is selected)
        for cell in cells:
            counter = cell.counter
            change = self.change if counter is selected else 0
            lit = bool(change) or self._running.is_unsaved(counter)  # settled means saved
            canvas.turn = cell.turn
            cell.draw(canvas, counter is selected, lit, change)
        canvas.turn = 0
