"""The home screen."""

from tallybox_engine import games
from tallybox_engine.loading import Unloading

from ...screens import Back
from ..menus import menu_of
from ..titles import title_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.words import Phrase

    from ...app import App
    from ..menus import Row


async def home(app: "App", opening: str = "") -> None:
    """Until there is a game to play, which an action tells by returning True.

    `opening` was chosen just before a restart: a game to set up, or combat.ID.
    """
    combat = opening.partition("combat.")[2]
    last: Phrase = "home.resolve" if combat else "game." + opening
    try:
        with Unloading():
            if combat:
                await _quick_combat(app, combat)
            elif opening and await _start(app, opening):
                return
    except Back:
        pass
    while True:
        app.speak()
        rows, likely = _rows(app)
        menu = menu_of("home.title", rows)
        labels = [row[0] for row in menu.values]
        menu.name, menu.perishable = "home", True
        menu.at = labels.index(last if last in labels else likely)
        charge = app.power.battery()
        menu.corner = ("battery", charge) if charge >= 0 else ""
        try:
            last, _, action = await menu
            del rows, labels, menu  # a game's setup may need their memory
            with Unloading():
                if await action():
                    return
        except Back:  # also when the PC has changed the list
            pass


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
    from .starting import start

    await start(app, item)
    return True


async def _more_games(app: "App") -> bool:
    from .more_games import more_games

    return await more_games(app)


async def _record_result(app: "App") -> bool:
    from .more_games import record_result

    return await record_result(app)


async def _self_test(app: "App") -> None:
    from .options import self_test

    await self_test(app)


async def _quick_combat(app: "App", id: str = "") -> None:
    from .quick_combat import quick_combat

    await quick_combat(app, id)


async def _tools(app: "App") -> None:
    from .tools import tools_at_home

    await tools_at_home(app)


async def _earlier(app: "App") -> bool:
    from .earlier import earlier_games

    return await earlier_games(app)


async def _people(app: "App") -> None:
    from .people import edit

    await edit(app)


async def _settings(app: "App") -> None:
    from .options import settings_menu

    await settings_menu(app)


async def _shut_down(app: "App") -> None:
    from .options import shut_down

    await shut_down(app)
