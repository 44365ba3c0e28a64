"""Table tools: dice, the first player, the turn timer and the quick resolvers."""

from tallybox_engine import games
from tallybox_engine.ask import Ask, Dials, Pick
from tallybox_engine.loading import borrow
from tallybox_engine.table import Table

from ...display.canvas import CENTRE, WIDTH
from ...screens import ALL, Back, Screen, heading
from ...screens.dials import screen_for
from ...screens.menu import Menu
from ...screens.reader import Reader
from ..asking import answered
from ..play import restart_timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Sequence
    from typing import Any

    from tallybox_engine.game import Resolver
    from tallybox_engine.session import Session
    from tallybox_engine.words import Phrase

    from ...app import App
    from ...display.canvas import Canvas

_TIMES = (0, 15, 30, 45, 60, 90, 120, 180, 300, 600)


class Countdown(Screen):
    def __init__(self, app: "App") -> None:
        self._app, self._left = app, -1

    def tick(self, now: int) -> int:
        before, self._left = self._left, max(0, self._app.timer - now + 999) // 1000
        return ALL if before != self._left else 0

    def draw(self, canvas: "Canvas") -> None:
        heading(canvas, "timer", ("seconds", self._app.settings["timer"]))
        self.tick(self._app.now)
        label = canvas.number(str(self._left), WIDTH, 32)
        canvas.put(label, (WIDTH - label[1]) // 2, 18)
        canvas.text("timer-keys", 1, 54, WIDTH - 2, CENTRE)


async def at_home(app: "App") -> None:
    async def use(name: str, given: "Sequence[Any]") -> "tuple[list[Phrase], Ask]":
        def attempt(ask: Ask) -> "list[Phrase]":
            table = Table()
            getattr(borrow("tallybox_engine.on_demand.tools"), name)(None, table, ask)
            return table.notes

        return await answered(app, attempt, given=given)

    await _tools(app, ("move.roll", "move.first", "timer"), use)


async def in_game(app: "App", session: "Session") -> None:
    async def use(name: str, given: "Sequence[Any]") -> "tuple[list[Phrase], Ask]":
        return await answered(app, lambda ask: session.play(name, ask), given=given)

    await _tools(app, ("move.roll", "move.several", "move.spare", "move.first", "timer"), use)


async def _tools(
    app: "App",
    items: "Sequence[str]",
    use: "Callable[[str, Sequence[Any]], Awaitable[tuple[list[Phrase], Ask]]]",
) -> None:
    menu = Menu("menu.tools", items)
    while True:
        name = (await menu).replace("move.", "")
        try:
            if name == "timer":
                await _timer(app)
                return
            notes, ask = await use(name, ())
        except Back:
            continue
        if name in ("several", "spare"):
            app.announce(notes[0])
            return
        try:
            while await _outcome(name, notes[0]) == "roll-again":
                notes, ask = await use(name, ask.answers[:-1])
        except Back:
            pass
        return


def _outcome(name: str, note: "Any") -> Reader:
    if note[0] == "rolled":
        return Reader(("die", note[1]), (), ("ok", "roll-again"), (note[2],))
    return Reader("move." + name, [note], ("ok", "roll-again"))


async def _timer(app: "App") -> None:
    length = Pick("turn-length", _TIMES, app.settings["timer"] or 60, _length)
    app.settings["timer"] = (await screen_for(Dials("timer", [length], None)))[0]
    restart_timer(app)
    try:
        while app.settings["timer"]:
            await Countdown(app)
            restart_timer(app)
    except Back:
        pass


def _length(seconds: int) -> "Phrase":
    return ("seconds", seconds) if seconds else "timer-off"


async def resolve(app: "App") -> None:
    menu = Menu("home.resolve", games.WITH_RESOLVERS, lambda id: "game." + id)
    while True:
        id = await menu
        game = games.load(id)
        assert game
        app.speak(id)
        resolvers = Menu("game." + id, game.resolvers, lambda one: "resolver." + one.name)
        try:
            while len(game.resolvers) > 1:
                await _resolver(await resolvers)
            await _resolver(game.resolvers[0])
        except Back:
            pass
        del game, resolvers  # before the next game is loaded


async def _resolver(resolver: "Resolver") -> None:
    def preview(*values: object) -> "list[Phrase]":
        named = {name: value for (name, _), value in zip(resolver.inputs, values)}
        return resolver.tell(resolver.solve(**named))

    dials = [dial for _, dial in resolver.inputs]
    try:
        await screen_for(Dials("resolver." + resolver.name, dials, preview))
    except Back:
        pass
