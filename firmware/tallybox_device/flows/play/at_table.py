"""A game in play: the table screen, and what its keys lead to."""

from tallybox_engine.log import record
from tallybox_engine.moves import ending_due
from tallybox_engine.table import Seat

from ...input.keys import NO_KEY, UP, A, B
from ...screens import Back
from ...screens.table.cursor import Cursor
from ..notices import read
from ..subflows import Subflow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.log.session import Session

    from ...app import App


async def play(app: "App") -> bool:
    """Until the players go home, or ask for a rematch, and then it is True."""
    session = app.running.session
    cursor, ending = Cursor(), Ending(app)
    seats = len(session.table.all(Seat))
    if app.running.draft:
        await Subflow(read(_move(app, app.running.draft[0])))
    while True:
        before, seats = seats, len(session.table.all(Seat))
        if seats > before and any(app.canvas.words.names) and not session.redoable():
            await Subflow(_name_latecomer(app, before))
        if session.table.root.over:
            try:
                return bool(await Subflow(_result(app)))
            except Back:
                key, answers = B, None
        elif await ending.ask():
            continue
        else:
            key, answers = await Subflow(_table(app, cursor))
        if await Subflow(_act(app, cursor, ending, key, answers)):
            return False


async def _act(app: "App", cursor: Cursor, ending: "Ending", key: int, answers: "Any") -> bool:
    """All that a key leads to, with any change that it settles. True for Home."""
    if answers:
        await read(_settle(app, cursor, answers, key))
    elif key == UP and cursor.lift:
        await read(_move(app, cursor.lift, cursor.piece))
    session = app.running.session
    try:
        if key == B:  # even if the game is now decided: it may be for an undo
            if await _menu(app, cursor.piece):
                return True
        elif key == A and not ending.is_due():
            await _move(app, session.game.opens(session.table), cursor.piece)
    except Back:
        pass
    await ending.ask()
    return False


class Ending:
    """The question at the end. B puts it off until the next move, undo or redo."""

    def __init__(self, app: "App") -> None:
        self._app, self._session = app, app.running.session
        self._put_off_at = -1  # the move that was the latest then

    def is_due(self) -> bool:
        session = self._session
        if session.undo_at == self._put_off_at:
            return False
        self._put_off_at = -1
        return ending_due(session.game, session.table) and not _reopened(session)

    async def ask(self) -> bool:
        """True if it was asked."""
        if not self.is_due():
            return False
        self._app.banner.hide()  # the last move's would cover the question
        await Subflow(read(_move(self._app, "end")))
        self._put_off_at = self._session.undo_at
        return True


def _reopened(session: "Session") -> bool:
    """Whether the players have just taken the end back. "Play on" has the same move's name."""
    undone = session.redoable()
    return bool(undone and undone[record.NOTES][0][0] == "over")


async def _settle(app: "App", cursor: Cursor, answers: "list[Any]", key: int) -> None:
    """A change to a counter that has left the table replaces the change that took it away."""
    from ..asking import Dialogue
    from ..moving import one_move

    if cursor.gone:
        await Dialogue(app).run(lambda _: app.running.undo())
    await one_move(app, "set", given=answers)
    if key == NO_KEY:
        cursor.settled_at = app.running.session.undo_at


async def _move(app: "App", name: str, focus: int = 0) -> None:
    """With no name, the players choose one."""
    from ..moving import choose_move, move

    await (move(app, name, focus) if name else choose_move(app, focus))


async def _table(app: "App", cursor: Cursor) -> "Any":
    from ...screens.table.screen import TableScreen

    return await TableScreen(app.running, cursor, app.clock, app.timer, app.settings["facing"])


async def _menu(app: "App", focus: int) -> bool:
    """True for Home."""
    from .game_menu import game_menu

    return await game_menu(app, focus)


async def _name_latecomer(app: "App", at: int) -> None:
    from ..setup.people import name_seat

    app.banner.hide()
    await read(name_seat(app, at))


async def _result(app: "App") -> bool:
    from .result import show_result

    return await show_result(app)
