"""The wins of a run of rematches, which each game's header carries on to the next."""

from tallybox_engine.log.resuming import names_of
from tallybox_engine.seats import commas
from tallybox_engine.table import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.log.session import Session
    from tallybox_engine.words import Phrase


def _wins(session: "Session") -> "list[int]":
    """Each seat's, with this game's."""
    before = session.header.get("series", [])
    seats = session.table.all(Seat)
    return [sum(before[at : at + 1]) + (seat.rank == 1) for at, seat in enumerate(seats)]


def series_score(session: "Session", reseated: "list[int] | None" = None) -> "Phrase":
    """As in 2-1. For players on one side, their wins and their losses."""
    wins = reseated or _wins(session)
    if _one_side(session):
        wins = [wins[0], session.header.get("rematch", 0) + 1 - wins[0]]
    return ("text", "-".join([str(count) for count in wins]))


def series_line(session: "Session") -> "Phrase":
    whose = commas([("brief", ("seat", seat.number)) for seat in session.table.all(Seat)])
    return ("series-of", series_score(session), "won-lost" if _one_side(session) else whose)


def _one_side(session: "Session") -> bool:
    wins = _wins(session)
    return len(wins) == 1 or (session.table.root.together and min(wins) == max(wins))


def carry_series(session: "Session", header: "dict[str, Any]", seats: int) -> bool:
    """Into the rematch's header, if the same people play it, in whichever seats."""
    wins = _wins(session)
    before = names_of(session.header, session.table)
    old, new = [(one.get("seats", []) + [""] * seats)[:seats] for one in (before, header)]
    if len(wins) != seats or not (old == new or (all(new) and sorted(old) == sorted(new))):
        return False
    header["series"] = wins if old == new else [wins[old.index(name)] for name in new]
    header["rematch"] = session.header.get("rematch", 0) + 1
    return True
