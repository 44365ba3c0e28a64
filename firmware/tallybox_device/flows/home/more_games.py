"""The presets, and the result of a game that was played without the device."""

from ...screens import Back
from ...screens.menus.menu import Menu
from ..setup.starting import described, start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.words import Phrase

    from ...app import App

_MOST_TITLES, _LONGEST_TITLE = 12, 24


async def more_games(app: "App") -> bool:
    items, last = _presets(app), app.settings["game"]
    menu = Menu("home.more", items, at=items.index(last) if last in items else 0)
    while True:
        item = await menu
        try:
            await start(app, item)
            return True
        except Back:
            app.speak()


async def record_result(app: "App") -> bool:
    """Each option is a label, and the slot or preset that has the title if the label is not it."""
    settings = app.settings
    earlier: list[str] = settings["titles"] or []
    options: list[tuple[Phrase, str]] = [("new-title", "")]
    options += [(("text", title), "") for title in earlier]
    options += [(("text", title), slot) for slot, title in settings.own_games()]
    options += [(item, item) for item in _presets(app)]
    menu = Menu("which-game", options, lambda option: option[0], int(bool(earlier)))
    menu.perishable = True
    while True:
        label, item = await menu
        try:
            game = await _title(app, label, item)
            game.update(players=[1, 8], counters=[], recorded=True, item="record")
            await start(app, "record", game)
        except Back:
            app.speak()
            continue
        if not item:
            others = [title for title in earlier if title != game["title"]]
            settings["titles"] = ([game["title"]] + others)[:_MOST_TITLES]
        return True


async def _title(app: "App", label: "Any", item: str) -> "dict[str, Any]":
    if item:
        game = described(app, item)
        return {key: game[key] for key in ("title", "shown") if key in game}
    if label != "new-title":
        return {"title": label[1]}
    from ...screens.questions.letters import Letters

    return {"title": await Letters(app.settings["language"], _LONGEST_TITLE)}


def _presets(app: "App") -> "list[str]":
    """In the order of their titles. The score pad is on the home screen instead."""
    items = [item for item in app.pack.read("presets").decode().split() if item != "preset.scores"]
    return sorted(items, key=app.canvas.words.say)
