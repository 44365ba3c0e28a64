"""The menu that B opens in a game."""

from tallybox_engine.log import record

from ...screens import Back
from ..asking import Dialogue
from ..menus import menu_of
from ..moving import choose_move, move, move_row
from ..notices import read
from ..subflows import Subflow
from ..titles import speak_of, time_played, title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tallybox_engine.words import Phrase

    from ...app import App
    from ..menus import Row
    from ..subflows import Flow


async def game_menu(app: "App", focus: int) -> bool:
    """True for Home. Back from what a row does comes back to that row."""
    session, at = app.running.session, 0
    names = session.table.root.names
    while True:
        at, flow = await Subflow(_choose_row(app, focus, at))
        try:
            home = bool(await flow)
        except Back:
            continue
        if session.table.root.names != names:  # by an undo or a redo
            speak_of(app, session)
        return home


async def _choose_row(app: "App", focus: int, at: int) -> "tuple[int, Subflow]":
    """The chosen row's place and its flow."""
    running, session = app.running, app.running.session
    playing, inline = not session.table.root.over, session.game.inline
    rows: list[Row] = [
        (_naming("undo", session.undoable), True, lambda: _take(app, running.undo, "undone")),
        (_naming("redo", session.redoable), True, lambda: _take(app, running.redo, "redone")),
        ("menu.timer", playing and app.timer.seconds, lambda: _restart_timer(app)),
    ]
    if playing and inline:
        rows += [move_row(app, name, focus) for name in session.game.offered(session.table)]
    rows += [
        ("menu.moves", playing and not inline, lambda: choose_move(app, focus)),
        ("menu.history", True, lambda: _history(app)),
        ("menu.tools", playing, lambda: _tools(app)),
        ("menu.names", playing, lambda: _names(app)),
        ("menu.rules", True, lambda: _rules(app)),
        ("menu.settings", True, lambda: _settings(app)),
        ("move.end", playing, lambda: move(app, "end", focus)),
        ("menu.home", True, lambda: _go_home(app)),
    ]
    menu = menu_of(title(session.game.id, session.header), rows)
    menu.corner, charge = time_played(session.played()), app.power.battery()
    if charge >= 0:
        menu.corner = ("of", menu.corner, ("battery", charge))
    menu.at = min(at, menu.count - 1)
    _, _, action = await menu
    return menu.at, Subflow(action())


def _naming(verb: str, find: "Callable[[], Any]") -> "Phrase":
    body = find()
    return ("menu." + verb, ("brief", body[record.NOTES][0])) if body else "no-" + verb


async def _take(app: "App", step: "Callable[[], list[Phrase]]", told: str) -> None:
    """A step back or forward. One that is refused says why."""
    await read(Dialogue(app).run(lambda _: app.banner.show((told, ("brief", step()[0])))))


async def _restart_timer(app: "App") -> None:
    app.timer.restart()


async def _history(app: "App") -> None:
    from .history import history

    await history(app, app.running.session)


def _tools(app: "App") -> "Flow":
    from .tools import tools_in_game

    return tools_in_game(app)


async def _names(app: "App") -> None:
    from ..setup.people import rename

    await rename(app)


async def _rules(app: "App") -> None:
    from .history import reminders

    await reminders(app, app.running.session.game.id)


async def _settings(app: "App") -> None:
    from ..options import settings_menu

    await settings_menu(app)


async def _go_home(app: "App") -> bool:
    if app.running.session.table.root.over:
        app.running.finish()
    return True
