"""What a game is called, and whose words tell it."""

from tallybox_engine import games
from tallybox_engine.log import record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.log.session import Session
    from tallybox_engine.words import Phrase

    from ..app import App
    from ..storage.journal import Journal


def speak(app: "App", game: str, header: "dict[str, Any]") -> None:
    app.speak(game, header.get("shown") or header.get("seats", ()), header.get("short", ()))


def speak_of(app: "App", session: "Session") -> None:
    """With the names that are in force."""
    from tallybox_engine.log.resuming import names_of

    speak(app, session.game.id, names_of(session.header, session.table))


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


def time_played(seconds: int) -> "Phrase":
    return ("clock", seconds // 3600, seconds // 60 % 60)
