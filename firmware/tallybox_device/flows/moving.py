"""Making a move in the running game, from its first question to its banner."""

from tallybox_engine.moves import ending_due

from ..screens import Back
from .asking import Declined, Dialogue
from .menus import follow_made

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from tallybox_engine.words import Phrase

    from ..app import App
    from .menus import Row


async def move(app: "App", name: str, focus: int = 0) -> None:
    """Make a move, and then any that it leads to. Raises Back only if nothing has happened."""
    try:
        notes, name = await one_move(app, name, focus)
    except Declined:
        return
    try:
        while name:
            notes, name = await one_move(app, name, focus)
    except Back:
        return
    session = app.running.session
    if not session.table.root.over:
        app.banner.show(("brief", notes[0]) if session.game.secret else notes[0])


async def one_move(
    app: "App", name: str, focus: int = 0, given: "Sequence[Any]" = ()
) -> "tuple[list[Phrase], str]":
    """Returns its notes and the move that it leads to. Raises Back or Declined."""
    game, table = app.running.session.game, app.running.session.table
    dialogue, turn = Dialogue(app, focus, given=given), game.turn(table)
    dialogue.name, draft, app.running.draft = name, app.running.draft, None
    if draft:
        dialogue.take_up(draft)
    notes = await dialogue.run(lambda ask: app.running.play(name, ask))
    if game.turn(table) != turn:
        app.timer.restart()
    if dialogue.ask.kept:
        setups = dict(app.settings["setups"] or {})
        setups[game.id] = dict(setups.get(game.id, {}), **dialogue.ask.kept)
        app.settings["setups"] = setups
    then = dialogue.ask.then  # an ending that is due is asked anyway, and B must leave it once
    return notes, "" if then == "end" and ending_due(game, table) else then


def move_row(app: "App", name: str, focus: int) -> "Row":
    session = app.running.session
    return session.game.label(session.table, name), True, lambda: move(app, name, focus)


async def choose_move(app: "App", focus: int) -> None:
    session = app.running.session
    names = session.game.offered(session.table)
    await follow_made("menu.moves", names, lambda name: move_row(app, name, focus))
