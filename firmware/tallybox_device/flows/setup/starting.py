"""Setting up a new game."""

import json
from binascii import hexlify

from tallybox_engine import games
from tallybox_engine.ask import Ask, Unanswered
from tallybox_engine.log.session import set_up
from tallybox_engine.table import Seat, Table

from ...screens import Back
from ...storage.logs import FEW_BLOCKS
from ..asking import Dialogue
from ..notices import confirm, explain
from ..subflows import Subflow
from ..titles import speak

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.game import Game

    from ...app import App

    Header = dict[str, Any]

_NAMES = ("seats", "shown", "short")  # the header's keys that say who plays


async def start(app: "App", item: str, description: "Any" = None) -> None:
    """`item` is a game's id, an own game's slot, or preset.NAME, or else a `description` is given.

    Raises Back if the players give up.
    """
    id = item if item in games.IDS else games.OWN
    game = app.rules(id)
    assert game
    if not (description or item in games.IDS):
        description = described(app, item)
    table, header = await ask_setup(app, game, item, description)
    app.running.start(game, table, header)


def described(app: "App", item: str) -> "Any":
    """The description in a slot, or a preset's in the language that is set."""
    if item.startswith(games.OWN):
        return app.settings.documents.read(item)
    return json.loads(app.pack.read(f"{app.settings['language']} described {item}"))


async def ask_setup(
    app: "App",
    game: "Game",
    item: str,
    description: "Any",
    like: "Header | None" = None,
    carried: "Any" = None,
) -> "tuple[Table, Header]":
    """The players' answers, or those in the header `like`. `item` keeps them for the next time.

    What the last game has `carried` is for this setup alone.
    """
    if app.running.unsaved() and not app.save():
        await explain("no-new-game")
        raise Back()
    if game.id == games.OWN and not description:
        await explain("log-unreadable")
        raise Back()
    settings, app.logs.room_wanted = app.settings, True
    defaults = dict(settings["setups"] or {})
    given = [description] if description else []
    last = dict(defaults.get(item, {}), **(carried or {}))
    dialogue = Dialogue(app, 0, last, given, like["setup"] if like else ())
    draft = None
    while not draft:
        speak(app, game.id, {})
        if like or not settings.documents.text("people")[2:]:  # nobody is known: "" or "[]"
            table, ask = await dialogue.run(lambda ask: (_rehearse(game, ask), ask))
            names = like or {}
        else:
            table, ask, names = await _with_names(app, game, dialogue)
        if not (description and description.get("recorded")):
            break
        speak(app, game.id, names)
        try:
            draft = await _ask_result(app, game, set_up(game, Ask(ask.answers)))
        except Back:
            dialogue.back()
    while app.logs.free < FEW_BLOCKS and app.saver.work():
        pass
    if app.logs.free < FEW_BLOCKS:
        await confirm("notice", "flash-low", "play-anyway")
    if item and not like:
        defaults[item] = dict(defaults.get(item, {}), **ask.kept)
        settings["setups"], settings["game"] = defaults, item
    settings["number"] = (settings["number"] or 0) + 1
    header = {key: names[key] for key in _NAMES if names.get(key)}
    header.update(id=hexlify(app.board.entropy()).decode(), device=app.board.id)
    header.update(number=settings["number"], setup=ask.answers)
    if ask.recalled:
        header["recalled"] = ask.recalled
    if description:
        header["title"] = description["title"]
    app.running.draft = draft
    return table, header


async def _ask_result(app: "App", game: "Game", table: Table) -> "list[Any]":
    """A game that is only recorded starts once its result is known, so giving up leaves nothing."""

    def attempt(ask: Ask) -> None:
        try:
            game.end(table, ask)
        finally:
            table.roll_back()

    dialogue = Dialogue(app)
    await dialogue.run(attempt)
    return ["end", 0, dialogue.answers, [], [], []]


async def _with_names(app: "App", game: "Game", seating: Dialogue) -> "tuple[Table, Ask, Header]":
    """Names are asked for as soon as there are seats, so that the later questions use them."""
    count = await seating.run(lambda ask: _count_seats(game, ask))
    while True:
        speak(app, game.id, {})
        try:
            names = await Subflow(_seat(app, count))
        except Back:
            seating.back()
            count = await seating.run(lambda ask: _count_seats(game, ask))
            continue
        speak(app, game.id, names)
        rest = Dialogue(app, 0, seating.ask.last, seating.answers)
        try:
            table = await rest.run(lambda ask: _rehearse(game, ask))
        except Back:
            continue
        names["seats"] += [""] * (len(table.all(Seat)) - count)  # a game may add more later
        return table, rest.ask, names


async def _seat(app: "App", count: int) -> "Header":
    from .people import seat

    return await seat(app, count)


def _rehearse(game: "Game", ask: Ask) -> Table:
    """The game is laid in earnest from its log."""
    ask.rehearsal = True
    return set_up(game, ask)


def _count_seats(game: "Game", ask: Ask) -> int:
    ask.rehearsal = True
    table = Table(game.kinds)
    try:
        game.setup(table, ask)
    except Unanswered:
        if not table.all(Seat):
            raise
    return len(table.all(Seat))
