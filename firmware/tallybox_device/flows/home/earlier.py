"""Earlier games: reading their results, and going on with one."""

from tallybox_engine import games
from tallybox_engine.ask import Refused
from tallybox_engine.game import Game
from tallybox_engine.log import record, resuming
from tallybox_engine.log.session import Unreadable
from tallybox_engine.seats import commas, seat_label
from tallybox_engine.table import Seat

from ...screens import Back
from ...screens.menus.game_list import GameList
from ...screens.reader import Reader
from ...storage.logs import FINISHED, PAUSED
from ..notices import explain, mention, read
from ..play.history import AT_ONCE, OLDER, browse, history
from ..play.result import headline, standings
from ..titles import speak, speak_of, time_played, title, title_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.words import Phrase

    from ...app import App
    from ...storage.logs import StoredLog

    Age = tuple[int, str]


async def earlier_games(app: "App") -> bool:
    """Newest first. True if one of them has become the running game."""

    def page(before: "Age") -> "tuple[GameList, Age]":
        logs: list[Any] = []
        for log in app.logs.stored((PAUSED, FINISHED)):
            if _age(log) < before:
                logs = sorted(logs + [log], key=_age, reverse=True)[: AT_ONCE + 1]
        shown = logs[:AT_ONCE]
        lines: dict[Any, Phrase] = {log: _line(app, log) for log in shown}
        lines[OLDER] = "older"
        items = shown + [OLDER] * (len(logs) > AT_ONCE)
        menu = GameList("home.earlier", items, lambda log: lines[log])
        menu.describe = lambda log: () if log == OLDER else _describe(app, log)
        return menu, _age(shown[-1]) if shown else before

    async def look(log: "StoredLog") -> bool:
        try:
            await _go_on(app, log, await _show(app, log))
            return True
        except Back:
            return False

    app.save()  # the last game may still be on its way here
    if not any(app.logs.stored((PAUSED, FINISHED))):
        await mention(app, "no-earlier")
        return False
    await browse((1 << 29, ""), page, look)
    return True


def _age(log: "StoredLog") -> "Age":
    return log.number, log.id


def _line(app: "App", log: "StoredLog") -> "Phrase":
    key = "paused-game" if log.folder == PAUSED else "stored-game"
    return (key, log.number, title_in(app.logs.open(log)))


def _describe(app: "App", log: "StoredLog") -> "list[Phrase]":
    """Who played, and who won. It loads no rules."""
    journal = app.logs.open(log)
    try:
        table = resuming.last_table(journal)
        speak(app, log.game, resuming.names_of(record.read_header(journal), table))
        names = app.canvas.words.names
    finally:
        journal.close()
    people: list[Phrase] = [
        ("seat", seat.number) if any(names) else seat_label(table, seat) for seat in table.all(Seat)
    ]
    lines = [commas(people)] if people else []
    return lines + [headline(table, names)] if table.root.over else lines


def _without_rules(id: str) -> "Game | None":
    """Enough to read a log."""
    if id not in games.IDS and id != games.OWN:
        return None
    return Game(id, setup=lambda *_: None, moves=(), end=lambda *_: None)


async def _show(app: "App", log: "StoredLog") -> bool:
    """Until the players choose to go on with it. Returns whether it is over."""
    journal = app.logs.open(log)
    try:
        session = resuming.resume(journal, _without_rules, app.clock.stamp, only_seats=True)
        speak_of(app, session)
        table, names = session.table, app.canvas.words.names
        lines = standings(table, names) + [("played", time_played(session.played()))]
        if table.root.over:
            screen = Reader(headline(table, names), lines, ("menu.history", "reopen"))
        else:
            screen = Reader(title(log.game, session.header), lines, ("resume", "menu.history"))
        while await screen == "menu.history":
            if not table.root.over:  # only its rules know whether it has secrets
                session.game = app.rules(log.game) or session.game
            await read(history(app, session))
        return table.root.over
    except Unreadable as reason:
        await explain(reason.args[0])
        raise Back()
    finally:
        journal.close()


async def _go_on(app: "App", log: "StoredLog", over: bool) -> None:
    running = app.running
    if running.journal:
        app.banner.warn("game-put-away")
    try:
        running.bring_back(log)
    except OSError:
        app.banner.hide()
        await explain("no-new-game")
        raise Back()
    if over:
        running.resume()
        try:
            running.undo()
        except Refused:  # the end's own record is damaged, so the result stands
            pass
