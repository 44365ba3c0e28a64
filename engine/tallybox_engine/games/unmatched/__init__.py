"""Unmatched: health, combat and exhaustion for duels, teams and free-for-all."""

from ...game import Game
from . import combat, rare_moves, turns
from .areas import areas_of
from .fighters import Fighter, Side, carries, decided

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table


def set_up(table: "Table", ask: "Ask") -> None:
    from .setup import setup

    setup(table, ask)


GAME = Game(
    "unmatched",
    kinds=(Side, Fighter, turns.Turn),
    setup=set_up,
    moves=(
        ("attack", combat.attack),
        ("exhaust", rare_moves.exhaust),
        ("revive", rare_moves.revive),
        ("limit", rare_moves.limit),
        ("turns", turns.follow),
    ),
    areas=areas_of,
    end=rare_moves.end,
    decided=decided,
    opens=lambda table: "attack",
    turn=turns.on_turn,
    start_with=turns.start_with,
    carries=carries,
    resolvers=(combat.RESOLVER,),
)
