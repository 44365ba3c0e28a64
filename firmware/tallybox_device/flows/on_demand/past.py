"""Things to read: a game's history, earlier games and the reminder pages."""

from tallybox_engine import games, record
from tallybox_engine.loading import borrow
from tallybox_engine.session import Session, Unreadable

from ...screens import Back
from ...screens.menu import Menu
from ...screens.reader import Reader
from ...storage.logs import FINISHED, NOW, PAUSED
from ..asking import confirm, explain
from ..current import put_away, speak, title, title_in
from ..play import clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tallybox_engine.words import Phrase

    from ...app import App
    from ...storage.logs import StoredLog

_AT_ONCE = 12  # moves or games in memory
_OLDER = -1


async def history(app: "App", session: Session) -> None:
    """The moves in force, newest first."""
    if session.game.secret and not session.table.root.over:
        await confirm("menu.history", "history-secret", "look")
    offset = session.undo_at
    while True:
        lines: dict[int, Phrase] = {_OLDER: "older"}
        offsets: list[int] = []
        while len(offsets) < _AT_ONCE and (move := session.move_at(offset)):
            offsets.append(offset)
            lines[offset], offset = move[record.NOTES][0], move[record.BACK]
        if not offsets:
            await explain(app, "undo-damaged" if offset else "no-history")
            raise Back()
        menu = Menu("menu.history", offsets + [_OLDER] * bool(offset), _label_in(lines))
        while (at := await menu) != _OLDER:
            await _read(Reader("menu.history", session.move_at(at)[record.NOTES]))


def _label_in(lines: "dict[Any, Phrase]") -> "Callable[[Any], Phrase]":
    return lambda at: lines[at]


async def reminders(app: "App", session: Session) -> None:
    def entry(page: object) -> "list[str]":
        name = f"{app.settings['language']} {session.game.id} page {page}"
        return app.pack.read(name).decode().split("\n")

    titles = entry("titles")
    if not titles[0]:
        await explain(app, "no-pages")
        raise Back()
    menu = Menu("menu.rules", list(range(len(titles))), lambda at: ("text", titles[at]))
    while True:
        at = await menu
        await _read(Reader(("text", titles[at]), [("text", line) for line in entry(at)]))


async def earlier(app: "App") -> bool:
    """StoredLog games, newest first. One that was left unfinished can be resumed."""
    before: tuple[int, str] = (1 << 29, "")
    while True:
        logs: list[Any] = []
        for log in app.logs.stored((PAUSED, FINISHED)):
            if _age(log) < before:
                logs = sorted(logs + [log], key=_age)[-_AT_ONCE - 1 :]
        if not logs:
            await explain(app, "no-earlier")
            return False
        logs.reverse()
        lines: dict[Any, Phrase] = {log: _line(app, log) for log in logs[:_AT_ONCE]}
        lines[_OLDER] = "older"
        items = logs[:_AT_ONCE] + [_OLDER] * (len(logs) > _AT_ONCE)
        menu = Menu("home.earlier", items, _label_in(lines))
        while (log := await menu) != _OLDER:
            try:
                return await _open(app, log)
            except Back:
                app.speak()
        before = _age(logs[_AT_ONCE - 1])


def _age(log: "StoredLog") -> "tuple[int, str]":
    return log.number, log.id


def _line(app: "App", log: "StoredLog") -> "Phrase":
    key = "paused-game" if log.folder == PAUSED else "stored-game"
    return (key, log.number, title_in(app.logs.open(log)))


async def _open(app: "App", log: "StoredLog") -> bool:
    journal = app.logs.open(log)
    try:
        session = Session.resume(journal, games.load, app.clock)
        speak(app, session.game.id, session.header)
        table, played = session.table, ("played", clock(session.played()))
        result = borrow("tallybox_device.flows.on_demand.result")
        lines = result.standings(table, app.canvas.words.names) + [played]
        if table.root.over:
            screen = Reader(
                result.headline(table, app.canvas.words.names), lines, ("menu.history", "reopen")
            )
        else:
            screen = Reader(title(log.game, session.header), lines, ("resume", "menu.history"))
        while await screen == "menu.history":
            try:
                await history(app, session)
            except Back:
                pass
    except Unreadable as reason:
        await explain(app, reason.args[0], brief=False)
        raise Back()
    finally:
        journal.close()
    if app.save():
        put_away(app, PAUSED)
        app.later(lambda: app.logs.move(log, NOW))
    if not app.save():
        await explain(app, "no-new-game", brief=False)
        return False
    app.logs.journal = app.logs.open(log)
    return True


async def _read(screen: Reader) -> None:
    try:
        await screen
    except Back:
        pass
