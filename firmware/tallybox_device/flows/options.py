"""The settings, the self-test and shutting down."""

from tallybox_engine import __version__

from ..boards.pins import KEYS
from ..input.keys import UPSIDE_DOWN
from ..screens.menus.menu import Menu
from ..screens.menus.self_test import SelfTest
from ..screens.reader import Reader
from ..storage.settings import CHOICES
from .menus import follow, menu_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.words import Phrase

    from ..app import App
    from .menus import Row


async def settings_menu(app: "App") -> None:
    def setting(name: str) -> "Row":
        label = ("setting", "setting." + name, _value(name, app.settings[name]))
        return label, True, lambda: _change(app, name)

    at = 0
    while True:
        rows = [setting(name) for name in ("language", "brightness", "turned", "facing", "display")]
        rows += [
            ("home.test", True, lambda: self_test(app)),
            ("about", True, lambda: _about(app)),
        ]
        menu = menu_of("menu.settings", rows)
        menu.at = at
        await follow(menu)
        at = menu.at


def _value(name: str, value: object) -> "Phrase":
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, int) else f"{name}.{value}"


async def _change(app: "App", name: str) -> None:
    settings, values = app.settings, sorted(CHOICES[name])
    before = settings[name]
    if isinstance(before, bool):
        settings[name] = not before
    else:
        at = values.index(before)
        settings[name] = await Menu("setting." + name, values, lambda one: _value(name, one), at)
    app.reconfigure()


async def _about(app: "App") -> None:
    unsynced = sum(not log.synced for log in app.logs.stored())
    lines: list[Phrase] = [
        ("about-version", ("text", __version__), ("text", app.board.name)),
        ("about-device", ("text", app.board.id)),
        ("about-unsynced", unsynced),
        ("about-free", app.logs.free * 4),
    ]
    await Reader("about", lines)


async def self_test(app: "App") -> None:
    keys = UPSIDE_DOWN if app.settings["turned"] else range(len(KEYS))
    pins = [app.board.pins[KEYS[key]] for key in keys]
    silent = await SelfTest(app.clock, pins)
    lines: list[Phrase] = [("test-silent", "key." + KEYS[key], pins[key]) for key in silent]
    if not silent:
        app.settings["tested"] = True
    advice = ["test-wiring"] if silent else ["test-passed"]
    await Reader("home.test", lines + advice, ("ok",))


async def shut_down(app: "App") -> None:
    if await Reader("home.shut-down", ["shut-down-how"], ("ok", "cancel")) == "ok":
        app.save()
        assert app.board.shut_down
        app.board.shut_down()
