"""Inis: deeds, pretenders, the assembly and a guide through clashes."""

from ...game import Area, Counter, Game, MovesByName
from .island import CLANS, DEED_TOKENS, Island, Tribe, acting, direction, island_of, name, step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...game import Resolver
    from ...table import Table
    from ...words import Phrase

MOST_DEEDS = 18  # enough for every condition with nothing on the map
ALWAYS = ["claim", "wipe", "crows", "correct"]
CLASHES = ["clash", "shelter", "act", "peace"]


def play(move: str, table: "Table", ask: "Ask") -> None:
    if move in CLASHES:
        from .clash import MOVES
    else:
        from .assembly import MOVES
    MOVES[move](table, ask)


def resolvers() -> "list[Resolver]":
    from .victory import RESOLVER

    return [RESOLVER]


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
    setup=lambda table, ask: play("setup", table, ask),
    moves=MovesByName(["assembly", "toss", "deal"] + ALWAYS + CLASHES, play),
    areas=areas_of,
    headline=headline,
    offered=offered,
    opens=lambda table: step(table) or ("toss" if island_of(table).untossed else ""),
    turn=lambda table: island_of(table).round,
    end=lambda table, ask: play("end", table, ask),
    decided=lambda table: island_of(table).king,
    resolvers=resolvers,
)
