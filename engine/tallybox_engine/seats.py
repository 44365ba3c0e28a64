"""Who played and who won, in phrases. This needs no game's rules, so it reads any log."""

from .table import Seat
from .words import commas as commas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .table import Table
    from .words import Phrase


def together(phrases: "Sequence[Phrase]") -> "Phrase":
    """A, B and C."""
    if len(phrases) == 1:
        return phrases[0]
    return ("and", commas(phrases[:-1]), phrases[-1])


def seat_label(table: "Table", seat: Seat) -> "Phrase":
    if not seat.role:
        return ("seat", seat.number)
    roles: list[Phrase] = list(seat.role.split())
    for at, twin in enumerate(seat.twins.split()):
        if twin != "0":
            roles[at] = ("twin", roles[at], int(twin))
    label = together(roles)
    if not seat.twins and sum(other.role == seat.role for other in table.all(Seat)) > 1:
        return ("twin", label, seat.number)
    return label


def unit(table: "Table") -> "Phrase":
    """What the seats' scores count. Its short form can follow a number."""
    root = table.root
    return ("text", root.unit_text) if root.unit_text else root.unit or "unit"


def winners(table: "Table") -> "list[Seat]":
    return [seat for seat in table.all(Seat) if seat.rank == 1 and not table.root.draw]


def verdict(table: "Table") -> "Phrase":
    seats = winners(table)
    if table.root.together:
        return "everybody-wins" if seats else "everybody-loses"
    if not seats:
        return "drawn" if table.root.draw else "no-winner"
    if len(seats) == 1 and " " in seats[0].role:
        return ("win", seat_label(table, seats[0]))
    return winning([seat_label(table, seat) for seat in seats])


def winning(names: "Sequence[Phrase]") -> "Phrase":
    """Where the names of many do not fit, it gives their number."""
    if names[2:]:
        return ("many-win", together(names), len(names))
    return ("win" if names[1:] else "wins", together(names))
