"""Another game like the running one, which is over."""

from tallybox_engine import games
from tallybox_engine.log import record
from tallybox_engine.log.resuming import names_of
from tallybox_engine.table import Seat

from ...screens import Back
from ..subflows import Subflow
from ..titles import speak_of, title
from .starting import ask_setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.log.session import Session
    from tallybox_engine.words import Phrase

    from ...app import App
    from .starting import Header


async def rematch(app: "App") -> None:
    session, same = app.running.session, True
    carried = session.game.carries(session.table)
    app.running.leave()
    while True:
        same = await Subflow(_is_the_same(session, same))
        try:
            return await _start_again(app, session, same, carried)
        except Back:
            speak_of(app, session)


async def _is_the_same(session: "Session", likely: bool) -> bool:
    from ...screens.menus.menu import Menu
    from .series import series_score

    menu = Menu("rematch", ("same-setup", "new-setup"))
    menu.at, menu.corner = int(not likely), series_score(session)
    return bool(await menu == "same-setup")


async def _start_again(app: "App", session: "Session", same: bool, carried: "Any") -> None:
    """With a damaged header the setup is asked again."""
    game = app.rules(session.game.id)
    assert game
    before = names_of(record.read_header(session.log), session.table)
    item, description = game.id, None
    if game.id == games.OWN:
        item, description = "", before.get("setup", [None])[0]
        if description:
            item = "" if same else description.get("item") or _slot_of(app, title(game.id, before))
            before = _with_latecomers(before, len(session.table.all(Seat)))
    table, header = await ask_setup(app, game, item, description, before if same else None, carried)
    from .series import carry_series, series_score

    if carry_series(session, header, len(table.all(Seat))):
        app.banner.show(("series", series_score(session, header["series"])))
    if app.timer.seconds:
        timed = app.settings["timed"]
        app.settings["timed"] = [header["id"] if one == app.running.id else one for one in timed]
    app.running.finish()
    app.running.start(game, table, header)


def _slot_of(app: "App", named: "Phrase") -> str:
    slots = [slot for slot, name in app.settings.own_games() if ("text", name) == named]
    return slots[0] if slots else ""


def _with_latecomers(header: "Header", seats: int) -> "Header":
    """An own game's header, as if all who have joined it had been there from its start."""
    setup = header["setup"][:]
    if setup[0]["players"][0] < setup[0]["players"][1]:
        setup[1] = seats
    return dict(header, setup=setup)
