"""The end of a game: who won, and the rematch."""

from tallybox_engine.seats import seat_label, together, verdict, winners
from tallybox_engine.table import Seat

from ...screens import Back
from ...screens.menu import Menu
from ...screens.reader import Reader
from ...storage.logs import FINISHED
from .. import visit
from ..current import put_away, speak

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tallybox_engine.session import Session
    from tallybox_engine.table import Table
    from tallybox_engine.words import Phrase

    from ...app import App


async def show(app: "App", session: "Session") -> bool:
    """True for a rematch. Raises Back for the menu, where the end can be undone."""
    app.timer = 0
    lines = standings(session.table, app.canvas.words.names)
    screen = Reader(
        headline(session.table, app.canvas.words.names), lines, ("rematch", "menu.home")
    )
    while await screen == "rematch":
        try:
            same = await Menu("rematch", ("same-setup", "new-setup")) == "same-setup"
            item = app.settings["game"] or ""
            item = item if item.startswith(session.game.id) else session.game.id
            return bool(await visit("starting.start", app, item, session, same))
        except Back:
            speak(app, session.game.id, session.header)
    put_away(app, FINISHED)
    return False


def headline(table: "Table", named: "Sequence[str]") -> "Phrase":
    """The winners by their own names, if they gave them."""
    numbers = [seat.number for seat in winners(table)]
    if not numbers or not all(any(named[number - 1 : number]) for number in numbers):
        return verdict(table)
    return ("win" if numbers[1:] else "wins", together([("seat", number) for number in numbers]))


def standings(table: "Table", named: "Sequence[str]") -> "list[Phrase]":
    lines: list[Phrase] = []
    seats = sorted(table.all(Seat), key=lambda seat: (seat.rank, seat.number))
    for seat in seats:
        who = seat_label(table, seat)
        if seat.role and any(named[seat.number - 1 : seat.number]):
            who = ("twin", ("seat", seat.number), who)
        if any(other.score for other in seats):
            who = ("scored", who, seat.score)
        lines.append(("ranked", seat.rank, who) if seat.rank else who)
    return lines
