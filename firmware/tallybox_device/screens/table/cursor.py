"""Where the cursor of the table screen belongs, after the table has changed."""

from ...input.keys import NO_KEY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.game import Area, Counter


class Cursor:
    """It stays on the same counter as far as it can, and goes along with the turn."""

    def __init__(self) -> None:
        self.piece, self.lift = 0, ""  # of the counter that it was left on
        self.pending = NO_KEY  # left or right has settled a change, and has yet to move it
        self.settled_at = -1  # the move that up or down has made of the counter under it
        self.on_gone = False  # it was left on a counter that is no longer on the table
        self._counter: Counter | None = None
        self._gone: Counter | None = None
        self._at, self._field, self._owner, self._place = 0, "", 0, 0
        self._acting: int | None = None  # the owner of the area marked ▶, or 0

    def leave(self, areas: "list[Area]", counter: "Counter", at: int) -> None:
        self.piece, self.lift = counter.piece.id, counter.lift
        self._field, self._at = counter.field, at
        self._counter, self.on_gone, self.settled_at = counter, counter is self._gone, -1
        for area in areas:
            if counter in area.counters:
                self._owner, self._place = area.owner.id, area.counters.index(counter)

    def keep_gone(self, areas: "list[Area]", latest: int) -> None:
        """A counter that up or down has just taken off the table stays until the cursor leaves.

        The next press may be meant to correct that, and must not land on another counter.
        """
        self._gone, counter = None, self._counter
        if not counter or latest != self.settled_at:
            return
        if not any(self._is_on(one) for area in areas for one in area.counters):
            for area in areas:
                if area.owner.id == self._owner:
                    self._gone, counter.main = counter, False
                    mains = sum([one.main for one in area.counters])
                    area.counters.insert(max(mains, self._place), counter)

    def _is_on(self, counter: "Counter") -> bool:
        return counter.piece.id == self.piece and counter.field == self._field

    def find(self, areas: "list[Area]", counters: "list[Counter]") -> int:
        wanted = self._wanted(areas, counters)
        return counters.index(wanted[0]) if wanted else max(0, min(self._at, len(counters) - 1))

    def _wanted(self, areas: "list[Area]", counters: "list[Counter]") -> "list[Counter]":
        """Best first."""
        id, field = self.piece, self._field
        same = [one for one in counters if self._is_on(one)]
        before, acting = self._acting, [area for area in areas if "▶" in area.mark]
        self._acting = acting[0].owner.id if acting else 0
        if self._gone:
            return same
        if acting and not before and (first := [one for one in counters if one.first]):
            return first
        if acting and before not in (None, self._acting):
            theirs = selectable(acting[0])
            if acting[0].follows or not before:
                return theirs + same
            if id == before and same and (not same[0].main or len(theirs) == 1):
                return [one for one in theirs if one.field == field] + same
        mine = [area for area in areas if area.owner.id == self._owner]
        return same + [one for area in mine for one in selectable(area)]


def selectable(area: "Area") -> "list[Counter]":
    return [one for one in area.counters if not one.fixed]
