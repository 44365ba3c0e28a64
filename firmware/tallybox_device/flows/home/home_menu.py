"""The home screen."""

from tallybox_engine import games

from ...screens import Back
from ..menus import menu_of
from ..subflows import Subflow
from ..titles import title_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.words import Phrase

    from ...app import App
    from ..menus import Row


async def home(app: "App") -> None:
    """Until there is a game to play, which an action tells by returning True."""
    last: Phrase = ""
    while True:
        app.rules("")  # no game is in hand
        app.speak()
        try:
            last, _, action = await Subflow(_choose(app, last))
            if await Subflow(action()):
                return
        except Back:  # also when the PC has changed the list
            pass


async def _choose(app: "App", last: "Phrase") -> "Any":
    rows, likely = _rows(app)
    menu = menu_of("home.title", rows)
    labels = [row[0] for row in menu.values]
    menu.name, menu.perishable = "home", True
    menu.at = labels.index(last if last in labels else likely)
    charge = app.power.battery()
    menu.corner = ("battery", charge) if charge >= 0 else ""
    return await menu


def _rows(app: "App") -> "tuple[list[Row], Phrase]":
    """The rows, and the label of the likely one."""
    settings, journal = app.settings, app.running.journal
    titles: list[tuple[str, Phrase]] = [(id, "game." + id) for id in games.IDS]
    titles += [(slot, ("text", title)) for slot, title in settings.own_games()]
    titles.append(("preset.scores", "preset.scores"))
    resuming = ("home.continue", title_in(journal) if journal else "")

    def starting(item: str, title: "Phrase") -> "Row":
        return title, True, lambda: _start(app, item)

    rows: list[Row] = [
        (resuming, journal, _continue),
        ("home.test", not (settings["tested"] or settings["number"]), lambda: _self_test(app)),
    ]
    rows += [starting(item, title) for item, title in titles]
    rows += [
        ("home.more", True, lambda: _more_games(app)),
        ("home.record", True, lambda: _record_result(app)),
        ("home.resolve", True, lambda: _quick_combat(app)),
        ("home.tools", True, lambda: _tools(app)),
        ("home.earlier", True, lambda: _earlier(app)),
        ("home.people", True, lambda: _people(app)),
        ("home.settings", True, lambda: _settings(app)),
        ("home.shut-down", app.board.shut_down, lambda: _shut_down(app)),
    ]
    last = settings["game"] or titles[0][0]
    other = "home.more" if last.startswith("preset.") else titles[0][1]
    return rows, resuming if journal else dict(titles).get(last, other)


async def _continue() -> bool:
    return True


async def _start(app: "App", item: str) -> bool:
    from ..setup.starting import start

    await start(app, item)
    return True


async def _more_games(app: "App") -> bool:
    from .more_games import more_games

    return await more_games(app)


async def _record_result(app: "App") -> bool:
    from .more_games import record_result

    return await record_result(app)


async def _self_test(app: "App") -> None:
    from ..options import self_test

    await self_test(app)


async def _quick_combat(app: "App") -> None:
    from .quick_combat import quick_combat

    await quick_combat(app)


async def _tools(app: "App") -> None:
    from ..play.tools import tools_at_home

    await tools_at_home(app)


async def _earlier(app: "App") -> bool:
    from .earlier import earlier_games

    return await earlier_games(app)


async def _people(app: "App") -> None:
    from ..setup.people import edit

    await edit(app)


async def _settings(app: "App") -> None:
    from ..options import settings_menu

    await settings_menu(app)


async def _shut_down(app: "App") -> None:
    from ..options import shut_down

    await shut_down(app)
