"""Unmatched: health, combat and exhaustion for duels, teams and free-for-all."""

from ...game import Game
from . import combat, rules
from .areas import areas_of
from .fighters import Fighter, Side
from .setup import setup

GAME = Game(
    "unmatched",
    kinds=(Side, Fighter),
    setup=setup,
    moves=(
        ("attack", combat.attack),
        ("exhaust", rules.exhaust),
        ("revive", rules.revive),
        ("limit", rules.limit),
    ),
    areas=areas_of,
    end=rules.end,
    decided=rules.decided,
    opens=lambda table: "attack",
    resolvers=(combat.RESOLVER,),
)
