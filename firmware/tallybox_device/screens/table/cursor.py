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
        self.settled_at = -1  # the move that up or down has just made of that counter
        self.gone: Counter | None = None  # that counter, if the move took it off the table
        self._left: tuple[Counter, int] | None = None  # that counter, and its place in its area
        self._at, self._field, self._owner = 0, "", 0
        self._acting: int | None = None  # the owner of the area marked ▶, or 0

    def leave(self, areas: "list[Area]", counter: "Counter", at: int) -> None:
        self.piece, self.lift = counter.piece.id, counter.lift
        self._field, self._at, self.settled_at = counter.field, at, -1
        if counter is not self.gone:
            self.gone = None
        for area in areas:
            if counter in area.counters:
                self._owner = area.owner.id
                if self.pending == NO_KEY:  # so its change is settling
                    self._left = (counter, area.counters.index(counter))

    def keep_gone(self, areas: "list[Area]", latest: int) -> None:
        """Put back a counter that up or down has just taken off the table.

        The next press may be meant to correct that, and must not land on another counter.
        """
        left, self._left, self.gone = self._left, None, None
        if (
            left
            and latest == self.settled_at
            and not any(self._same(one.counters) for one in areas)
        ):
            counter, place = left
            for area in areas:
                if area.owner.id == self._owner:
                    self.gone, counter.main = counter, False
                    area.counters.insert(
                        max(place, sum([one.main for one in area.counters])), counter
                    )

    def _same(self, counters: "list[Counter]") -> "list[Counter]":
        return [one for one in counters if one.piece.id == self.piece and one.field == self._field]

    def find(self, areas: "list[Area]", counters: "list[Counter]") -> int:
        wanted = self._wanted(areas, counters)
        return counters.index(wanted[0]) if wanted else max(0, min(self._at, len(counters) - 1))

    def _wanted(self, areas: "list[Area]", counters: "list[Counter]") -> "list[Counter]":
        """Best first."""
        id, field, same = self.piece, self._field, self._same(counters)
        before, acting = self._acting, [area for area in areas if "▶" in area.mark]
        self._acting = acting[0].owner.id if acting else 0
        if self.gone:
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
