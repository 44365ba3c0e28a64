"""Quick combat: a game's bare arithmetic, with no game set up."""

from tallybox_engine import games
from tallybox_engine.ask import Dials
from tallybox_engine.loading import Unloading

from ...screens import Back
from ...screens.dials import screen_for
from ...screens.menu import Menu
from ..notices import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.game import Resolver
    from tallybox_engine.words import Phrase

    from ...app import App


async def quick_combat(app: "App", id: str = "") -> None:
    """It opens with that game, if one is given."""
    menu = Menu("home.resolve", games.WITH_RESOLVERS, lambda id: "game." + id)
    menu.at = games.WITH_RESOLVERS.index(id) if id else 0
    while True:
        id = id or await menu
        app.make_way_for(id, "combat." + id)
        try:
            await _of_game(app, id)
        except Back:
            pass
        id = ""


async def _of_game(app: "App", id: str) -> None:
    with Unloading():
        game = games.load(id)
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
