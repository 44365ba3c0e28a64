"""A game in play: the table screen, and what its keys lead to."""

from tallybox_engine import record
from tallybox_engine.loading import Unloading, unload_all
from tallybox_engine.moves import ending_due

from ..keys import NO_KEY, UP, A, B
from ..screens import Back
from ..screens.table import TableScreen
from .moving import choose_move, move, one_move
from .notices import read
from .subflows import Subflow
from .titles import speak_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.session import Session

    from ..app import App
    from .subflows import Flow


async def play(app: "App") -> bool:
    """Until the players go home, or ask for a rematch, and then it is True."""
    session = app.running.session
    screen = TableScreen(app.running, app.settings, app.clock, app.timer)
    ending = Ending(app)
    while True:
        if session.table.root.over:
            try:
                return bool(await Subflow(_result(app)) and await Subflow(_rematch(app)))
            except Back:
                key = B
        elif await ending.ask():
            continue
        else:
            key = await _count(app, screen)
        try:
            # As subflows, since a frame holds what it has awaited, and the table needs that memory.
            if key == B:  # even if the game is now decided: it may be for an undo
                if await Subflow(_menu(app, screen.focus)):
                    return False
            elif key == A and not ending.is_due():
                name = session.game.opens(session.table)
                focus = screen.focus
                await Subflow(move(app, name, focus) if name else choose_move(app, focus))
        except Back:
            pass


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
        await Subflow(read(move(self._app, "end")))
        self._put_off_at = self._session.undo_at
        return True


def _reopened(session: "Session") -> bool:
    """Whether the players have just taken the end back. "Play on" has the same move's name."""
    undone = session.redoable()
    return bool(undone and undone[record.NOTES][0][0] == "over")


async def _count(app: "App", screen: TableScreen) -> int:
    """The table screen, until a change has settled or a key leaves it. Returns that key."""
    screen.refresh()
    key: int = await screen
    counter, answers = screen.selected, app.running.unsettled
    screen.release()
    if key >= A and not Unloading.keeps:
        unload_all()  # the layouts, since a move or the menu needs their memory
    if answers:
        await read(one_move(app, "set", given=answers))
    elif counter and key == UP and counter.lift:
        await read(move(app, counter.lift, screen.focus))
    return key if key >= A else NO_KEY


async def _menu(app: "App", focus: int) -> bool:
    """True for Home. Back from what a row does comes back to that row."""
    session, at = app.running.session, 0
    names = session.table.root.names
    while True:
        at, flow = await Subflow(_choose_row(app, focus, at))
        try:
            with Unloading():
                home = bool(await Subflow(flow))
                if session.table.root.names != names:  # by an undo or a redo
                    speak_of(app, session)
            return home
        except Back:
            pass


async def _choose_row(app: "App", focus: int, at: int) -> "tuple[int, Flow]":
    with Unloading():
        from .on_demand.game_menu import game_menu

        return await game_menu(app, focus, at)


async def _result(app: "App") -> bool:
    with Unloading():
        from .on_demand.result import show_result

        return await show_result(app)


async def _rematch(app: "App") -> bool:
    """Even if the players give up, the running game then has to be read anew."""
    with Unloading():
        from .on_demand.rematch import rematch

        await read(rematch(app))
        return True
