"""Unmatched: health, combat and exhaustion for duels, teams and free-for-all."""

from ...game import Game
from . import combat, rules, turns
from .areas import areas_of
from .fighters import Fighter, Side, carries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table


def set_up(table: "Table", ask: "Ask") -> None:
    from .on_demand.setup import setup

    setup(table, ask)


GAME = Game(
    "unmatched",
    kinds=(Side, Fighter, turns.Turn),
    setup=set_up,
    moves=(
        ("attack", combat.attack),
        ("exhaust", rules.exhaust),
        ("revive", rules.revive),
        ("limit", rules.limit),
        ("turns", turns.follow),
    ),
    areas=areas_of,
    end=rules.end,
    decided=rules.decided,
    opens=lambda table: "attack",
    turn=turns.on_turn,
    carries=carries,
    resolvers=(combat.RESOLVER,),
)
