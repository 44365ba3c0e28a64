"""Quick combat: a game's bare arithmetic, with no game set up."""

from tallybox_engine import games
from tallybox_engine.ask import Dial, Dials
from tallybox_engine.common_moves.dice import INPUTS, throw

from ...screens.menus.menu import Menu
from ...screens.questions.dials import screen_for
from ..asking import Dialogue
from ..notices import read
from ..subflows import Subflow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.ask import Ask
    from tallybox_engine.game import Resolver
    from tallybox_engine.words import Phrase

    from ...app import App

_SIDES, _LARGEST_ARMY = ("attackers", "defenders"), 99


async def quick_combat(app: "App") -> None:
    ids = games.WITH_RESOLVERS + ("",)
    menu = Menu("home.resolve", ids, lambda id: "game." + id if id else "dice-battle")
    while True:
        id = await menu
        await read(Subflow(_of_game(app, id) if id else _dice_battle(app)))


async def _dice_battle(app: "App") -> None:
    """The form comes back with what is left of the armies, unless one is gone."""
    dials = [Dial(side, 1, _LARGEST_ARMY, 5) for side in _SIDES] + [dial for _, dial in INPUTS]
    values: list[Any] = []
    while True:
        values = await screen_for(Dials("dice-battle", dials, None), values)
        left = values[:2]
        await read(
            _fight(app, dict(zip([key for key, _ in INPUTS], values[2:]), armies=True), left)
        )
        values = left + values[2:] if all(left) else values


async def _fight(app: "App", rule: "dict[str, Any]", left: "list[int]") -> None:
    def attempt(ask: "Ask") -> "tuple[list[int], object, bool]":
        return throw(ask, rule, _SIDES, left, nth)

    nth, again = 0, True
    while again:
        nth += 1
        lost, _, again = await Dialogue(app).run(attempt)
        left[0] -= lost[0]
        left[1] -= lost[1]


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
