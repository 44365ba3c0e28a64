"""Siege: a game as the first release's guide describes one."""

from ...ask import Dial, Refused
from ...game import Area, Counter, Figure, Game, Resolver
from ...moves import HIGHEST
from ...seats import seat_label
from ...table import Seat
from . import rules
from .rules import Castle, Season, gold_of


def panel(table):
    areas = []
    for castle in table.all(Castle):
        walls = Counter(castle, "walls", "walls", 0, HIGHEST)
        walls.main = True
        worth = Figure(castle, "worth", castle.walls + castle.gold)
        title = seat_label(table, table.get(Seat, castle.seat))
        areas.append(Area(castle, title, [walls, gold_of(table, castle), worth]))
    areas[table.all(Season)[0].turns % len(areas)].mark = "▶"
    return areas


def end(table, ask):
    if ask.choice("who-wins", ["highest-walls", "play-on"]) == "play-on":
        raise Refused()
    castles = table.all(Castle)
    for castle in castles:
        seat = table.get(Seat, castle.seat)
        seat.score = castle.walls
        seat.rank = 1 + sum(other.walls > castle.walls for other in castles)


GAME = Game(
    "siege",
    kinds=[Castle, Season],
    setup=rules.setup,
    moves=[("storm", rules.storm), ("tax", rules.tax), ("pass", rules.next_turn)],
    offered=lambda table: ["storm", "tax", "pass"],
    opens=lambda table: "",
    panel=panel,
    turn=lambda table: table.all(Season)[0].turns,
    end=end,
    decided=lambda table: [castle for castle in table.all(Castle) if not castle.walls],
    resolvers=[
        Resolver(
            "storm",
            [("rams", Dial("rams", 0, 9, 2)), ("archers", Dial("archers", 0, 9, 1))],
            2,
            lambda rams, archers: {"breach": rules.breach(rams, archers)},
            lambda result: [("breach", result["breach"])],
        )
    ],
)
