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
    from .setup import setup

    setup(table, ask)


def rare(name: str) -> "Move":
    def play(table: "Table", ask: "Ask") -> None:
        from .rare_moves import MOVES

        MOVES[name](table, ask)

    return play


GAME = Game(
    "unmatched",
    kinds=(Side, Fighter, turns.Turn),
    setup=set_up,
    moves=(
        ("attack", combat.attack),
        ("exhaust", rare("exhaust")),
        ("revive", rare("revive")),
        ("limit", rare("limit")),
        ("turns", turns.follow),
    ),
    areas=areas_of,
    end=rare("end"),
    decided=decided,
    opens=lambda table: "attack",
    turn=turns.on_turn,
    start_with=turns.start_with,
    carries=carries,
    resolvers=(combat.RESOLVER,),
)
