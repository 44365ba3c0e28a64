"""A game in play: its table screen, its moves and its menu."""

from tallybox_engine import record

from ..keys import UP, A, B
from ..screens import Back
from ..screens.menu import Menu
from ..screens.table import SETTLE, TableScreen
from ..storage.logs import FINISHED
from . import visit
from .asking import answered
from .current import put_away, title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from tallybox_engine.session import Session
    from tallybox_engine.words import Phrase

    from ..app import App

_INLINE_MOVES = 5  # a game with more has them in a list of their own
_SELDOM = {"history": "past.history", "tools": "tools.in_game", "rules": "past.reminders"}


async def play(app: "App", session: "Session") -> bool:
    """Until the players go home, or set up a rematch, and then it is True."""
    game, table = session.game, session.table
    screen = TableScreen(app, session)
    decided, turn = game.decided(table), game.turn(table)
    key = SETTLE
    while True:
        try:
            if table.root.over:
                try:
                    return bool(await visit("result.show", app, session))
                except Back:
                    key = B
            elif key != B and game.decided(table) != decided:  # B first: it may be for an undo
                decided = game.decided(table)
                if decided:
                    key = SETTLE
                    app.announce("")  # the last move's banner would hide the question
                    await move(app, session, "end")
                    continue
            if game.turn(table) != turn:
                turn = game.turn(table)
                restart_timer(app)
            waiting, key = key, SETTLE
            if waiting == B:
                item = await _menu(app, session, screen.focus)
                if item == "home":
                    if table.root.over:
                        put_away(app, FINISHED)
                    return False
                if item in ("undo", "redo"):
                    decided, turn = game.decided(table), game.turn(table)
            elif waiting == A:
                name = game.opens(table)
                await (
                    move(app, session, name, screen.focus)
                    if name
                    else _moves(app, session, screen.focus)
                )
            else:
                key = await _count(app, session, screen, waiting)
        except Back:
            pass


async def _count(app: "App", session: "Session", screen: TableScreen, arrow: int) -> int:
    """The table screen, until a change is settled or a key leaves it. Returns that key."""
    screen.refresh()
    screen.arrow(arrow)
    key: int = await screen
    counter, change = screen.selected, screen.change
    screen.release()
    if counter and change:
        await move(
            app, session, "set", given=[screen.focus, counter.field, counter.value], quiet=True
        )
    elif counter and key == UP and counter.lift:
        await move(app, session, counter.lift, screen.focus)
    return key


async def move(
    app: "App",
    session: "Session",
    name: str,
    focus: int = 0,
    given: "Sequence[Any]" = (),
    quiet: bool = False,
) -> None:
    """Make a move, and then any that it leads to."""
    while name:
        notes, ask = await answered(app, _attempt(session, name), focus, given=given)
        name, given = ask.then, ()
        if not (quiet or name or session.table.root.over):
            app.announce(("brief", notes[0]) if session.game.secret else notes[0])


def _attempt(session: "Session", name: str) -> "Any":
    return lambda ask: session.play(name, ask)


def restart_timer(app: "App") -> None:
    seconds = app.settings["timer"]
    app.timer = app.now + seconds * 1000 if seconds else 0


def clock(seconds: int) -> "Phrase":
    return ("clock", seconds // 3600, seconds // 60 % 60)


async def _moves(app: "App", session: "Session", focus: int) -> None:
    menu = Menu("menu.moves", session.game.offered(session.table), lambda name: "move." + name)
    while True:
        name, size = await menu, session.log.size
        try:
            return await move(app, session, name, focus)
        except Back as back:
            if back.args or session.log.size != size:  # it was not given up at its first question
                raise


async def _menu(app: "App", session: "Session", focus: int) -> str:
    game, table = session.game, session.table
    labels: dict[str, Phrase] = {}
    for item, body in (("undo", session.move_at(session.undo_at)), ("redo", session.redoable())):
        labels[item] = ("menu." + item, ("brief", body[record.NOTES][0])) if body else "no-" + item
    items = ["undo", "redo"]
    if not table.root.over:
        items += ["menu.timer"] if app.settings["timer"] else []
        inline = len(game.moves) <= _INLINE_MOVES
        items += ["move." + name for name in game.offered(table)] if inline else ["moves"]
    items += ["history"] + ([] if table.root.over else ["tools"])
    items += ["rules", "settings"] + ([] if table.root.over else ["move.end"]) + ["home"]
    menu = Menu(
        title(game.id, session.header),
        items,
        lambda item: labels.get(item) or (item if "." in item else "menu." + item),
    )
    charge = app.power.battery()
    menu.corner = clock(session.played())
    if charge >= 0:
        menu.corner = ("of", menu.corner, ("battery", charge))
    while True:
        chosen: str = await menu
        size = session.log.size
        try:
            await _do(app, session, chosen, focus)
            return chosen
        except Back as back:
            if back.args or session.log.size != size:
                raise


async def _do(app: "App", session: "Session", item: str, focus: int) -> None:
    if item in ("undo", "redo"):
        notes, _ = await answered(
            app, lambda _: session.undo() if item == "undo" else session.redo()
        )
        app.announce(("undone" if item == "undo" else "redone", ("brief", notes[0])))
    elif item == "menu.timer":
        restart_timer(app)
    elif item == "moves":
        await _moves(app, session, focus)
    elif item.startswith("move."):
        await move(app, session, item[5:], focus)
    elif item == "settings":
        await visit("options.edit", app)
    elif item in _SELDOM:
        await visit(_SELDOM[item], app, session)
