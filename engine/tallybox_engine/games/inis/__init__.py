"""Inis: deeds, pretenders, the assembly and a guide through clashes."""

from ...game import Area, Counter, Game
from . import assembly, clash
from .island import CLANS, DEED_TOKENS, Island, Tribe, acting, direction, island_of, name, step
from .victory import RESOLVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table
    from ...words import Phrase

MOST_DEEDS = 18  # enough for every condition with nothing on the map
ALWAYS = ["claim", "wipe", "crows", "correct"]


def count_tokens(table: "Table", tribe: Tribe, before: int) -> None:
    """No rule covers an eleventh deed, so it is allowed."""
    if tribe.deeds > before and sum(one.deeds for one in table.all(Tribe)) > DEED_TOKENS:
        table.note("no-tokens", DEED_TOKENS)


def areas_of(table: "Table") -> "list[Area]":
    island, areas = island_of(table), []
    actor = acting(table)
    for tribe in table.all(Tribe):
        deeds = Counter(tribe, "deeds", "deeds", 0, MOST_DEEDS)
        deeds.then = count_tokens
        if actor:
            counters = [Counter(tribe, "exposed", "exposed", 0, CLANS), deeds]
        else:
            counters = [deeds, Counter(tribe, "claims", "claim-token", 0, 1)]
            counters[1].words = ("no-token", "token")
        counters[0].main = True
        area = Area(tribe, name(tribe.id), counters)
        if tribe.id == (actor.id if actor else island.brenn):
            area.mark = "▶" if actor else "★"
        for counter in counters:
            counter.name = ("whose", area.title, counter.label)
        areas.append(area)
    return areas


def headline(table: "Table") -> "Phrase":
    island, tribes = island_of(table), table.all(Tribe)
    if acting(table):
        return "move.clash"
    if island.king:
        return ("elected", name(island.king))
    if sum(tribe.deeds for tribe in tribes) > DEED_TOKENS:
        return ("no-tokens", DEED_TOKENS)
    stage: Phrase = ("round-no", island.round) if island.round else "no-round"
    return ("with-crows", stage, direction(island)) if len(tribes) > 2 else stage


def offered(table: "Table") -> "list[str]":
    """During a clash its own moves stand in the first two places."""
    now = step(table)
    return ([now, "peace"] if now else ["assembly", "clash"]) + ALWAYS


GAME = Game(
    "inis",
    kinds=(Tribe, Island),
    setup=assembly.setup,
    moves=(
        ("assembly", assembly.hold),
        ("toss", assembly.toss),
        ("deal", assembly.deal),
        ("claim", assembly.claim),
        ("wipe", assembly.wipe_out),
        ("crows", assembly.crows),
        ("correct", assembly.correct),
        ("clash", clash.start),
        ("shelter", clash.shelter),
        ("act", clash.manoeuvre),
        ("peace", clash.peace),
    ),
    areas=areas_of,
    headline=headline,
    offered=offered,
    opens=lambda table: step(table) or ("toss" if island_of(table).untossed else ""),
    turn=lambda table: island_of(table).round,
    end=assembly.end,
    decided=lambda table: island_of(table).king,
    resolvers=(RESOLVER,),
)
