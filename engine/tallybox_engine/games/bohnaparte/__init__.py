"""Bohnaparte: coins, harvests, lands and battles, with or without cavalry."""

from ...game import Area, Counter, Figure, Game, MovesByName
from .realm import MOST, Prince, War, cards, endings, give_turn, name, this_pass, war_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...game import Resolver
    from ...table import Table
    from ...words import Phrase

BATTLES = ("battle", "retry", "another")
HOLDINGS = ("harvest", "lands", "fortress", "depot", "merchant")


def play(move: str, table: "Table", ask: "Ask") -> None:
    if move in BATTLES:
        from .battle import MOVES
    elif move in HOLDINGS:
        from .holdings import MOVES
    else:
        from .campaign import MOVES
    MOVES[move](table, ask)


def resolvers() -> "list[Resolver]":
    from .battle import BATTLE
    from .holdings import HARVEST

    return [BATTLE, HARVEST]


def areas_of(table: "Table") -> "list[Area]":
    war, areas = war_of(table), []
    for prince in table.all(Prince):
        fields = ("coins", "points") if war.purse else ("points",)
        area = Area(prince, name(prince.id), [Counter(prince, f, f, 0, MOST) for f in fields])
        for counter in area.counters:
            counter.name = ("whose", area.title, counter.label)
        area.counters[0].main = True
        area.mark = "▶" if prince.id == war.turn else ""
        areas.append(area)
    deck = Figure(war, "deck-pass", 0)
    deck.words = [("out-of", this_pass(war), war.passes)]
    areas.append(Area(war, "deck", [deck]))
    areas[-1].shared = True
    return areas


def headline(table: "Table") -> "Phrase":
    reveal, draw = cards(table.get(Prince, war_of(table).turn))
    return ("show-draw", reveal, draw)


def offered(table: "Table") -> "list[str]":
    war = war_of(table)
    names = ["harvest", "battle", "turn", "deck", "lands"]
    return names + ["fortress", "depot"] * war.forts + ["merchant"] * war.horses + ["lead"]


GAME = Game(
    "bohnaparte",
    kinds=(Prince, War),
    setup=lambda table, ask: play("setup", table, ask),
    moves=MovesByName(BATTLES + HOLDINGS + ("turn", "deck", "lead"), play),
    areas=areas_of,
    headline=headline,
    offered=offered,
    turn=lambda table: war_of(table).turn,
    end=lambda table, ask: play("end", table, ask),
    start_with=give_turn,
    decided=lambda table: set(endings(table)),
    resolvers=resolvers,
)
