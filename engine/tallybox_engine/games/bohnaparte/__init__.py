"""Bohnaparte: coins, harvests, lands and battles, with or without cavalry."""

from ...ask import Pick, flag
from ...game import Area, Counter, Figure, Game
from ...table import Seat
from . import battle, campaign, holdings
from .realm import CAMP, MOST, Prince, War, gain, give_turn, name, war_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase


def setup(table: "Table", ask: "Ask") -> None:
    last = ask.last.get("options", (4, "standard", 4, 0, True))
    options = ask.kept["options"] = ask.dials(
        "game.bohnaparte",
        [
            Pick("princes", (3, 4, 5, 6), last[0]),
            Pick("variant", ("standard", "cavalry", "mixed"), last[1]),
            Pick("passes", (3, 4, 5), last[2]),
            Pick("camp-points", (0, 1, 2, 3), last[3]),
            flag("count-coins", last[4]),
        ],
    )
    count, variant, passes, camp, purse = options
    # Added first, so that a prince's id is the number of the seat.
    princes = [table.add(Prince) for _ in range(count)]
    war = table.add(War, passes=passes, camp=camp, purse=purse)
    war.forts, war.horses = variant != "cavalry", variant != "standard"
    for prince in princes:
        table.add(Seat, number=prince.id)
        gain(war, prince, CAMP)
    war.turn = ask.choice("who-starts", [prince.id for prince in princes], name)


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
    deck.words = [("out-of", campaign.this_pass(war), war.passes)]
    areas.append(Area(war, "deck", [deck]))
    areas[-1].shared = True
    return areas


def headline(table: "Table") -> "Phrase":
    reveal, draw = campaign.cards(table.get(Prince, war_of(table).turn))
    return ("show-draw", reveal, draw)


def offered(table: "Table") -> "list[str]":
    war = war_of(table)
    names = ["harvest", "battle", "turn", "deck", "lands"]
    return names + ["fortress", "depot"] * war.forts + ["merchant"] * war.horses + ["lead"]


GAME = Game(
    "bohnaparte",
    kinds=(Prince, War),
    setup=setup,
    moves=(
        ("harvest", holdings.harvest),
        ("battle", battle.wage),
        ("retry", battle.retry),
        ("another", battle.another),
        ("turn", campaign.next_turn),
        ("deck", campaign.deck),
        ("lands", holdings.correct_lands),
        ("fortress", holdings.build_fortress),
        ("depot", holdings.buy_depot),
        ("merchant", holdings.buy_merchant),
        ("lead", campaign.whose_turn),
    ),
    areas=areas_of,
    headline=headline,
    offered=offered,
    turn=lambda table: war_of(table).turn,
    end=campaign.end,
    start_with=give_turn,
    decided=lambda table: set(campaign.endings(table)),
    resolvers=(battle.BATTLE, holdings.HARVEST),
)
