"""The end of a game: who won."""

from tallybox_engine.seats import seat_label, unit, verdict, winners, winning
from tallybox_engine.table import Seat

from ...screens.reader import Reader
from ..setup.series import series_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tallybox_engine.table import Table
    from tallybox_engine.words import Phrase

    from ...app import App


async def show_result(app: "App") -> bool:
    """True for a rematch. Raises Back for the menu, where the end can be undone."""
    session, names = app.running.session, app.canvas.words.names
    app.timer.due = 0
    lines = standings(session.table, names)
    if "series" in session.header:
        lines.append(series_line(session))
    screen = Reader(headline(session.table, names), lines, ("rematch", "menu.home"))
    if await screen == "rematch":
        return True
    app.running.finish()
    return False


def headline(table: "Table", named: "Sequence[str]") -> "Phrase":
    """The winners by their own names, if they gave them."""
    numbers = [seat.number for seat in winners(table)]
    all_named = numbers and all(any(named[number - 1 : number]) for number in numbers)
    if table.root.together or not all_named:
        return verdict(table)
    return winning([("seat", number) for number in numbers])


def standings(table: "Table", named: "Sequence[str]") -> "list[Phrase]":
    lines: list[Phrase] = []
    seats = sorted(table.all(Seat), key=lambda seat: (seat.rank, seat.number))
    for seat in seats:
        by_name = any(named[seat.number - 1 : seat.number])  # with a hero too, the line would wrap
        who = ("seat", seat.number) if by_name else seat_label(table, seat)
        if any(other.score for other in seats):
            who = ("scored", who, seat.score)
            if not lines:  # a heading for it would push the fourth player off the screen
                who = ("twin", who, ("brief", unit(table)))
        lines.append(("ranked", seat.rank, who) if seat.rank else who)
    return lines
