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
        self._at, self._field, self._owner = 0, "", 0
        self._acting: int | None = None  # the owner of the area marked ▶, or 0

    def leave(self, areas: "list[Area]", counter: "Counter", at: int) -> None:
        self.piece, self.lift = counter.piece.id, counter.lift
        self._field, self._at = counter.field, at
        for area in areas:
            if counter in area.counters:
                self._owner = area.owner.id

    def find(self, areas: "list[Area]", counters: "list[Counter]") -> int:
        wanted = self._wanted(areas, counters)
        return counters.index(wanted[0]) if wanted else max(0, min(self._at, len(counters) - 1))

    def _wanted(self, areas: "list[Area]", counters: "list[Counter]") -> "list[Counter]":
        """Best first."""
        id, field = self.piece, self._field
        same = [one for one in counters if one.piece.id == id and one.field == field]
        before, acting = self._acting, [area for area in areas if "▶" in area.mark]
        self._acting = acting[0].owner.id if acting else 0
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
