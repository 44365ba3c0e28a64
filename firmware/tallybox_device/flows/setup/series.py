"""The wins of a run of rematches, which each game's header carries on to the next."""

from tallybox_engine.log.resuming import names_of
from tallybox_engine.result import COMPETITIVE, result_of
from tallybox_engine.seats import commas
from tallybox_engine.table import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.log.session import Session
    from tallybox_engine.words import Phrase


def _followed(wins: "list[int]", before: "Any", now: "Any", seats: int) -> "list[int]":
    """The wins of those named in one header, in the seats of another.

    A seat that has gained or lost its name keeps its wins. A new person starts with none.
    """
    old, new = _names(before, seats), _names(now, seats)
    wins, found = wins + [0] * seats, []
    left = [at for at, name in enumerate(old) if not (name and name in new)]
    for name in new:
        at = old.index(name) if name and name in old else left.pop(0) if left else 0
        found.append(0 if name and old[at] not in ("", name) else wins[at])
    return found


def _names(header: "Any", seats: int) -> "list[str]":
    return (list(header.get("seats", ())) + [""] * seats)[:seats]


def _wins(session: "Session") -> "list[int]":
    """Each seat's, with this game's."""
    header, result = session.header, result_of(session.table)
    now = names_of(header, session.table)
    before = _followed(header.get("series", []), header, now, len(result.ranks))
    return [wins + (at + 1 in result.winners) for at, wins in enumerate(before)]


def series_score(session: "Session", reseated: "list[int] | None" = None) -> "Phrase":
    """As in 2-1. For players on one side, their wins and their losses."""
    wins = reseated or _wins(session)
    if not _rivals(session):
        wins = [max(wins), session.header.get("rematch", 0) + 1 - max(wins)]
    return ("text", "-".join([str(count) for count in wins]))


def series_line(session: "Session") -> "Phrase":
    whose = commas([("brief", ("seat", seat.number)) for seat in session.table.all(Seat)])
    return ("series-of", series_score(session), whose if _rivals(session) else "won-lost")


def _rivals(session: "Session") -> bool:
    """Whether any game of the series was competitive."""
    return bool(session.header.get("rivals")) or result_of(session.table).kind == COMPETITIVE


def carry_series(session: "Session", header: "dict[str, Any]", seats: int) -> bool:
    """Into the rematch's header, if the same people play it, in whichever seats."""
    wins, before = _wins(session), names_of(session.header, session.table)
    if len(wins) != seats or sorted(_names(before, seats)) != sorted(_names(header, seats)):
        return False
    header["series"] = _followed(wins, before, header, seats)
    header["rematch"], header["rivals"] = session.header.get("rematch", 0) + 1, _rivals(session)
    return True
