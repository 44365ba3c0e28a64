"""The running game: resuming it, speaking its words, and putting it away."""

from tallybox_engine import games, record
from tallybox_engine.session import Session, Unreadable

from ..storage.logs import PAUSED
from .asking import explain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.words import Phrase

    from ..app import App
    from ..storage.journal import Journal


def speak(app: "App", game: str, header: "dict[str, Any]") -> None:
    app.speak(game, header.get("shown") or header.get("seats", ()), header.get("short", ()))


def title(game: str, header: "dict[str, Any]") -> "Phrase":
    if game == games.OWN and "title" in header:
        return ("text", header["setup"][0].get("shown") or header["title"])
    return "game." + game if game in games.IDS + (games.OWN,) else ("text", game)


def title_in(journal: "Journal") -> "Phrase":
    """The title of a log's game. Only an own game's has to be read."""
    game = journal.name.split(".")[1]
    header = record.read_header(journal) if game == games.OWN else {}
    journal.close()
    return title(game, header)


async def resume(app: "App") -> "Session | None":
    """The running game, if there is one that can be played."""
    journal = app.logs.journal
    if not journal:
        return None
    app.board.collect()  # so that the pieces, which stay, fill the gaps in the heap
    try:
        session = Session.resume(journal, games.load, app.clock)
    except Unreadable as reason:
        put_away(app, PAUSED)  # as it is, for the PC or a later release to read
        await explain(app, reason.args[0], brief=False)
        return None
    speak(app, session.game.id, session.header)
    if session.damaged:
        app.announce("move-lost", 5000)
    return session


def put_away(app: "App", folder: str) -> None:
    logs = app.logs
    if logs.journal and logs.journal.unsaved and not app.save():
        return  # it stays the running game until a sync has made room for its last moves
    if logs.journal:
        logs.journal.close()
    logs.journal = None
    app.later(lambda: logs.put_away(folder))
