"""Unmatched: health, combat and exhaustion for duels, teams and free-for-all."""

from ...game import Game
from . import combat, turns
from .areas import areas_of
from .fighters import Fighter, Side, carries, decided

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...game import Move
    from ...table import Table


def set_up(table: "Table", ask: "Ask") -> None:
    from .on_demand.setup import setup

    setup(table, ask)


def lazily(name: str) -> "Move":
    """A move that is in memory only while it runs."""

    def move(table: "Table", ask: "Ask") -> None:
        from .on_demand.rare_moves import MOVES

        MOVES[name](table, ask)

    return move


GAME = Game(
    "unmatched",
    kinds=(Side, Fighter, turns.Turn),
    setup=set_up,
    moves=(
        ("attack", combat.attack),
        ("exhaust", lazily("exhaust")),
        ("revive", lazily("revive")),
        ("limit", lazily("limit")),
        ("turns", turns.follow),
    ),
    areas=areas_of,
    end=lazily("end"),
    decided=decided,
    opens=lambda table: "attack",
    turn=turns.on_turn,
    carries=carries,
    resolvers=(combat.RESOLVER,),
)
