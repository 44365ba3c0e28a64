"""The settings, the self-test and shutting down."""

from tallybox_engine import __version__

from ...boards.pins import KEYS
from ...display.canvas import CENTRE, HEIGHT, WIDTH
from ...screens import ALL, Back, Done, Screen
from ...screens.menu import Menu
from ...screens.reader import Reader
from ...storage.settings import CHOICES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tallybox_engine.words import Phrase

    from ...app import App
    from ...display.canvas import Canvas

_SILENT_MS = 6000


async def edit(app: "App") -> None:
    settings = app.settings

    def label(item: str) -> "Phrase":
        return (
            ("setting", "setting." + item, value(item, settings[item])) if item in CHOICES else item
        )

    def value(item: str, one: object) -> "Phrase":
        if isinstance(one, bool):
            return "yes" if one else "no"
        return one if isinstance(one, int) else f"{item}.{one}"

    items = ("language", "brightness", "turned", "facing", "display", "home.test", "about")
    menu = Menu("menu.settings", items, label)
    while True:
        item = await menu
        try:
            if item == "home.test":
                await self_test(app)
            elif item == "about":
                await Reader("about", _about(app))
            else:
                await _change(app, item, lambda one: value(item, one))  # noqa: B023
        except Back:
            pass


async def _change(app: "App", item: str, label: "Callable[[object], Phrase]") -> None:
    settings, values = app.settings, sorted(CHOICES[item])
    before = settings[item]
    if isinstance(before, bool):
        settings[item] = not before
    else:
        settings[item] = await Menu("setting." + item, values, label, values.index(before))
    app.reconfigure()


def _about(app: "App") -> "list[Phrase]":
    app.logs.make_room()
    unsynced = sum(not log.synced for log in app.logs.stored())
    return [
        ("about-version", ("text", __version__), ("text", app.board.name)),
        ("about-device", ("text", app.board.id)),
        ("about-unsynced", unsynced),
        ("about-free", app.logs.free * 4),
    ]


class SelfTest(Screen):
    """A border on the outermost pixels, and each button in turn. Its answer is the silent ones."""

    name = "self-test"

    def __init__(self, app: "App") -> None:
        self._app, self._due = app, app.now + _SILENT_MS
        self._heard = 0
        self._silent: list[int] = []

    def _wanted(self) -> int:
        for key in range(len(KEYS)):
            if not self._heard >> key & 1 and key not in self._silent:
                return key
        raise Done([key for key in self._silent if not self._heard >> key & 1])

    def press(self, key: int) -> int:
        self._heard, self._due = self._heard | 1 << key, self._app.now + _SILENT_MS
        self._wanted()
        return ALL

    def tick(self, now: int) -> int:
        if now < self._due:
            return 0
        self._silent.append(self._wanted())
        self._due = now + _SILENT_MS
        self._wanted()
        return ALL

    def draw(self, canvas: "Canvas") -> None:
        canvas.outline(0, 0, WIDTH, HEIGHT)
        canvas.text("test-border", 2, 4, WIDTH - 4, CENTRE)
        wanted = self._wanted()
        ask = ("test-press", "key." + KEYS[wanted], _pin(self._app, wanted))
        canvas.text(ask, 2, 18, WIDTH - 4, CENTRE)
        places = ((27, 29), (27, 51), (13, 40), (41, 40), (101, 35), (83, 45))
        for key, (x, y) in enumerate(places):
            heard = self._heard >> key & 1
            if heard:
                canvas.erase(x, y, 13, 11, 1)
            else:
                canvas.outline(x, y, 13, 11)
            sign = "?" if key in self._silent and not heard else "▲▼◀▶AB"[key]
            canvas.text(("text", sign), x + 1, y + 2, 11, CENTRE, 1 - heard)


def _pin(app: "App", key: int) -> int:
    return app.board.pins[KEYS[key ^ 1 if key < 4 and app.settings["turned"] else key]]


async def self_test(app: "App") -> None:
    silent = await SelfTest(app)
    lines: list[Phrase] = [("test-silent", "key." + KEYS[key], _pin(app, key)) for key in silent]
    if not silent:
        app.settings["tested"] = True
    advice = ["test-wiring"] if silent else ["test-passed"]
    await Reader("home.test", lines + advice, ("ok",))


async def shut_down(app: "App") -> None:
    if await Reader("home.shut-down", ["shut-down-how"], ("ok", "cancel")) == "ok":
        app.save()
        assert app.board.shut_down
        app.board.shut_down()
