"""Setting up a new game."""

from binascii import hexlify

from tallybox_engine import games
from tallybox_engine.ask import Unanswered
from tallybox_engine.session import begin
from tallybox_engine.table import Seat, Table

from ...screens import Back
from ...storage.logs import FEW_BLOCKS, FINISHED, PAUSED
from .. import visit
from ..asking import answered, confirm, explain
from ..current import put_away, speak

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.ask import Ask
    from tallybox_engine.session import Session

    from ...app import App


async def start(app: "App", item: str, before: "Session | None" = None, same: bool = False) -> bool:
    """Set up a game of the home screen's `item`. A rematch has the game `before` it.

    It returns True or raises Back.
    """
    settings = app.settings
    if not app.save():
        await explain(app, "no-new-game", brief=False)
        raise Back()
    app.later(app.logs.make_room)
    id = games.OWN if item.startswith(games.OWN) else item
    game = before.game if before else games.load(id)
    assert game
    header: dict[str, Any] = {}
    given: list[Any] = []
    if id == games.OWN:
        given = before.header.get("setup", [])[:1] if before else [settings.documents.read(item)]
        if not (given and given[0]):
            await explain(app, "log-unreadable", brief=False)
            raise Back()
        header["title"] = given[0]["title"]
    naming: dict[str, Any] = {}
    if before and same:
        naming = {key: before.header.get(key) for key in ("seats", "shown", "short")}
    speak(app, id, {})
    anybody = not same and bool(settings.documents.text("people")[2:])

    def attempt(ask: "Ask") -> Table:
        table, question = Table(game.kinds), None
        try:
            game.setup(table, ask)
        except Unanswered as stop:
            question = stop
        count = len(table.all(Seat))
        named = len(naming.get("seats", ())) == count and naming.get("asked", 0) <= len(ask.answers)
        if count and anybody and not named:  # as soon as there are seats, so questions use names
            naming.clear()
            raise Unanswered(lambda: ask_names(count, len(ask.answers)))
        if question:
            raise question
        table.commit()
        return table

    async def ask_names(count: int, asked: int) -> None:
        naming.update(await visit("people.seat", app, count))
        naming["asked"] = asked
        speak(app, id, naming)

    defaults = dict(settings["setups"] or {})
    again = before.header.get("setup", ()) if before and same else ()
    table, ask = await answered(app, attempt, 0, defaults.get(item), given, again)
    if app.logs.free < FEW_BLOCKS:
        await confirm("notice", "flash-low", "play-anyway")
    header.update({key: naming[key] for key in ("seats", "shown", "short") if naming.get(key)})
    if not same:
        defaults[item] = dict(defaults.get(item, {}), **ask.kept)
        settings["setups"], settings["game"] = defaults, item
    settings["number"] = number = (settings["number"] or 0) + 1
    header.update(id=hexlify(app.board.entropy()).decode(), number=number, device=app.board.id)
    header["setup"] = ask.answers
    put_away(app, FINISHED if before else PAUSED)
    app.logs.journal = journal = app.logs.new(number, id, header["id"])
    begin(journal, game, table, header)
    return True
