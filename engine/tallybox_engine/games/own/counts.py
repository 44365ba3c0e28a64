"""Who is out of a described game, and who is still in."""

from ...table import Seat
from .pieces import Count, Ruling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table


def fallen(table: "Table") -> "dict[int, int]":
    """For each owner that is out: when it fell."""
    out: dict[int, int] = {}
    for count in table.all(Count):
        if count.fell:
            out[count.owner] = min(count.fell, out.get(count.owner, count.fell))
    for ruling in table.all(Ruling):
        out.pop(ruling.owner, 0)
        if ruling.fell:
            out[ruling.owner] = ruling.fell
    return out


def still_in(table: "Table") -> "list[int]":
    """The seats' numbers."""
    out = fallen(table)
    return [seat.number for seat in table.all(Seat) if seat.id not in out]
