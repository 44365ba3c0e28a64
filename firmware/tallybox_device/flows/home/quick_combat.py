"""Quick combat: a game's bare arithmetic, with no game set up."""

from tallybox_engine import games
from tallybox_engine.ask import Dials

from ...screens.menus.menu import Menu
from ...screens.questions.dials import screen_for
from ..notices import read
from ..subflows import Subflow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.game import Resolver
    from tallybox_engine.words import Phrase

    from ...app import App


async def quick_combat(app: "App") -> None:
    menu = Menu("home.resolve", games.WITH_RESOLVERS, lambda id: "game." + id)
    while True:
        await read(Subflow(_of_game(app, await menu)))


async def _of_game(app: "App", id: str) -> None:
    game = app.rules(id)
    assert game
    app.speak(id)
    menu = Menu("game." + id, game.resolvers, lambda one: "resolver." + one.name)
    while len(game.resolvers) > 1:
        await _solve(await menu)
    await _solve(game.resolvers[0])


async def _solve(resolver: "Resolver") -> None:
    def preview(*values: object) -> "list[Phrase]":
        named = {name: value for (name, _), value in zip(resolver.inputs, values)}
        return resolver.tell(resolver.solve(**named))

    dials = [dial for _, dial in resolver.inputs]
    await read(screen_for(Dials("resolver." + resolver.name, dials, preview)))
